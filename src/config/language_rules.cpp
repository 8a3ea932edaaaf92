#include "config/language_rules.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

#include <unicode/dtfmtsym.h>
#include <unicode/listformatter.h>
#include <unicode/plurrule.h>
#include <unicode/stringoptions.h>

namespace gridpress {
namespace {

std::string to_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

void require_success(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        throw std::runtime_error(std::string("ICU failed with ") + u_errorName(status));
    }
}

}  // namespace

struct LanguageRules::Formatters {
    icu::Locale locale;
    std::unique_ptr<icu::PluralRules> plurals;
    std::unique_ptr<icu::ListFormatter> lists;
    std::unique_ptr<icu::DateFormatSymbols> dates;
};

bool LanguageRules::knows(const std::string& tag) {
    // Given any other language, ICU would silently use the machine's own.
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    std::int32_t count = 0;
    const icu::Locale* available = icu::Locale::getAvailableLocales(count);
    const auto has_same_language = [&](const icu::Locale& known) {
        return std::string_view(known.getLanguage()) == locale.getLanguage();
    };
    return U_SUCCESS(status) != 0 &&
           std::ranges::any_of(std::span(available, count), has_same_language);
}

LanguageRules::LanguageRules(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    auto made = std::make_shared<Formatters>();
    made->locale = icu::Locale::forLanguageTag(tag, status);
    made->plurals.reset(icu::PluralRules::forLocale(made->locale, status));
    made->lists.reset(icu::ListFormatter::createInstance(made->locale, status));
    // This constructor takes the Gregorian calendar's names, whatever calendar the country prefers.
    made->dates = std::make_unique<icu::DateFormatSymbols>(made->locale, status);
    require_success(status);
    formatters_ = std::move(made);
}

std::string LanguageRules::plural_category(int count) const {
    return to_utf8(formatters_->plurals->select(count));
}

std::string LanguageRules::list(const Strings& items) const {
    std::vector<icu::UnicodeString> texts;
    for (const std::string& item : items) {
        texts.push_back(icu::UnicodeString::fromUTF8(item));
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString text;
    formatters_->lists->format(texts.data(), static_cast<std::int32_t>(texts.size()), text, status);
    require_success(status);
    return to_utf8(text);
}

std::string LanguageRules::weekday_name(std::chrono::weekday day) const {
    std::int32_t count = 0;
    return to_utf8(formatters_->dates->getWeekdays(count)[UCAL_SUNDAY + day.c_encoding()]);
}

std::string LanguageRules::month_name(std::chrono::month month) const {
    std::int32_t count = 0;
    return to_utf8(formatters_->dates->getMonths(count)[static_cast<unsigned>(month) - 1]);
}

std::string LanguageRules::capitalised(const std::string& text) const {
    constexpr std::uint32_t kFirstLetterOnly =
        U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_LOWERCASE | U_TITLECASE_NO_BREAK_ADJUSTMENT;
    return to_utf8(
        icu::UnicodeString::fromUTF8(text).toTitle(nullptr, formatters_->locale, kFirstLetterOnly));
}

}  // namespace gridpress
