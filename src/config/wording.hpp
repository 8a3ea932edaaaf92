#pragma once

#include <chrono>
#include <map>
#include <string>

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

    /// Takes the user's own phrases. Throws for an unknown key or placeholder.
    void override_with(const Yaml& phrases);

    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] const std::map<std::string, std::string>& phrases() const { return phrases_; }
    [[nodiscard]] std::string say(const std::string& key, const Fillings& fillings = {}) const;
    /// A house level that has no phrase goes by its own name.
    [[nodiscard]] std::string level(const std::string& name) const;
    /// `key` is `date.long` or `date.short`.
    [[nodiscard]] std::string date(const std::string& key, Date day) const;

private:
    std::string language_;
    std::map<std::string, std::string> phrases_;
};

/// The names between braces in a phrase, sorted.
Strings placeholders_in(std::string_view phrase);
/// Fills them in one pass, so that braces in a filling stay as they are.
std::string filled_in(std::string_view phrase, const Fillings& fillings);

/// Only the form 2027-01-04: any other could be misread.
Date parse_date(std::string_view text);
std::string date_text(Date day);

}  // namespace gridpress
