#pragma once

#include "config/job.hpp"
#include "config/resources.hpp"

/// A section's `pattern` and `word`, and the keys that go with them.
namespace gridpress {

constexpr ResourceFolder kPatterns{"templates/patterns", "pattern"};

/// Finds a shipped picture, a number from 0 to 99, a drawing in place, or the user's file, whose
/// path starts from `base`. With no size, the grid is 9x9.
Pattern pattern_named(const std::string& typed, std::optional<int> size,
                      const std::filesystem::path& base = {});
/// Each shipped pattern with its sizes and what it shows, for `gridpress list`.
std::vector<std::pair<std::string, std::string>> pattern_descriptions();

/// The capitals of a word, without its spaces, hyphens and apostrophes. Throws unless all differ.
Strings letters_of_word(std::string_view typed);
WordLine parse_word_line(std::string_view name);

/// Reads the keys into the section's request or, if they are lists, into its turns.
void read_patterns_and_words(const Yaml& map, Section& section, Job& job);

}  // namespace gridpress
