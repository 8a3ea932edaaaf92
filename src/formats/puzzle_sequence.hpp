#pragma once

#include <deque>

#include "formats/reading.hpp"

namespace gridpress {

/// Holds each puzzle of a text back until the next grid is known, since that grid may be its
/// solution or a game in progress.
class PuzzleSequence {
public:
    explicit PuzzleSequence(Reading& reading) : reading_(reading) {}

    /// Takes a title, a comment or a puzzle's own line, any of which may say what a grid is.
    void note_label(Line label);
    void add(const Puzzle& puzzle, int line, std::string_view format);
    /// Passes on the puzzle that is held back.
    void flush();

private:
    /// The last label at or above the line, unless an earlier grid has taken it.
    std::string take_label(int line);
    bool belongs_to_held(const Puzzle& grid, int line, std::string_view format,
                         const std::string& label);

    Reading& reading_;
    std::deque<Line> labels_;
    Puzzle held_;
    /// It is 0 while no puzzle is held.
    int held_line_ = 0;
    std::string_view held_format_;
    std::string held_label_;
};

}  // namespace gridpress
