#include "kinds/registry.hpp"

#include "core/strings.hpp"

namespace gridpress {

#define GRIDPRESS_KIND(folder) const Kind& folder##_kind();
#include "kinds/registry.inc"
#undef GRIDPRESS_KIND

const std::vector<const Kind*>& all_kinds() {
    static const std::vector<const Kind*> kinds{
#define GRIDPRESS_KIND(folder) &folder##_kind(),
#include "kinds/registry.inc"
#undef GRIDPRESS_KIND
    };
    return kinds;
}

const Kind& kind_named(std::string_view name) {
    for (const Kind* kind : all_kinds()) {
        if (kind->traits().name == name) {
            return *kind;
        }
    }
    Strings names;
    for (const Kind* kind : all_kinds()) {
        if (kind->traits().name == plain_name(name)) {
            return *kind;
        }
        names.emplace_back(kind->traits().name);
    }
    throw Error("unknown kind `" + excerpt(name) + "`", suggestion(name, names));
}

}  // namespace gridpress
