#pragma once

#include "publish/edition.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// A section with its puzzles, in the order of the book.
struct Chapter {
    const Section* section = nullptr;
    std::vector<Shown> puzzles;
    int first_number = 1;
};

void make_book(const BookSpec& book, Edition& edition, Supply& supply);

}  // namespace gridpress
