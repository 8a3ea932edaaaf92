#include "input/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <fmt/core.h>

#include "core/strings.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kLongestLine = 4U << 20U;
constexpr std::size_t kChunk = 1U << 16U;

void append_utf8(std::string& text, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<unsigned, 4> kLeadBits{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLeadBits[following] | (code >> (6 * following)));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view kFrom128 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xA0 ? kFrom128[code - 0x80] : code);
    }
    return text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
    if (is_ascii(bytes)) {
        return true;
    }
    for (std::size_t i = 0; i < bytes.size();) {
        const unsigned lead = static_cast<unsigned char>(bytes[i++]);
        if (lead < 0x80) {
            continue;
        }
        const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
        if (lead < 0xC0 || lead > 0xF4 || i + following > bytes.size()) {
            return false;
        }
        char32_t code = lead & (0x3FU >> following);
        for (std::size_t n = 0; n < following; ++n) {
            const unsigned byte = static_cast<unsigned char>(bytes[i++]);
            if ((byte & 0xC0U) != 0x80) {
                return false;
            }
            code = (code << 6U) | (byte & 0x3FU);
        }
        if (code < kLeast[following] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
            return false;
        }
    }
    return true;
}

std::string with_plain_spaces(std::string text) {
    if (is_ascii(text)) {
        return text;
    }
    for (const char* space : {"\u00A0", "\u202F", "\u2007", "\u2009"}) {
        text = replaced(text, space, " ");
    }
    for (const char* mark : {"\uFEFF", "\u200B"}) {
        text = replaced(text, mark, "");
    }
    return text;
}

void TextFile::Closer::operator()(std::FILE* file) const {
    if (file != stdin) {
        static_cast<void>(std::fclose(file));
    }
}

TextFile::TextFile(const std::filesystem::path& path, Legacy legacy)
    : name_(path.string()),
      legacy_(legacy),
      file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb")) {
    if (!file_) {
        throw Error("cannot be read: " + std::generic_category().message(errno),
                    "check the name and the folder", {name_});
    }
    refill();
    detect_encoding();
}

TextFile::TextFile(std::string name, std::string bytes, Legacy legacy)
    : name_(std::move(name)), legacy_(legacy), buffer_(std::move(bytes)) {
    detect_encoding();
}

void TextFile::detect_encoding() {
    if (buffer_.starts_with("PK\x03\x04") || buffer_.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error("this is a workbook, document or archive, not a text file",
                    "save it as CSV or plain text", {name_, 1});
    }
    const bool marked = buffer_.starts_with("\xFF\xFE") || buffer_.starts_with("\xFE\xFF");
    const std::string_view start = std::string_view(buffer_).substr(0, 16);
    const std::size_t zero = start.find('\0');
    if (marked) {
        encoding_ = buffer_[0] == '\xFF' ? Encoding::Utf16Little : Encoding::Utf16Big;
        position_ = 2;
    } else if (zero != std::string_view::npos) {
        encoding_ = zero % 2 == 1 ? Encoding::Utf16Little : Encoding::Utf16Big;
    }
}

bool TextFile::refill() {
    if (!file_) {
        return false;
    }
    buffer_.resize(kChunk);
    buffer_.resize(std::fread(buffer_.data(), 1, kChunk, file_.get()));
    position_ = 0;
    if (std::ferror(file_.get()) != 0) {
        throw Error("cannot be read: " + std::generic_category().message(errno), "name a text file",
                    {name_});
    }
    return !buffer_.empty();
}

int TextFile::next_byte() {
    if (position_ == buffer_.size() && !refill()) {
        return EOF;
    }
    return static_cast<unsigned char>(buffer_[position_++]);
}

int TextFile::next_unit() {
    const int first = next_byte();
    if (encoding_ == Encoding::Bytes || first == EOF) {
        return first;
    }
    const int second = next_byte();
    if (second == EOF) {
        throw Error("the UTF-16 text ends in half a character", "save the file again",
                    {name_, lines_read_ + 1});
    }
    return encoding_ == Encoding::Utf16Little ? first + 256 * second : 256 * first + second;
}

std::string TextFile::as_utf8(const std::string& bytes) const {
    constexpr std::string_view kMark = "\uFEFF";
    if (is_utf8(bytes)) {
        return bytes.starts_with(kMark) ? bytes.substr(kMark.size()) : bytes;
    }
    if (legacy_ == Legacy::Windows1252 && encoding_ == Encoding::Bytes) {
        return from_windows_1252(bytes);
    }
    throw Error("this line is not valid UTF-8", "save the file with the encoding UTF-8",
                {name_, lines_read_});
}

std::optional<Line> TextFile::read_line() {
    constexpr int kEndOfFileMark = 0x1A;
    std::string text;
    int unit = next_unit();
    if (after_return_ && unit == '\n') {
        unit = next_unit();
    }
    if (unit == EOF) {
        return std::nullopt;
    }
    ++lines_read_;
    const auto refuse_long_line = [&] {
        throw Error("this line is longer than the limit of 4 MB", "check that it is the right file",
                    {name_, lines_read_});
    };
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit()) {
        if (unit == kEndOfFileMark) {
            continue;
        }
        if (unit < ' ' && unit != '\t' && unit != '\f') {
            throw Error("this is not a text file: it holds control characters",
                        "save it as plain text", {name_, lines_read_});
        }
        if (text.size() > kLongestLine) {
            refuse_long_line();
        }
        if (encoding_ == Encoding::Bytes) {
            // The ordinary bytes that follow it come along at once.
            const auto start = buffer_.begin() + static_cast<std::ptrdiff_t>(position_);
            const auto end =
                std::find_if(start, buffer_.end(), [](unsigned char byte) { return byte < ' '; });
            text += static_cast<char>(unit);
            text.append(start, end);
            position_ += end - start;
            continue;
        }
        const bool is_pair = unit >= 0xD800 && unit < 0xDC00;
        append_utf8(text,
                    is_pair ? 0x10000 + (unit - 0xD800) * 0x400 + (next_unit() & 0x3FF) : unit);
    }
    if (text.size() > kLongestLine) {
        refuse_long_line();
    }
    after_return_ = unit == '\r';
    return Line{as_utf8(text), lines_read_};
}

std::optional<Line> TextFile::next() {
    if (ahead_.empty()) {
        return read_line();
    }
    Line line = std::move(ahead_.front());
    ahead_.pop_front();
    return line;
}

const std::deque<Line>& TextFile::peek(std::size_t count) {
    for (std::size_t bytes = 0; ahead_.size() < count && bytes < kLongestLine;) {
        std::optional<Line> line = read_line();
        if (!line) {
            break;
        }
        bytes += line->text.size();
        ahead_.push_back(std::move(*line));
    }
    return ahead_;
}

std::string TextFile::rest(std::size_t most_bytes) {
    std::string text;
    while (const auto line = next()) {
        text.append(line->text).append("\n");
        if (text.size() > most_bytes) {
            throw Error(fmt::format("the file is larger than the limit of {} KB for its sort",
                                    most_bytes >> 10U),
                        "check that it is the right file, or split it", {name_, line->number});
        }
    }
    return text;
}

}  // namespace gridpress
