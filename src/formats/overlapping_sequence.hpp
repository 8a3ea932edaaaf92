#pragma once

#include "formats/reading.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {

/// Holds each puzzle of overlapping grids back, since a full grid that follows it is its solution.
class OverlappingSequence {
public:
    OverlappingSequence(Reading& reading, std::string_view format)
        : reading_(reading), format_(format) {}

    void add(const Puzzle& puzzle, int line) {
        const bool is_full = filled_count(puzzle.givens) == cells_in(puzzle.grids, puzzle.size);
        if (held_ && held_->solution.empty() && is_full) {
            held_->solution = puzzle.givens;
            return;
        }
        flush();
        held_ = puzzle;
        held_line_ = line;
    }

    /// Passes on the puzzle that is held back.
    void flush() {
        if (held_) {
            reading_.add(*held_, held_line_, format_);
            held_.reset();
        }
    }

private:
    Reading& reading_;
    std::string_view format_;
    std::optional<Puzzle> held_;
    int held_line_ = 0;
};

}  // namespace gridpress
