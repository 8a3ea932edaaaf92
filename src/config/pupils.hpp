#pragma once

#include <functional>

#include "config/job.hpp"

namespace gridpress {

/// Reads a list of sections as the puzzles of one sheet.
using SheetReader = std::function<std::vector<Section>(const Yaml& sections)>;

/// Fills `sheet.pupils` and `sheet.groups`, and adds a class list's report to the job's notes.
void read_pupils_and_groups(const Yaml& root, const SheetReader& read_sheet, WorksheetSpec& sheet,
                            Job& job);

}  // namespace gridpress
