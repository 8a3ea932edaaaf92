#pragma once

#include "core/strings.hpp"

namespace gridpress {

/// Each letter becomes one capital, so a word keeps its length.
std::string in_capitals(std::string_view text);
/// Sorts letters as a dictionary does, with É between E and F.
Strings in_alphabetical_order(Strings letters);

}  // namespace gridpress
