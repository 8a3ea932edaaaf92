#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"

namespace gridpress {

/// The fields of one line, unquoted. Throws if a quote is left open.
Strings csv_fields(std::string_view line, char separator);

/// One line of CSV, without its line end. A field that a spreadsheet would run as a formula gets
/// an apostrophe in front.
std::string csv_line(const Strings& fields);

}  // namespace gridpress
