#include "config/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "config/resources.hpp"
#include "model/kind_name.hpp"

namespace gridpress {
namespace {

/// Each of these is said in some cases in place of the phrase beside it.
constexpr std::array<std::pair<const char*, const char*>, 3> kVariantPhrases{
    {{"book.answers-on", "book.answer-on"},
     {"book.answers-on-pages", "book.answer-on"},
     {"book.promise-unsorted", "book.promise"}}};

/// ICU supplies these phrases unless a wording file or a job gives its own.
constexpr std::array kOptionalPhrases{"and", "date.months", "date.weekdays", "locale"};

bool has_plural_forms(const std::string& key, const Yaml& value) {
    constexpr std::array kCategories{"zero", "one", "two", "few", "many", "other"};
    const auto is_category = [&](const Yaml& entry) {
        return std::ranges::count(kCategories, plain_name(entry.key())) > 0;
    };
    // A user's own levels may well be called `one` and `two`.
    return value.is_map() && key != "level" && !value.entries().empty() &&
           std::ranges::all_of(value.entries(), is_category);
}

void check_placeholders(const std::string& key, const Yaml& value, const Strings& allowed) {
    if (value.is_map()) {
        for (const Yaml& form : value.entries()) {
            check_placeholders(key, form, allowed);
        }
        return;
    }
    for (const std::string& name : placeholders_in(value.text())) {
        if (std::ranges::count(allowed, name) == 0) {
            value.fail(fmt::format("the phrase `{}` cannot use {{{}}}", key, name),
                       allowed.empty() ? "remove it" : suggestion(name, allowed));
        }
    }
}

constexpr std::string_view kKindPrefix = "kind.";

/// A joined kind has one title, in whatever order its rules are written.
std::string standard_key(const std::string& key) {
    if (!key.starts_with(kKindPrefix)) {
        return key;
    }
    return fmt::format("{}{}", kKindPrefix, standard_kind_name(key.substr(kKindPrefix.size())));
}

/// Any list of known rules may be given a title of its own.
bool is_title_of_known_rules(const std::string& key, const Wording& wording) {
    const auto is_known = [&](const std::string& rule) {
        return wording.has(fmt::format("{}{}", kKindPrefix, rule));
    };
    return key.starts_with(kKindPrefix) &&
           std::ranges::all_of(rule_names(key.substr(kKindPrefix.size())), is_known);
}

/// Nested keys are joined with dots.
void flatten(const Yaml& map, const std::string& prefix,
             std::map<std::string, const Yaml*>& phrases) {
    for (const Yaml& entry : map.entries()) {
        const std::string key = standard_key(prefix + plain_name(entry.key()));
        if (entry.is_map() && !has_plural_forms(key, entry)) {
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
    if (LanguageRules::knows(language_)) {
        rules_.emplace(language_);
    }
    const Yaml document = Yaml::load(file);
    std::map<std::string, const Yaml*> phrases;
    flatten(document, "", phrases);
    for (const auto& [key, value] : phrases) {
        set_phrase(key, *value);
    }
}

void Wording::override_with(const Yaml& phrases) {
    std::map<std::string, const Yaml*> own;
    flatten(phrases, "", own);
    for (const auto& [key, value] : own) {
        const bool is_optional = key.starts_with("level.") || is_title_of_known_rules(key, *this) ||
                                 std::ranges::count(kOptionalPhrases, key) > 0;
        if (!phrases_.contains(key) && !is_optional) {
            Strings keys(kOptionalPhrases.begin(), kOptionalPhrases.end());
            for (const auto& known : phrases_) {
                keys.push_back(known.first);
            }
            value->fail("unknown phrase `" + excerpt(key) + "`",
                        suggestion(key, keys) + " (templates/wording/en.yaml lists them)");
        }
        check_placeholders(key, *value, placeholders_in(phrases_[key]));
        set_phrase(key, *value);
        phrases_[key] = std::string(trimmed(phrases_[key]));
        overridden_.insert(key);
    }
    // The user's phrase also stands for our variants of it, unless the user has those too.
    for (const auto& [variant, key] : kVariantPhrases) {
        if (own.contains(key) && !own.contains(variant)) {
            phrases_[variant] = phrases_[key];
        }
    }
}

void Wording::set_phrase(const std::string& key, const Yaml& value) {
    plural_forms_.erase(key);
    if (key == "locale") {
        const std::string tag = replaced(trimmed(value.text()), "_", "-");
        if (!LanguageRules::knows(tag)) {
            value.fail("unknown locale `" + excerpt(tag) + "`",
                       "write a language tag, such as `nl` or `pt-BR`");
        }
        rules_.emplace(tag);
    }
    if (!value.is_map()) {
        phrases_[key] = value.text();
        return;
    }
    auto& forms = plural_forms_[key];
    for (const Yaml& form : value.entries()) {
        forms[plain_name(form.key())] = trimmed(form.text());
    }
    if (!forms.contains("other") ||
        std::ranges::count(placeholders_in(forms.at("other")), "n") == 0) {
        value.fail("the plural forms of `" + key + "` need a form `other` that holds {n}",
                   R"(write them as {one: "{n} puzzle", other: "{n} puzzles"})");
    }
    if (key.starts_with("web.")) {
        value.fail("the web player cannot choose among the plural forms of `" + key + "`",
                   "write one phrase that suits every number");
    }
    phrases_[key] = forms.at("other");
}

const LanguageRules& Wording::rules_needed_for(const std::string& key) const {
    if (!rules_) {
        throw Error(fmt::format("the wording file `{}` does not say which language it is in, which "
                                "is needed for `{}`",
                                language_, key),
                    "add a line such as `locale: nl` to the wording file");
    }
    return *rules_;
}

std::string Wording::say(const std::string& key, const Fillings& fillings) const {
    const auto phrase = phrases_.find(key);
    if (phrase == phrases_.end()) {
        throw Error(fmt::format("the language `{}` has no phrase `{}`", language_, key),
                    "add it to the wording file");
    }
    const auto forms = plural_forms_.find(key);
    if (forms != plural_forms_.end() && fillings.contains("n")) {
        // A label such as `12a` is not a count, and takes the form `other`.
        if (const auto count = parse_whole(fillings.at("n"))) {
            const auto form =
                forms->second.find(rules_needed_for(key).plural_category(static_cast<int>(*count)));
            if (form != forms->second.end()) {
                return filled_in(form->second, fillings);
            }
        }
    }
    return filled_in(phrase->second, fillings);
}

std::string Wording::level(const std::string& name) const {
    const std::string key = "level." + name;
    return phrases_.contains(key) ? say(key) : capitalised(replaced(name, "-", " "));
}

std::string Wording::list(Strings items) const {
    if (items.size() < 2) {
        return joined(items, "");
    }
    if (!phrases_.contains("and")) {
        return rules_needed_for("and").list(items);
    }
    const std::string last = items.back();
    items.pop_back();
    return joined(items, ", ") + " " + say("and") + " " + last;
}

std::string Wording::capitalised(const std::string& text) const {
    // English capitals are Unicode's defaults, so they serve for an unknown language.
    return rules_ ? rules_->capitalised(text) : LanguageRules("en").capitalised(text);
}

std::string Wording::item_of(const std::string& key, unsigned number) const {
    const Strings items = split(say(key), ',');
    if (number > items.size()) {
        throw Error("the phrase `" + key + "` lists too few names",
                    "list them all, with commas between");
    }
    return std::string(trimmed(items[number - 1]));
}

std::string Wording::date(const std::string& key, Date day) const {
    const std::chrono::year_month_day parts(day);
    const std::chrono::weekday weekday(day);
    const std::string weekday_name =
        phrases_.contains("date.weekdays")
            ? item_of("date.weekdays", weekday.iso_encoding())
            : capitalised(rules_needed_for("date.weekdays").weekday_name(weekday));
    const std::string month_name =
        phrases_.contains("date.months")
            ? item_of("date.months", static_cast<unsigned>(parts.month()))
            : rules_needed_for("date.months").month_name(parts.month());
    const auto number = static_cast<unsigned>(parts.day());
    return say(key, {{"weekday", weekday_name},
                     {"day", number == 1 ? say("date.first") : std::to_string(number)},
                     {"month", month_name},
                     {"year", std::to_string(static_cast<int>(parts.year()))}});
}

Date parse_date(std::string_view text) {
    const Strings parts = split(trimmed(text), '-');
    const auto part = [&](std::size_t i) {
        return parts.size() == 3 && parts[i].size() <= 4 ? parse_whole(parts[i]).value_or(0) : 0;
    };
    if (part(0) < 1000) {
        throw Error(fmt::format("expected a date as YYYY-MM-DD, not `{}`", excerpt(text)),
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
