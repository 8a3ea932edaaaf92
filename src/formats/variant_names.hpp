#pragma once

#include <string>
#include <string_view>

#include "formats/word_lists.hpp"

/// These functions tell the name of a variant from the same word in its everyday sense.
namespace gridpress {

/// Where words stand in a file. A comment or a field needs more evidence than a title does.
enum class Placing { Title, Comment, Field };

/// Returns the names that these lines use in another sense, as a list with puzzles marked "easy"
/// and "hard" uses the word killer.
Strings names_in_another_sense(const Strings& lines);

/// `own_kind` counts as the word sudoku does: "Samurai 12" names no variant, but "Samurai X" does.
bool names_variant(std::string_view text, Placing placing, const Strings& innocent_names = {},
                   std::string_view own_kind = {});
/// Whether the text has a word for a level, a technique, a symmetry or a source.
bool has_innocent_label(std::string_view text);
bool has_level_word(const Strings& words);

}  // namespace gridpress
