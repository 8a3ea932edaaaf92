#include "core/alphabet.hpp"

#include <algorithm>
#include <memory>

#include <unicode/coll.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace gridpress {

std::string in_capitals(std::string_view text) {
    const icu::UnicodeString units =
        icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
    icu::UnicodeString capitals;
    for (std::int32_t i = 0; i < units.length(); i = units.moveIndex32(i, 1)) {
        const UChar32 code = units.char32At(i);
        // Unicode's usual capital of ß is two letters.
        capitals.append(code == U'ß' ? static_cast<UChar32>(U'ẞ') : u_toupper(code));
    }
    std::string result;
    capitals.toUTF8String(result);
    return result;
}

Strings in_alphabetical_order(Strings letters) {
    static const std::unique_ptr<const icu::Collator> collator = [] {
        UErrorCode status = U_ZERO_ERROR;
        return std::unique_ptr<const icu::Collator>(
            icu::Collator::createInstance(icu::Locale::getRoot(), status));
    }();
    std::ranges::stable_sort(letters, [](const std::string& one, const std::string& other) {
        UErrorCode status = U_ZERO_ERROR;
        return collator->compareUTF8(one, other, status) == UCOL_LESS;
    });
    return letters;
}

}  // namespace gridpress
