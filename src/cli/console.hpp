#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <ostream>

#include "formats/writer.hpp"
#include "output/whole_file.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// Data goes to one stream, messages to the other.
class Console : public Reporter {
public:
    Console(std::ostream& data, std::ostream& messages, bool is_terminal)
        : data_(data), messages_(messages), is_terminal_(is_terminal) {}

    /// Throws if the data cannot be written.
    void print(std::string_view text);
    void flush();
    void report(const Diagnostic& diagnostic) override;
    /// On a terminal only, and only once the work has turned out to be long.
    void progress(const std::string& stage, std::size_t done, std::size_t total) override;
    /// A closing line, if a progress bar was shown.
    void sum_up(const std::string& message);
    [[nodiscard]] double seconds() const;

private:
    using Clock = std::chrono::steady_clock;
    void clear_bar();

    std::ostream& data_;
    std::ostream& messages_;
    bool is_terminal_;
    std::mutex guard_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point last_drawn_ = started_;
    bool bar_is_up_ = false;
    bool bar_was_shown_ = false;
};

/// Where a command's puzzles go: standard output, or a file that appears only when it is whole.
class PuzzleOutput {
public:
    /// An empty `format` is taken from the file's extension. A name that holds `{n}` gives each
    /// puzzle a file of its own, numbered from 1.
    PuzzleOutput(Console& console, const std::filesystem::path& file, const std::string& format);

    void add(const Puzzle& puzzle, const RecordNotes& notes = {});
    void finish();

private:
    void write(std::string_view text);

    Console& console_;
    PuzzleWriter writer_;
    std::optional<WholeFile> file_;
    std::string numbered_name_;
    std::int64_t count_ = 0;
};

}  // namespace gridpress
