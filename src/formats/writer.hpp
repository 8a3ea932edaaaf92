#pragma once

#include <string>
#include <string_view>

#include "core/strings.hpp"
#include "formats/record.hpp"

namespace gridpress {

/// Turns a stream of puzzles into the text of one file, a piece at a time.
class PuzzleWriter {
public:
    /// Throws for a name that is not among `format_names()`.
    explicit PuzzleWriter(std::string_view format);
    static Strings format_names();
    /// Returns the format that a file's extension suggests, or `records` for an unknown extension.
    static std::string format_for(std::string_view extension);

    /// Returns the text for the next puzzle. Throws an Error for a puzzle that the format cannot
    /// hold. Records and CSV also say where it was printed, if the notes do.
    std::string add(const Puzzle& puzzle, const RecordNotes& notes = {});
    /// Returns the text that ends the file.
    [[nodiscard]] std::string finish() const;

private:
    std::size_t format_ = 0;
    bool started_ = false;
};

}  // namespace gridpress
