#pragma once

#include <chrono>
#include <memory>

#include "core/strings.hpp"

namespace gridpress {

/// What ICU knows of a language: its plurals, lists, names in dates, and capitals.
class LanguageRules {
public:
    /// Whether ICU has data for the language of a tag such as `pl` or `pt-BR`.
    static bool knows(const std::string& tag);

    /// The tag must be one that ICU knows.
    explicit LanguageRules(const std::string& tag);

    /// Returns `zero`, `one`, `two`, `few`, `many` or `other`.
    [[nodiscard]] std::string plural_category(int count) const;
    /// Joins items as in "a, b and c".
    [[nodiscard]] std::string list(const Strings& items) const;
    [[nodiscard]] std::string weekday_name(std::chrono::weekday day) const;
    /// The form that goes inside a date, which in Polish is the genitive.
    [[nodiscard]] std::string month_name(std::chrono::month month) const;
    /// Makes the first letter a capital, and leaves the rest as it is.
    [[nodiscard]] std::string capitalised(const std::string& text) const;

private:
    struct Formatters;
    std::shared_ptr<const Formatters> formatters_;
};

}  // namespace gridpress
