#include "kinds/registry.hpp"

#include <mutex>

namespace gridpress {

#define GRIDPRESS_RULE(folder) const Rule& folder##_rule();
#include "kinds/rules/registry.inc"
#undef GRIDPRESS_RULE

namespace {

const Kind* kind_of_one_rule(std::string_view name) {
    for (const Kind* kind : all_kinds()) {
        if (kind->traits().name == name) {
            return kind;
        }
    }
    return nullptr;
}

const Rule* rule_named(const std::string& name) {
    if (const Kind* kind = kind_of_one_rule(name)) {
        return kind->rules().front();
    }
    Strings names;
    for (const Kind* kind : all_kinds()) {
        names.emplace_back(kind->traits().name);
    }
    throw Error("unknown kind `" + excerpt(name) + "`", suggestion(name, names));
}

/// A kind never changes once it is made, so all callers share one for each list of rules.
const Kind& shared_kind(const std::vector<const Rule*>& rules) {
    static std::mutex guard;
    static std::map<std::vector<const Rule*>, Kind> made;
    const std::scoped_lock lock(guard);
    return made.try_emplace(rules, rules).first->second;
}

}  // namespace

const std::vector<const Kind*>& all_kinds() {
    static const std::vector<const Kind*> kinds{
#define GRIDPRESS_RULE(folder) &shared_kind({&folder##_rule()}),
#include "kinds/rules/registry.inc"
#undef GRIDPRESS_RULE
    };
    return kinds;
}

const Kind& kind_named(std::string_view name) {
    if (const Kind* kind = kind_of_one_rule(name)) {
        return *kind;
    }
    std::vector<const Rule*> rules;
    for (const std::string& rule : rule_names(standard_kind_name(name))) {
        rules.push_back(rule_named(rule));
    }
    return shared_kind(rules);
}

}  // namespace gridpress
