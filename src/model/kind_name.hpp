#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"

/// A kind is named by its rules, joined by `+`.
namespace gridpress {

/// The kind that adds no rule to rows, columns and boxes.
constexpr std::string_view kClassic = "classic";

/// The name as records hold it: in lower case, with its rules in alphabetical order.
std::string standard_kind_name(std::string_view typed);
/// The names of the rules in the standard name of a kind.
Strings rule_names(std::string_view kind);
bool has_rule(std::string_view kind, std::string_view rule);

}  // namespace gridpress
