#pragma once

#include <string_view>

#include "input/table.hpp"

namespace gridpress {

/// The tabs of an .xlsx workbook, in order. A formula gives its stored result, and a number or a
/// date the digits that are stored.
std::vector<CellTable> read_workbook(const std::string& file, std::string_view bytes);

}  // namespace gridpress
