#pragma once

#include "publish/book/running_order.hpp"
#include "publish/destination.hpp"

namespace gridpress {

/// A section with its puzzles, in the order of the book.
struct Chapter {
    const Section* section = nullptr;
    std::vector<StyledPuzzle> puzzles;
    int first_number = 1;

    /// Whether its puzzles differ in their rules, so that one title cannot name them all.
    [[nodiscard]] bool is_mixed() const;
};

/// Whether two puzzles have the same kind, size and rules.
bool have_same_rules(const Puzzle& one, const Puzzle& other);

/// Tries each destination's layout, then deals the book.
std::vector<NumberedPuzzle> generate_book(Destinations& destinations, PuzzleProvider& provider);

/// The interior and any cover. The reporter hears of any pages that pad the book.
void compose_book(const std::vector<NumberedPuzzle>& puzzles, Edition& edition, Reporter& reporter);

/// Lays out the whole interior, and draws only the page of this number, from 1.
Page draw_book_page(const std::vector<NumberedPuzzle>& puzzles, Edition& edition, int number);
Error no_such_page(int number, int count);

}  // namespace gridpress
