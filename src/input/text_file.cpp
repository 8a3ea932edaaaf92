#include "input/text_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fmt/core.h>

#include "core/confinement.hpp"
#include "core/strings.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kLongestLine = 4U << 20U;
constexpr std::size_t kChunk = 1U << 16U;

}  // namespace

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
      file_(path == "-" ? stdin : std::fopen(readable(path).c_str(), "rb")) {
    if (!file_) {
        throw Error("this file cannot be read: " + std::generic_category().message(errno),
                    "check the name and the folder", {name_});
    }
    start(read_chunk());
}

TextFile::TextFile(std::string name, std::string bytes, Legacy legacy)
    : name_(std::move(name)), legacy_(legacy) {
    start(std::move(bytes));
}

void TextFile::start(std::string bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error("this is a workbook, document or archive, not a text file",
                    "save it as CSV or plain text", {name_, 1});
    }
    if (const std::string encoding = wide_encoding_of(bytes); !encoding.empty()) {
        decoder_ = std::make_unique<Decoder>(encoding);
    }
    buffer_ = decoder_ ? decoder_->decode(bytes, !file_) : std::move(bytes);
}

/// Closes the file once its end is reached.
std::string TextFile::read_chunk() {
    std::string bytes(kChunk, '\0');
    bytes.resize(std::fread(bytes.data(), 1, kChunk, file_.get()));
    if (std::ferror(file_.get()) != 0) {
        throw Error("this file cannot be read: " + std::generic_category().message(errno),
                    "name a text file", {name_});
    }
    if (bytes.size() < kChunk) {
        file_.reset();
    }
    return bytes;
}

bool TextFile::refill() {
    while (position_ == buffer_.size()) {
        if (decoder_ && decoder_->failed()) {
            throw Error("this line holds half a character of UTF-16, or is otherwise damaged",
                        "save the file again", {name_, lines_read_ + 1});
        }
        if (!file_) {
            return false;
        }
        std::string bytes = read_chunk();
        buffer_ = decoder_ ? decoder_->decode(bytes, !file_) : std::move(bytes);
        position_ = 0;
    }
    return true;
}

int TextFile::next_byte() {
    return refill() ? static_cast<unsigned char>(buffer_[position_++]) : EOF;
}

std::string TextFile::as_utf8(std::string bytes) const {
    constexpr std::string_view kMark = "\uFEFF";
    if (bytes.starts_with(kMark)) {
        bytes.erase(0, kMark.size());
    }
    if (is_utf8(bytes)) {
        return bytes;
    }
    if (legacy_ == Legacy::Windows1252) {
        return Decoder(kWindows1252).decode(bytes, true);
    }
    throw Error("this line is not valid UTF-8", "save the file with the encoding UTF-8",
                {name_, lines_read_});
}

std::optional<Line> TextFile::read_line() {
    constexpr int kEndOfFileMark = 0x1A;
    std::string text;
    int byte = next_byte();
    if (after_return_ && byte == '\n') {
        byte = next_byte();
    }
    if (byte == EOF) {
        return std::nullopt;
    }
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = next_byte()) {
        if (byte == kEndOfFileMark) {
            continue;
        }
        if (byte < ' ' && byte != '\t' && byte != '\f') {
            throw Error("this is not a text file: it holds control characters",
                        "save it as plain text", {name_, lines_read_ + 1});
        }
        // The ordinary bytes that follow are copied in the same step.
        const auto from = buffer_.begin() + static_cast<std::ptrdiff_t>(position_);
        const auto to =
            std::find_if(from, buffer_.end(), [](unsigned char other) { return other < ' '; });
        text += static_cast<char>(byte);
        text.append(from, to);
        position_ += to - from;
        if (text.size() > kLongestLine) {
            throw Error("this line is longer than the limit of 4 MB",
                        "check that it is the right file", {name_, lines_read_ + 1});
        }
    }
    after_return_ = byte == '\r';
    ++lines_read_;
    return Line{as_utf8(std::move(text)), lines_read_};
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
            throw Error(
                fmt::format("the file is larger than the limit of {} KB for this type of file",
                            most_bytes >> 10U),
                "check that it is the right file, or split it", {name_, line->number});
        }
    }
    return text;
}

}  // namespace gridpress
