#pragma once

#include <cstdio>
#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "input/encoding.hpp"

namespace gridpress {

/// Says how to treat bytes that are not UTF-8.
enum class Legacy {
    /// Use this for printed text in any language, where a wrong guess would be a misprint.
    Refuse,
    Windows1252,
};

struct Line {
    std::string text;
    int number = 0;
};

/// Reads a text file a line at a time, as UTF-8, however it was saved: with a byte order mark,
/// as UTF-16, or with any system's line ends.
class TextFile {
public:
    /// `-` is standard input.
    TextFile(const std::filesystem::path& path, Legacy legacy);
    /// Text that is already in memory, under the name that messages should use.
    TextFile(std::string name, std::string bytes, Legacy legacy);

    [[nodiscard]] const std::string& name() const { return name_; }
    std::optional<Line> next();
    /// Returns up to `count` of the next lines, and leaves them to be read again.
    const std::deque<Line>& peek(std::size_t count);
    /// Returns the rest of the file. Throws an Error if that is more than `most_bytes`.
    std::string rest(std::size_t most_bytes);

private:
    struct Closer {
        void operator()(std::FILE* file) const;
    };

    void start(std::string bytes);
    std::string read_chunk();
    bool refill();
    int next_byte();
    std::optional<Line> read_line();
    [[nodiscard]] std::string as_utf8(std::string bytes) const;

    std::string name_;
    Legacy legacy_;
    std::unique_ptr<std::FILE, Closer> file_;
    std::string buffer_;
    std::size_t position_ = 0;
    /// Null unless the file is UTF-16 or UTF-32.
    std::unique_ptr<Decoder> decoder_;
    bool after_return_ = false;
    int lines_read_ = 0;
    std::deque<Line> ahead_;
};

/// No-break and other odd spaces become ordinary ones; invisible marks are removed.
std::string with_plain_spaces(std::string text);

}  // namespace gridpress
