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

    /// "BK7-2" for a sheet's second puzzle.
    [[nodiscard]] std::string label_of(std::size_t index) const {
        return code + "-" + std::to_string(index + 1);
    }
};

/// A sheet for each pupil, in the order of the class list. Within a group, sheets differ but are
/// equally hard.
std::vector<Sheet> deal_sheets(const WorksheetSpec& worksheet, Edition& edition, Supply& supply);

}  // namespace gridpress
