#pragma once

#include <string_view>
#include <vector>

#include "kinds/kind.hpp"

namespace gridpress {

/// The kind of each rule by itself, in the order of the registry. The first is the default.
const std::vector<const Kind*>& all_kinds();
/// The kind of one rule, or of several joined by `+` in any order. Throws, with a suggestion, for
/// a name that is not a rule's, and for rules that cannot be joined.
const Kind& kind_named(std::string_view name);

}  // namespace gridpress
