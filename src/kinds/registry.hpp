#pragma once

#include <string_view>
#include <vector>

#include "kinds/kind.hpp"

namespace gridpress {

/// The first is the default.
const std::vector<const Kind*>& all_kinds();
/// Throws, with a suggestion, for a name that is not a kind's.
const Kind& kind_named(std::string_view name);

}  // namespace gridpress
