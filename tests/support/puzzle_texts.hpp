#pragma once

#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "support/support.hpp"

/// Small files of puzzles, and what the reader makes of them.
namespace gridpress::test {

inline std::vector<Puzzle> read_with(const std::string& text, const ReadOptions& options = {}) {
    TextFile file("in", text, Legacy::Windows1252);
    std::vector<Puzzle> puzzles;
    read_puzzles(
        file, [&](const Puzzle& puzzle, const SourceLocation&) { puzzles.push_back(puzzle); },
        options);
    return puzzles;
}

/// The givens of every puzzle in the text, or else the message.
inline std::string outcome(const std::string& text, const ReadOptions& options = {}) {
    Strings givens;
    const std::string message = refusal([&] {
        for (const Puzzle& puzzle : read_with(text, options)) {
            givens.push_back(grid_text(puzzle.givens));
        }
    });
    return message.empty() ? joined(givens, " ") : message;
}

inline std::string easy_givens(int size = 9, int index = 0) {
    return grid_text(dealt("classic", "easy", size, index).givens);
}

inline std::string as_rows(const std::string& cells, std::size_t size,
                           const std::string& between = "") {
    std::string text;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        text += cells[cell] + (cell % size == size - 1 ? "\n" : between);
    }
    return text;
}

}  // namespace gridpress::test
