#include "model/technique_names.hpp"

#include <set>

#include "core/error.hpp"

namespace gridpress {

Strings parse_techniques(std::string_view text) {
    std::set<std::string> names;
    for (const std::string& name : split(text, ',')) {
        names.insert(plain_name(name));
    }
    names.erase("");
    if (names.empty()) {
        throw Error("`techniques` names no technique", "name one or more, such as `x-wing`");
    }
    return {names.begin(), names.end()};
}

}  // namespace gridpress
