#include "model/kind_name.hpp"

#include <algorithm>

namespace gridpress {

std::string standard_kind_name(std::string_view typed) {
    Strings names = rule_names(typed);
    for (std::string& name : names) {
        // A job's reader has already turned the spaces round a `+` into hyphens.
        name = plain_name(replaced(name, "-", " "));
    }
    std::sort(names.begin(), names.end());
    return joined(names, "+");
}

Strings rule_names(std::string_view kind) {
    return split(kind, '+');
}

bool has_rule(std::string_view kind, std::string_view rule) {
    const Strings names = rule_names(kind);
    return std::find(names.begin(), names.end(), rule) != names.end();
}

}  // namespace gridpress
