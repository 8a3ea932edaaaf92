#pragma once

#include "publish/destination.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// A section with its puzzles, in the order of the book.
struct Chapter {
    const Section* section = nullptr;
    std::vector<Shown> puzzles;
    int first_number = 1;
};

/// The interior and any cover, for each edition.
void make_book(Destinations& destinations, Supply& supply);

}  // namespace gridpress
