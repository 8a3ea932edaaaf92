#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"

/// Questions about text in any script.
namespace gridpress {

/// With composed accents, single spaces between words, and no marks of direction.
std::string tidied(std::string_view text);
/// Tidied and without letter case, for comparing what a user typed in two places.
std::string caseless(std::string_view text);
/// The runs of letters and digits, in lower case and without accents. `FirstName` is two.
Strings bare_words(std::string_view text);

bool has_letter(std::string_view text);
bool has_digit(std::string_view text);
bool starts_in_lower_case(std::string_view text);

/// Whether a name that was read in a Windows code page holds what no name does, such as `Jod³a`.
bool is_garbled(std::string_view name);

}  // namespace gridpress
