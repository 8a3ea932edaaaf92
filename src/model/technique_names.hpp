#pragma once

#include "core/strings.hpp"

namespace gridpress {

/// Reads names with commas between them, and returns them as a recipe holds them: plain, sorted
/// and each once. Throws an Error if there is none.
Strings parse_techniques(std::string_view text);

}  // namespace gridpress
