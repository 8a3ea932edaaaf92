#include "config/wording.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/resources.hpp"

namespace gridpress {
namespace {

/// Nested keys are joined with dots.
void flatten(const Yaml& map, const std::string& prefix,
             std::map<std::string, const Yaml*>& phrases) {
    for (const Yaml& entry : map.entries()) {
        const std::string key = prefix + plain_name(entry.key());
        if (entry.is_map()) {
            flatten(entry, key + ".", phrases);
        } else if (!phrases.emplace(key, &entry).second) {
            entry.fail("the phrase `" + key + "` is repeated", "keep one of the two");
        }
    }
}

/// The name of the placeholder that the text starts with, if it does.
std::string_view placeholder_at(std::string_view text) {
    if (!text.starts_with('{')) {
        return {};
    }
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1);
    return end != std::string_view::npos && text[end] == '}' ? text.substr(1, end - 1)
                                                             : std::string_view();
}

}  // namespace

Strings placeholders_in(std::string_view phrase) {
    Strings names;
    for (; !phrase.empty(); phrase.remove_prefix(1)) {
        const std::string name(placeholder_at(phrase));
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) {
            names.push_back(name);
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::string filled_in(std::string_view phrase, const Fillings& fillings) {
    std::string text;
    while (!phrase.empty()) {
        const std::string_view name = placeholder_at(phrase);
        const auto filling = name.empty() ? fillings.end() : fillings.find(std::string(name));
        text += filling == fillings.end() ? phrase.substr(0, 1) : filling->second;
        phrase.remove_prefix(filling == fillings.end() ? 1 : name.size() + 2);
    }
    return text;
}

Wording::Wording(const std::string& language, const std::filesystem::path& base) {
    const std::filesystem::path file = kLanguages.file(language, base);
    language_ = file.stem().string();
    const Yaml document = Yaml::load(file);
    std::map<std::string, const Yaml*> phrases;
    flatten(document, "", phrases);
    for (const auto& [key, value] : phrases) {
        phrases_[key] = value->text();
    }
}

void Wording::override_with(const Yaml& phrases) {
    std::map<std::string, const Yaml*> own;
    flatten(phrases, "", own);
    for (const auto& [key, value] : own) {
        if (!phrases_.contains(key) && !key.starts_with("level.")) {
            Strings keys;
            for (const auto& known : phrases_) {
                keys.push_back(known.first);
            }
            value->fail("unknown phrase `" + excerpt(key) + "`",
                        suggestion(key, keys) + " (templates/wording/en.yaml lists them)");
        }
        const Strings allowed = placeholders_in(phrases_[key]);
        for (const std::string& name : placeholders_in(value->text())) {
            if (std::find(allowed.begin(), allowed.end(), name) != allowed.end()) {
                continue;
            }
            value->fail(fmt::format("the phrase `{}` has nothing to put in {{{}}}", key, name),
                        allowed.empty() ? "remove it" : suggestion(name, allowed));
        }
        phrases_[key] = trimmed(value->text());
    }
}

std::string Wording::say(const std::string& key, const Fillings& fillings) const {
    const auto phrase = phrases_.find(key);
    if (phrase == phrases_.end()) {
        throw Error(fmt::format("the language `{}` has no phrase `{}`", language_, key),
                    "add it to the wording file");
    }
    return filled_in(phrase->second, fillings);
}

std::string Wording::level(const std::string& name) const {
    if (phrases_.contains("level." + name)) {
        return say("level." + name);
    }
    std::string words = replaced(name, "-", " ");
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

std::string Wording::date(const std::string& key, Date day) const {
    const std::chrono::year_month_day parts(day);
    const auto item = [&](const std::string& list, unsigned number) {
        const Strings items = split(say(list), ',');
        if (number > items.size()) {
            throw Error("the phrase `" + list + "` is too short",
                        "list them all, with commas between");
        }
        return std::string(trimmed(items[number - 1]));
    };
    const auto number = static_cast<unsigned>(parts.day());
    return say(key, {{"weekday", item("date.weekdays", std::chrono::weekday(day).iso_encoding())},
                     {"day", number == 1 ? say("date.first") : std::to_string(number)},
                     {"month", item("date.months", static_cast<unsigned>(parts.month()))},
                     {"year", std::to_string(static_cast<int>(parts.year()))}});
}

Date parse_date(std::string_view text) {
    const Strings parts = split(trimmed(text), '-');
    const auto part = [&](std::size_t i) {
        return parts.size() == 3 && parts[i].size() <= 4 ? parse_whole(parts[i]).value_or(0) : 0;
    };
    if (part(0) < 1000) {
        throw Error(
            fmt::format("`{}` is not a date in the one form that cannot be misread", excerpt(text)),
            "write year-month-day, such as 2027-04-03");
    }
    const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(part(0))),
                                           std::chrono::month(std::min<unsigned>(part(1), 99)),
                                           std::chrono::day(std::min<unsigned>(part(2), 99)));
    if (!date.ok()) {
        throw Error(fmt::format("there is no date {}", excerpt(text)),
                    "write year-month-day, such as 2027-04-03");
    }
    return date;
}

std::string date_text(Date day) {
    const std::chrono::year_month_day parts(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()),
                       static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

}  // namespace gridpress
