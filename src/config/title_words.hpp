#pragma once

#include <string>
#include <vector>

#include "core/strings.hpp"

namespace gridpress {

/// A stretch of a title within which no line may end.
struct TitleWord {
    std::string text;
    /// Otherwise it goes on from the word before it, as after a hyphen.
    bool follows_space = true;
    bool starts_line = false;
};

/// Words of a title that are set in one size.
struct TitlePart {
    std::vector<TitleWord> words;
    /// It is what a buyer looks for, so it is set large.
    bool sells = false;
};

std::vector<TitleWord> title_words(const std::string& title);

/// Whether the title has these whole words, whatever their case and punctuation.
bool has_phrase(const std::string& title, const std::string& phrase);

/// Divides a title at the phrases that sell it. If it has none of them, all of it sells.
std::vector<TitlePart> title_parts(const std::string& title, const Strings& selling_phrases);

}  // namespace gridpress
