#include "publish/book/level_scale.hpp"

#include <iterator>

namespace gridpress {
namespace {

/// The children's levels need the same techniques as `easy`, but come before it.
int rank_of(const Puzzle& puzzle) {
    if (puzzle.level == "starter") {
        return -2;
    }
    return puzzle.level == "gentle" ? -1 : level_marks(puzzle);
}

}  // namespace

LevelScale::LevelScale(const std::vector<Chapter>& chapters) {
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            ranks_.insert(rank_of(styled.puzzle));
        }
    }
}

int LevelScale::marks(const Puzzle& puzzle) const {
    const auto end = ranks_.upper_bound(rank_of(puzzle));
    return most_marks() == 0 ? 0 : static_cast<int>(std::distance(ranks_.begin(), end));
}

int LevelScale::most_marks() const {
    return ranks_.size() < 2 ? 0 : static_cast<int>(ranks_.size());
}

}  // namespace gridpress
