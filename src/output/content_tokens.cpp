#include "output/content_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace gridpress {
namespace {

using namespace std::string_view_literals;

enum class Character : unsigned char { Regular, Space, Delimiter };

constexpr std::array<Character, 256> kCharacters = [] {
    std::array<Character, 256> table{};
    for (const unsigned char space : "\0\t\n\f\r "sv) {
        table[space] = Character::Space;
    }
    for (const unsigned char delimiter : "()<>[]{}/%"sv) {
        table[delimiter] = Character::Delimiter;
    }
    return table;
}();

bool is_space(unsigned char byte) {
    return kCharacters[byte] == Character::Space;
}

/// The end of the run of regular characters that starts at `from`.
std::size_t end_of_word(std::string_view text, std::size_t from) {
    while (from < text.size() &&
           kCharacters[static_cast<unsigned char>(text[from])] == Character::Regular) {
        ++from;
    }
    return from;
}

bool is_number(std::string_view word) {
    int digits = 0;
    int points = 0;
    for (const char symbol : word.substr(word[0] == '+' || word[0] == '-' ? 1 : 0)) {
        if (symbol == '.') {
            ++points;
        } else if (symbol >= '0' && symbol <= '9') {
            ++digits;
        } else {
            return false;
        }
    }
    return digits > 0 && points <= 1;
}

/// Reads a byte from the digits that a text starts with. Returns how many there were.
std::size_t append_byte(std::string_view digits, int base, std::string& bytes) {
    unsigned value = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), value, base).ptr;
    if (end != digits.begin()) {
        bytes += static_cast<char>(value);
    }
    return end - digits.begin();
}

/// Any of the three ways to end a line counts as one.
std::size_t length_of_line_end(std::string_view text) {
    if (text.starts_with("\r\n")) {
        return 2;
    }
    return text.starts_with('\r') || text.starts_with('\n') ? 1 : 0;
}

/// Reads what follows a backslash. Returns its length.
std::size_t append_escaped(std::string_view text, std::string& bytes) {
    if (const std::size_t line_end = length_of_line_end(text)) {
        return line_end;
    }
    if (const std::size_t digits = append_byte(text.substr(0, 3), 8, bytes)) {
        return digits;
    }
    const std::size_t letter = "nrtbf"sv.find(text[0]);
    bytes += letter == std::string_view::npos ? text[0] : "\n\r\t\b\f"[letter];
    return 1;
}

std::string literal_bytes(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        if (text[0] == '\\') {
            text.remove_prefix(1 + append_escaped(text.substr(1), bytes));
        } else if (const std::size_t line_end = length_of_line_end(text)) {
            bytes += '\n';
            text.remove_prefix(line_end);
        } else {
            bytes += text[0];
            text.remove_prefix(1);
        }
    }
    return bytes;
}

std::string hexadecimal_bytes(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, is_space);
    digits.resize(digits.size() + digits.size() % 2, '0');
    std::string bytes;
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        append_byte(std::string_view(digits).substr(i, 2), 16, bytes);
    }
    return bytes;
}

std::string name_bytes(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t digits =
            text[i] == '#' ? append_byte(text.substr(i + 1, 2), 16, bytes) : 0;
        if (digits == 0) {
            bytes += text[i];
        }
        i += digits;
    }
    return bytes;
}

}  // namespace

double ContentToken::number() const {
    double value = 0;
    std::from_chars(raw.begin() + (raw.starts_with('+') ? 1 : 0), raw.end(), value);
    return value;
}

std::string ContentToken::text() const {
    if (sort == Sort::Name) {
        return name_bytes(raw);
    }
    const std::string_view inside = raw.substr(1, raw.size() - 2);
    return raw[0] == '(' ? literal_bytes(inside) : hexadecimal_bytes(inside);
}

ContentToken ContentTokens::next() {
    while (!rest_.empty() && (is_space(rest_[0]) || rest_[0] == '%')) {
        rest_.remove_prefix(rest_[0] == '%' ? std::min(rest_.find_first_of("\r\n"), rest_.size())
                                            : 1);
    }
    if (rest_.empty()) {
        return {Sort::End, rest_};
    }
    if (const std::size_t length = end_of_word(rest_, 0)) {
        const std::string_view word = rest_.substr(0, length);
        if (is_number(word)) {
            return take(Sort::Number, length);
        }
        const bool is_value = word == "true" || word == "false" || word == "null";
        return take(is_value ? Sort::Other : Sort::Operator, length);
    }
    switch (rest_[0]) {
        case '/':
            return take(Sort::Name, end_of_word(rest_, 1));
        case '(':
            return literal_string();
        case '<':
            return rest_.starts_with("<<") ? take(Sort::Other, 2) : hexadecimal_string();
        case '>':
            return rest_.starts_with(">>") ? take(Sort::Other, 2) : take(Sort::Damaged, 1);
        case ')':
            return take(Sort::Damaged, 1);
        default:
            return take(Sort::Other, 1);
    }
}

ContentToken ContentTokens::take(Sort sort, std::size_t length) {
    const ContentToken token{sort, rest_.substr(0, length)};
    rest_.remove_prefix(token.raw.size());
    return token;
}

ContentToken ContentTokens::literal_string() {
    int depth = 0;
    for (std::size_t i = 0; i < rest_.size(); ++i) {
        if (rest_[i] == '\\') {
            ++i;
        } else if (rest_[i] == '(') {
            ++depth;
        } else if (rest_[i] == ')' && --depth == 0) {
            return take(Sort::String, i + 1);
        }
    }
    return take(Sort::Damaged, rest_.size());
}

ContentToken ContentTokens::hexadecimal_string() {
    const std::size_t end = rest_.find_first_not_of("0123456789abcdefABCDEF\0\t\n\f\r "sv, 1);
    if (end == std::string_view::npos) {
        return take(Sort::Damaged, rest_.size());
    }
    return take(rest_[end] == '>' ? Sort::String : Sort::Damaged, end + 1);
}

}  // namespace gridpress
