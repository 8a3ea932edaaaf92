#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "config/language_rules.hpp"
#include "input/yaml.hpp"

namespace gridpress {

using Date = std::chrono::sys_days;
/// What goes in the placeholders of a phrase, by name.
using Fillings = std::map<std::string, std::string>;

/// Every printed phrase, in one language.
class Wording {
public:
    Wording() = default;
    explicit Wording(const std::string& language, const std::filesystem::path& base = {});

    /// Takes the user's own phrases. Throws an Error for an unknown key or placeholder.
    void override_with(const Yaml& phrases);

    [[nodiscard]] const std::string& language() const { return language_; }
    /// A phrase that has plural forms appears here in its `other` form.
    [[nodiscard]] const std::map<std::string, std::string>& phrases() const { return phrases_; }
    /// A user's own wording file may be older than a phrase.
    [[nodiscard]] bool has(const std::string& key) const { return phrases_.contains(key); }
    /// Whether a job has put its own phrase in place of this one.
    [[nodiscard]] bool is_overridden(const std::string& key) const {
        return overridden_.contains(key);
    }
    /// The filling `n` chooses among a phrase's plural forms.
    [[nodiscard]] std::string say(const std::string& key, const Fillings& fillings = {}) const;
    /// A house level that has no phrase goes by its own name.
    [[nodiscard]] std::string level(const std::string& name) const;
    /// `key` is `date.long` or `date.short`.
    [[nodiscard]] std::string date(const std::string& key, Date day) const;
    /// Joins items as in "a, b and c".
    [[nodiscard]] std::string list(Strings items) const;
    [[nodiscard]] std::string capitalised(const std::string& text) const;

private:
    void set_phrase(const std::string& key, const Yaml& value);
    /// Throws an Error that asks for a `locale` if the language is not known.
    [[nodiscard]] const LanguageRules& rules_needed_for(const std::string& key) const;
    /// One item, counted from 1, of a phrase that is a list with commas.
    [[nodiscard]] std::string item_of(const std::string& key, unsigned number) const;

    std::string language_;
    std::optional<LanguageRules> rules_;
    std::map<std::string, std::string> phrases_;
    std::set<std::string> overridden_;
    /// For each phrase that has plural forms, its text by plural category.
    std::map<std::string, std::map<std::string, std::string>> plural_forms_;
};

/// The names between braces in a phrase, sorted.
Strings placeholders_in(std::string_view phrase);
/// Fills the placeholders in one pass, so that braces in a filling stay as they are.
std::string filled_in(std::string_view phrase, const Fillings& fillings);

/// Reads only YYYY-MM-DD, because 03/04/2027 means different days in different countries.
Date parse_date(std::string_view text);
std::string date_text(Date day);

}  // namespace gridpress
