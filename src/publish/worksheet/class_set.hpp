#pragma once

#include "publish/edition.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// One pupil's sheet.
struct Sheet {
    std::string pupil;
    /// Ties the sheet to its answers in the key.
    std::string code;
    std::vector<Shown> puzzles;
};

/// A sheet for each pupil, in the order of the class list. Within a group, sheets differ but are
/// equally hard.
std::vector<Sheet> deal_sheets(const WorksheetSpec& worksheet, Edition& edition, Supply& supply);

}  // namespace gridpress
