#pragma once

#include "core/strings.hpp"

namespace gridpress {

/// The choice that `typed` is most likely a misspelling of, if any is close enough.
std::optional<std::string> closest_choice(std::string_view typed, const Strings& choices);

}  // namespace gridpress
