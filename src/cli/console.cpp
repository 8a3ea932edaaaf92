#include "cli/console.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

void require_written(const std::ostream& stream) {
    if (!stream) {
        throw Error("the output cannot be written", "check that the disk is not full");
    }
}

}  // namespace

void Console::clear_bar() {
    if (std::exchange(bar_is_up_, false)) {
        messages_ << "\r\033[K" << std::flush;
    }
}

void Console::print(std::string_view text) {
    const std::scoped_lock lock(guard_);
    clear_bar();
    require_written(data_ << text);
}

void Console::flush() {
    const std::scoped_lock lock(guard_);
    clear_bar();
    require_written(data_.flush());
}

void Console::report(const Diagnostic& diagnostic) {
    const std::scoped_lock lock(guard_);
    clear_bar();
    data_.flush();
    messages_ << diagnostic.text() << '\n' << std::flush;
}

void Console::progress(const std::string& stage, std::size_t done, std::size_t total) {
    constexpr std::size_t kWidth = 30;
    constexpr std::chrono::milliseconds kInterval(100);
    if (!is_terminal_) {
        return;
    }
    const std::scoped_lock lock(guard_);
    if (Clock::now() - last_drawn_ < kInterval) {
        return;
    }
    last_drawn_ = Clock::now();
    data_.flush();
    if (total == 0) {
        messages_ << fmt::format("\r\033[K{} {}", stage, done) << std::flush;
    } else {
        messages_ << fmt::format("\r\033[K{:<12} [{:<{}}] {}/{}", stage,
                                 std::string(done * kWidth / total, '#'), kWidth, done, total)
                  << std::flush;
    }
    bar_is_up_ = bar_was_shown_ = true;
}

void Console::sum_up(const std::string& message) {
    if (bar_was_shown_) {
        note(fmt::format("{} in {:.1f} s", message, seconds()));
    }
}

double Console::seconds() const {
    return std::chrono::duration<double>(Clock::now() - started_).count();
}

PuzzleOutput::PuzzleOutput(Console& console, const std::filesystem::path& file,
                           const std::string& format)
    : console_(console),
      writer_(format.empty() ? PuzzleWriter::format_for(file.extension().string()) : format) {
    if (file.string().find("{n}") != std::string::npos) {
        numbered_name_ = file.string();
    } else if (!file.empty() && file != "-") {
        file_.emplace(file);
    }
}

void PuzzleOutput::add(const Puzzle& puzzle, const RecordNotes& notes) {
    if (numbered_name_.empty()) {
        return write(writer_.add(puzzle, notes));
    }
    PuzzleWriter writer = writer_;
    const std::string text = writer.add(puzzle, notes);
    write_file(replaced(numbered_name_, "{n}", std::to_string(++count_)), text + writer.finish());
}

void PuzzleOutput::write(std::string_view text) {
    if (file_) {
        file_->write(text);
    } else {
        console_.print(text);
    }
}

void PuzzleOutput::finish() {
    write(writer_.finish());
    if (file_) {
        file_->keep();
    }
}

}  // namespace gridpress
