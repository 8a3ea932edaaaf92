#include "core/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <unicode/utf8.h>

#include "core/spelling.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

bool continues_character(char byte) {
    return U8_IS_TRAIL(byte);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(kSpaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string plain_name(std::string_view text) {
    return replaced(joined(words_of(lowered(text)), "-"), "_", "-");
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

Strings words_of(std::string_view text) {
    Strings words;
    for (text = trimmed(text); !text.empty();) {
        const auto end = std::min(text.find_first_of(kSpaces), text.size());
        words.emplace_back(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return words;
}

std::string joined(const Strings& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) {
            text += separator;
        }
        text += parts[i];
    }
    return text;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

Strings characters_of(std::string_view text) {
    Strings characters;
    for (const char byte : text) {
        if (characters.empty() || !continues_character(byte)) {
            characters.emplace_back();
        }
        characters.back() += byte;
    }
    return characters;
}

bool is_ascii(std::string_view text) {
    // This reads eight bytes at a time, because it runs several times on every line of a puzzle
    // list.
    std::uint64_t seen = 0;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        seen |= word;
    }
    for (const unsigned char byte : text) {
        seen |= byte;
    }
    return (seen & 0x8080808080808080U) == 0;
}

std::size_t character_count(std::string_view text) {
    if (is_ascii(text)) {
        return text.size();
    }
    return text.size() - std::count_if(text.begin(), text.end(), continues_character);
}

std::string markup_escaped(std::string_view text) {
    std::string escaped(text);
    for (const auto& [from, to] : {std::pair{"&", "&amp;"},
                                   {"<", "&lt;"},
                                   {">", "&gt;"},
                                   {"\"", "&quot;"},
                                   {"'", "&#39;"}}) {
        escaped = replaced(escaped, from, to);
    }
    return escaped;
}

std::string excerpt(std::string_view text) {
    std::size_t length = 40;
    if (text.size() <= length) {
        return std::string(text);
    }
    while (length > 0 && continues_character(text[length])) {
        --length;
    }
    return std::string(text.substr(0, length)) + "...";
}

std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
    text = trimmed(text);
    std::uint64_t value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

std::optional<double> parse_decimal(std::string_view text) {
    const std::string pointed = replaced(trimmed(text), ",", ".");
    if (pointed.find_first_not_of("0123456789.") != std::string::npos) {
        return std::nullopt;
    }
    double value = 0;
    const char* end = pointed.data() + pointed.size();
    const auto result = std::from_chars(pointed.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

std::string suggestion(std::string_view typed, const Strings& choices) {
    if (const auto best = closest_choice(typed, choices)) {
        return "did you mean `" + *best + "`?";
    }
    constexpr std::size_t kMostListed = 60;
    if (choices.size() > kMostListed) {
        return "check its spelling";
    }
    return "choose from: " + joined(choices, ", ");
}

}  // namespace gridpress
