#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// A puzzle whose solution a panel carries.
struct SolvedPuzzle {
    /// The date and the number of the paper that had the puzzle. The number is 0 if it had none.
    Date date;
    int number = 0;
    /// "12B".
    std::string label;
    StyledPuzzle styled;
};

using Solutions = std::vector<SolvedPuzzle>;

/// An issue as one edition prints it.
struct Paper {
    Date date;
    int number = 0;
    bool restarts_numbers = false;
    std::vector<StyledPuzzle> puzzles;

    [[nodiscard]] std::string label_of(std::size_t index) const;
    [[nodiscard]] SolvedPuzzle solution_of(std::size_t index) const;
    /// Those of all its puzzles but the prizes, whose solutions are held back.
    [[nodiscard]] Solutions ordinary_solutions() const;
};

}  // namespace gridpress
