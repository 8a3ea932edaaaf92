#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"

/// These functions compare and classify text in any script.
namespace gridpress {

/// Returns the text with composed accents, single spaces between words, and no marks of direction.
std::string tidied(std::string_view text);
/// Returns the text tidied and case-folded, for comparing what a user typed in two places.
std::string caseless(std::string_view text);
/// The runs of letters and digits, in lower case and without accents. `FirstName` is two.
Strings bare_words(std::string_view text);

bool has_letter(std::string_view text);
bool has_digit(std::string_view text);
bool starts_in_lower_case(std::string_view text);
/// Whether the text has a letter of a script with no capitals, which cannot tell a name from a
/// word.
bool has_caseless_letter(std::string_view text);
/// Returns the text with 0 to 9 for the digits of any script.
std::string with_ascii_digits(std::string_view text);

/// Whether a name that was read in a Windows code page has a character that shows the code page to
/// be wrong, as `Jod³a` has.
bool is_garbled(std::string_view name);

}  // namespace gridpress
