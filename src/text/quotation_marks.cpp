#include "text/quotation_marks.hpp"

#include <array>

#include <glib.h>
#include <unicode/ulocdata.h>
#include <unicode/unistr.h>

#include "core/owned.hpp"
#include "core/strings.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

struct QuotePair {
    std::string opening;
    std::string closing;
    bool is_open = false;
};

std::string delimiter_of(const std::string& language, ULocaleDataDelimiterType type) {
    UErrorCode status = U_ZERO_ERROR;
    const Owned<ULocaleData, ulocdata_close> data(ulocdata_open(language.c_str(), &status));
    std::array<UChar, 4> mark{};
    const int length = ulocdata_getDelimiter(data.get(), type, mark.data(), mark.size(), &status);
    std::string text;
    return icu::UnicodeString(mark.data(), length).toUTF8String(text);
}

bool is_word_character(gunichar character) {
    return g_unichar_isalnum(character) != FALSE;
}

class QuoteCurler {
public:
    QuoteCurler(std::string text, const std::string& language)
        : text_(std::move(text)),
          outer_{delimiter_of(language, ULOCDATA_QUOTATION_START),
                 delimiter_of(language, ULOCDATA_QUOTATION_END)},
          inner_{delimiter_of(language, ULOCDATA_ALT_QUOTATION_START),
                 delimiter_of(language, ULOCDATA_ALT_QUOTATION_END)} {
        // French sets a narrow space that never breaks inside its guillemets.
        if (language.starts_with("fr")) {
            outer_ = {"«\u202F", "\u202F»"};
            inner_ = {"“", "”"};
        }
    }

    /// Returns what is printed for the straight mark at a byte. Marks must be asked for in order.
    std::string mark_at(std::size_t byte) {
        const bool is_single = text_[byte] == '\'';
        QuotePair& pair = is_single ? inner_ : outer_;
        const gunichar before = character_before(byte);
        const gunichar after = character_after(byte);
        if (!pair.is_open && may_open(before) && g_unichar_isspace(after) == FALSE &&
            (!is_single || (is_closed_later(byte) && !starts_decade(byte)))) {
            pair.is_open = true;
            return pair.opening;
        }
        if (pair.is_open && !(is_single && is_word_character(after))) {
            pair.is_open = false;
            return pair.closing;
        }
        if (g_unichar_isdigit(before) != FALSE && g_unichar_isalpha(after) == FALSE) {
            return {text_[byte]};
        }
        if (is_single) {
            return "’";
        }
        // French writers leave a space after an opening mark, or none after an elided word.
        pair.is_open = text_.find('"', byte + 1) != std::string::npos;
        return pair.is_open ? pair.opening : pair.closing;
    }

private:
    [[nodiscard]] gunichar character_before(std::size_t byte) const {
        return byte == 0 ? ' ' : g_utf8_get_char(g_utf8_prev_char(&text_[byte]));
    }

    [[nodiscard]] gunichar character_after(std::size_t byte) const {
        return byte + 1 == text_.size() ? ' ' : g_utf8_get_char(&text_[byte + 1]);
    }

    static bool may_open(gunichar before) {
        const GUnicodeType type = g_unichar_type(before);
        return g_unichar_isspace(before) != FALSE || type == G_UNICODE_OPEN_PUNCTUATION ||
               type == G_UNICODE_DASH_PUNCTUATION || before == '"' || before == '\'';
    }

    [[nodiscard]] bool starts_decade(std::size_t byte) const {
        return g_ascii_isdigit(text_[byte + 1]) && text_.compare(byte + 2, 2, "0s") == 0;
    }

    /// Without a partner, the mark that starts 'tis is an apostrophe.
    [[nodiscard]] bool is_closed_later(std::size_t byte) const {
        for (std::size_t at = text_.find('\'', byte + 1); at != std::string::npos;
             at = text_.find('\'', at + 1)) {
            if (g_unichar_isspace(character_before(at)) != FALSE) {
                return false;
            }
            if (!is_word_character(character_after(at))) {
                return true;
            }
        }
        return false;
    }

    std::string text_;
    QuotePair outer_;
    QuotePair inner_;
};

}  // namespace

void curl_quotes(std::vector<Span>& spans, const std::string& language) {
    const std::string whole = text_of(spans);
    if (whole.find_first_of("'\"") == std::string::npos) {
        return;
    }
    QuoteCurler curler(whole, language);
    std::size_t byte = 0;
    for (Span& span : spans) {
        std::string curled;
        for (const char character : span.text) {
            const bool is_mark = span.face != Face::Code && (character == '\'' || character == '"');
            curled += is_mark ? curler.mark_at(byte) : std::string(1, character);
            ++byte;
        }
        // A writer of French may have typed the spaces already.
        span.text = replaced(replaced(curled, "\u202F ", "\u202F"), " \u202F", "\u202F");
    }
}

std::string with_curly_apostrophes(const std::string& title) {
    std::string curled;
    bool is_in_quotation = false;
    for (std::size_t byte = 0; byte < title.size(); ++byte) {
        if (title[byte] != '\'') {
            curled += title[byte];
            continue;
        }
        const gunichar before = byte == 0 ? ' ' : g_utf8_get_char(g_utf8_prev_char(&title[byte]));
        const gunichar after = g_utf8_get_char(&title[byte + 1]);
        const bool is_within_word = is_word_character(before) && g_unichar_isalpha(after) != FALSE;
        const bool ends_word = g_unichar_isalpha(before) != FALSE && !is_in_quotation;
        curled += is_within_word || ends_word ? "’" : "'";
        if (!is_within_word) {
            is_in_quotation = !is_word_character(before) && is_word_character(after);
        }
    }
    return curled;
}

}  // namespace gridpress
