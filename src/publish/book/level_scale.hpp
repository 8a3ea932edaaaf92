#pragma once

#include "publish/book/book.hpp"

namespace gridpress {

/// Says how many of its level marks a puzzle has, out of as many as its book has levels.
class LevelScale {
public:
    explicit LevelScale(const std::vector<Chapter>& chapters);

    /// Both are 0 in a book of one level, where marks would say nothing.
    [[nodiscard]] int marks(const Puzzle& puzzle) const;
    [[nodiscard]] int most_marks() const;

private:
    std::set<int> ranks_;
};

}  // namespace gridpress
