#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridpress {

using Strings = std::vector<std::string>;

std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only.
std::string lowered(std::string_view text);
/// A name as we compare it: trimmed, lower case, with hyphens for spaces and underscores.
std::string plain_name(std::string_view text);
Strings split(std::string_view text, char separator);
Strings words_of(std::string_view text);
std::string joined(const Strings& parts, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// The UTF-8 characters of a text, one string each.
Strings characters_of(std::string_view text);
std::size_t character_count(std::string_view text);
bool is_ascii(std::string_view text);
/// For HTML and XML, in an element or an attribute.
std::string markup_escaped(std::string_view text);
/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);
/// "1 page", "2 pages".
std::string counted(std::int64_t count, std::string_view noun);

/// Decimal digits only, so `010` is ten.
std::optional<std::uint64_t> parse_whole(std::string_view text);
/// A finite decimal with a point or a comma, and no exponent.
std::optional<double> parse_decimal(std::string_view text);

/// "did you mean `count`?" when a choice is close to what was typed, else the list of choices.
std::string suggestion(std::string_view typed, const Strings& choices);

}  // namespace gridpress
