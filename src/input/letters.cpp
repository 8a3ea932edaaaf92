#include "input/letters.hpp"

#include <algorithm>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

namespace gridpress {
namespace {

using NormalForm = const icu::Normalizer2* (*)(UErrorCode&);

icu::UnicodeString units_of(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string utf8_of(const icu::UnicodeString& units) {
    std::string text;
    units.toUTF8String(text);
    return text;
}

icu::UnicodeString normalised(const icu::UnicodeString& units, NormalForm form) {
    UErrorCode status = U_ZERO_ERROR;
    return form(status)->normalize(units, status);
}

std::vector<UChar32> codes_of(const icu::UnicodeString& units) {
    std::vector<UChar32> codes(units.countChar32());
    UErrorCode status = U_ZERO_ERROR;
    units.toUTF32(codes.data(), static_cast<std::int32_t>(codes.size()), status);
    return codes;
}

bool is_letter(UChar32 code) {
    return u_isalpha(code) != 0;
}

bool is_latin(UChar32 code) {
    return uscript_hasScript(code, USCRIPT_LATIN) != 0;
}

}  // namespace

std::string tidied(std::string_view text) {
    icu::UnicodeString plain;
    for (const UChar32 code : codes_of(units_of(text))) {
        const bool is_invisible = u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0 ||
                                  code == U'\uFEFF' || code == U'\u200B';
        if (u_isUWhiteSpace(code) != 0 || code < ' ') {
            plain.append(u' ');
        } else if (!is_invisible) {
            plain.append(code);
        }
    }
    return joined(words_of(utf8_of(normalised(plain, icu::Normalizer2::getNFCInstance))), " ");
}

std::string caseless(std::string_view text) {
    const std::string plain = replaced(tidied(text), "’", "'");
    return utf8_of(normalised(units_of(plain), icu::Normalizer2::getNFKCCasefoldInstance));
}

Strings bare_words(std::string_view text) {
    icu::UnicodeString spaced;
    UChar32 before = ' ';
    for (const UChar32 code :
         codes_of(normalised(units_of(text), icu::Normalizer2::getNFKDInstance))) {
        const bool is_mark = (U_GET_GC_MASK(code) & U_GC_M_MASK) != 0;
        if (is_mark && is_latin(before)) {
            continue;
        }
        if (u_isupper(code) != 0 && u_islower(before) != 0) {
            spaced.append(u' ');
        }
        before = is_mark || u_isalnum(code) != 0 ? code : ' ';
        spaced.append(before);
    }
    return words_of(utf8_of(normalised(spaced.foldCase(), icu::Normalizer2::getNFCInstance)));
}

bool has_letter(std::string_view text) {
    return std::ranges::any_of(codes_of(units_of(text)), is_letter);
}

bool has_digit(std::string_view text) {
    return std::ranges::any_of(codes_of(units_of(text)), u_isdigit);
}

bool starts_in_lower_case(std::string_view text) {
    const UChar32 first = units_of(text.substr(0, U8_MAX_LENGTH)).char32At(0);
    // Georgian is written in letters that count as lower case but have no capital to start a name.
    return u_islower(first) != 0 && u_totitle(first) != first;
}

bool has_caseless_letter(std::string_view text) {
    return std::ranges::any_of(codes_of(units_of(text)),
                               [](UChar32 code) { return u_charType(code) == U_OTHER_LETTER; });
}

std::string with_ascii_digits(std::string_view text) {
    icu::UnicodeString plain;
    for (const UChar32 code : codes_of(units_of(text))) {
        plain.append(u_isdigit(code) != 0 ? '0' + u_charDigitValue(code) : code);
    }
    return utf8_of(plain);
}

bool is_garbled(std::string_view name) {
    constexpr std::u32string_view kPunctuation = U"’–—“”„«»´·";
    constexpr int kMostAccentsInARow = 3;
    const std::vector<UChar32> codes = codes_of(units_of(name));
    int accents = 0;
    for (std::size_t i = 0; i < codes.size(); ++i) {
        const UChar32 code = codes[i];
        const bool opens_quote = code == U'‘' && i + 1 < codes.size() && is_letter(codes[i + 1]);
        if (code < 0x80 || opens_quote || kPunctuation.find(code) != std::u32string_view::npos) {
            accents = 0;
            continue;
        }
        accents += is_latin(code) ? 1 : 0;
        const bool is_stray_capital = i > 0 && u_isupper(code) != 0 && u_islower(codes[i - 1]) != 0;
        const bool is_all_accents = accents > 1 && accents == std::ssize(codes);
        if (u_isUAlphabetic(code) == 0 || is_stray_capital || is_all_accents ||
            accents > kMostAccentsInARow) {
            return true;
        }
    }
    return false;
}

}  // namespace gridpress
