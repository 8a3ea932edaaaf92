#include "kinds/registry.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "core/spelling.hpp"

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

/// The rules that are named by whole words of a text, as in `killer-and-thermo`.
Strings rules_mentioned_in(const std::string& text, Strings names) {
    // Long names go first, so that `little-killer` does not also count as `killer`.
    std::ranges::stable_sort(names, std::greater(), &std::string::size);
    std::string rest = fmt::format("-{}-", replaced(text, ",", "-"));
    Strings mentioned;
    for (const std::string& name : names) {
        const std::string words = fmt::format("-{}-", name);
        if (rest.find(words) != std::string::npos) {
            mentioned.push_back(name);
            rest = replaced(rest, words, "--");
        }
    }
    std::ranges::sort(mentioned);
    return mentioned;
}

std::string hint_for_unknown_kind(const std::string& name, const Strings& names) {
    const Strings mentioned = rules_mentioned_in(name, names);
    if (mentioned.size() > 1) {
        return fmt::format("join rules with a plus sign, as in `{}`", joined(mentioned, "+"));
    }
    const bool is_misspelt = closest_choice(name, names).has_value();
    return suggestion(mentioned.empty() || is_misspelt ? name : mentioned.front(), names);
}

const Rule* rule_named(const std::string& name) {
    if (const Kind* kind = kind_of_one_rule(name)) {
        return kind->rules().front();
    }
    Strings names;
    for (const Kind* kind : all_kinds()) {
        names.emplace_back(kind->traits().name);
    }
    throw Error("unknown kind `" + excerpt(name) + "`", hint_for_unknown_kind(name, names));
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
