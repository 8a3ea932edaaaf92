#pragma once

#include <string>
#include <vector>

#include "model/puzzle.hpp"

namespace gridpress {

/// Takes the puzzles of a file, to explain why they have several solutions if they are the grids
/// of a samurai whose shared boxes were too bare for the reader to be sure of that.
class SamuraiSuspicion {
public:
    void add(const Puzzle& puzzle);
    /// It is empty unless the first five puzzles fit together.
    [[nodiscard]] std::string advice() const;

private:
    std::vector<Puzzle> first_;
};

}  // namespace gridpress
