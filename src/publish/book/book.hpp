#pragma once

#include "publish/book/running_order.hpp"
#include "publish/destination.hpp"

namespace gridpress {

/// A section with its puzzles, in the order of the book.
struct Chapter {
    const Section* section = nullptr;
    std::vector<StyledPuzzle> puzzles;
    int first_number = 1;
};

/// Tries each destination's layout, then deals the book.
std::vector<NumberedPuzzle> generate_book(Destinations& destinations, PuzzleProvider& provider);

/// The interior and any cover.
void compose_book(const std::vector<NumberedPuzzle>& puzzles, Edition& edition);

}  // namespace gridpress
