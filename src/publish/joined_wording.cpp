#include "publish/joined_wording.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/kind_name.hpp"

namespace gridpress {

std::string joined_title(Strings names) {
    const std::string first = names.at(0);
    if (const std::size_t gap = first.find_last_of(" -"); gap != std::string::npos) {
        const std::string ending = first.substr(gap);
        const auto has_ending = [&](const std::string& name) { return name.ends_with(ending); };
        const std::string start = first.substr(0, first.find_first_of(" -") + 1);
        const auto has_start = [&](const std::string& name) { return name.starts_with(start); };
        if (std::ranges::all_of(names, has_ending)) {
            std::for_each(names.begin(), names.end() - 1,
                          [&](std::string& name) { name.resize(name.size() - ending.size()); });
        } else if (start.ends_with(' ') && std::ranges::all_of(names, has_start)) {
            std::for_each(names.begin() + 1, names.end(),
                          [&](std::string& name) { name.erase(0, start.size()); });
        }
    }
    return joined(names, " + ");
}

Strings notes_on_pairs(const std::string& kind, const Wording& wording) {
    const Strings rules = rule_names(kind);
    Strings notes;
    for (const std::string& one : rules) {
        for (const std::string& other : rules) {
            if (const std::string key = fmt::format("together.{}+{}", one, other);
                wording.has(key)) {
                notes.push_back(wording.say(key));
            }
        }
    }
    return notes;
}

}  // namespace gridpress
