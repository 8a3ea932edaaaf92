#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"

/// The readers keep each list of words as one text, with a space on each side of each word.
namespace gridpress {

/// The words of a text, in lower case and without accents.
Strings plain_words(std::string_view text);
bool is_among(std::string_view list, const std::string& word);
bool has_any(const Strings& words, std::string_view list);

}  // namespace gridpress
