#pragma once

#include "core/strings.hpp"
#include "input/text_file.hpp"

namespace gridpress {

constexpr int kMostPupils = 2000;

/// The names in a class list, in order: one a line, or CSV as a spreadsheet saves it.
/// `columns` names the columns to use, by header or by number from 1; without it they are worked
/// out, and a list in which that is unclear is refused.
Strings read_class_list(TextFile& file, const Strings& columns);

}  // namespace gridpress
