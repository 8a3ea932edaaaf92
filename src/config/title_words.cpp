#include "config/title_words.hpp"

#include <algorithm>
#include <span>

#include "input/letters.hpp"

namespace gridpress {
namespace {

/// A longer word could not be read on one line, so it may be broken.
constexpr std::size_t kLongestWord = 28;

/// Chinese and Japanese have no spaces, and a line may end before any ideograph.
bool is_ideograph(const std::string& character) {
    return character >= "\u4E00" && character <= "\u9FFF";
}

/// Some languages write a thousand as `1 000`.
bool continues_number(const std::string& before, const std::string& word) {
    const char* digits = "0123456789";
    return before.size() <= 2 && before.find_first_not_of(digits) == std::string::npos &&
           word.starts_with("000");
}

void add_pieces(const std::string& word, bool starts_line, std::vector<TitleWord>& words) {
    words.push_back({.starts_line = starts_line});
    std::size_t length = 0;
    for (const std::string& character : characters_of(word)) {
        const bool follows_hyphen = length > 2 && words.back().text.ends_with('-');
        if (follows_hyphen || length == kLongestWord || (length > 0 && is_ideograph(character))) {
            words.push_back({.follows_space = false});
            length = 0;
        }
        words.back().text += character;
        ++length;
    }
}

std::string letters_of(const std::string& text) {
    return joined(bare_words(text), "");
}

/// Returns how many of the first words spell the phrase, which is 0 if they do not.
std::size_t words_matched(std::span<const TitleWord> words, const std::string& phrase) {
    const std::string wanted = letters_of(phrase);
    std::string found;
    for (std::size_t i = 0; i < words.size(); ++i) {
        found += letters_of(words[i].text);
        if (found.empty() || !wanted.starts_with(found)) {
            return 0;
        }
        if (found == wanted) {
            return i + 1;
        }
    }
    return 0;
}

/// A dash or a colon looks lost at the start of a line.
bool is_separator(const std::string& word) {
    const Strings separators{"-", "–", "—", ":", "·", "|", "!", "?"};
    return std::ranges::count(separators, word) > 0;
}

}  // namespace

std::vector<TitleWord> title_words(const std::string& title) {
    std::vector<TitleWord> words;
    for (const std::string& line : split(title, '\n')) {
        bool starts_line = true;
        for (const std::string& word : words_of(line)) {
            if (!starts_line && (is_separator(word) || continues_number(words.back().text, word))) {
                words.back().text += " " + word;
            } else {
                add_pieces(word, starts_line, words);
            }
            starts_line = false;
        }
    }
    return words;
}

bool has_phrase(const std::string& title, const std::string& phrase) {
    const std::vector<TitleWord> words = title_words(title);
    for (std::size_t start = 0; start < words.size(); ++start) {
        if (words_matched(std::span(words).subspan(start), phrase) > 0) {
            return true;
        }
    }
    return false;
}

std::vector<TitlePart> title_parts(const std::string& title, const Strings& selling_phrases) {
    const std::vector<TitleWord> words = title_words(title);
    std::vector<TitlePart> parts;
    for (std::span<const TitleWord> rest = words; !rest.empty();) {
        std::size_t longest = 0;
        for (const std::string& phrase : selling_phrases) {
            longest = std::max(longest, words_matched(rest, phrase));
        }
        if (longest > 0 || parts.empty() || parts.back().sells) {
            parts.push_back({.sells = longest > 0});
        }
        const std::span<const TitleWord> taken = rest.first(std::max<std::size_t>(longest, 1));
        parts.back().words.insert(parts.back().words.end(), taken.begin(), taken.end());
        rest = rest.subspan(taken.size());
    }
    if (parts.size() == 1) {
        parts.front().sells = true;
    }
    return parts;
}

}  // namespace gridpress
