#include "formats/word_lists.hpp"

#include <algorithm>

#include "input/letters.hpp"

namespace gridpress {

Strings plain_words(std::string_view text) {
    if (!is_ascii(text)) {
        return bare_words(lowered(replaced(text, "×", "x")));
    }
    std::string plain = lowered(text);
    const auto is_punctuation = [](char letter) {
        return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
    };
    std::ranges::replace_if(plain, is_punctuation, ' ');
    return words_of(plain);
}

bool is_among(std::string_view list, const std::string& word) {
    return list.find(" " + word + " ") != std::string_view::npos;
}

bool has_any(const Strings& words, std::string_view list) {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return is_among(list, word); });
}

}  // namespace gridpress
