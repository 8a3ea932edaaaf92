#pragma once

#include "publish/section_source.hpp"

namespace gridpress {

struct NumberedPuzzle {
    Puzzle puzzle;
    /// Its section's position in the job.
    std::size_t section = 0;
};

/// A book's puzzles from No. 1 on. Those on record are kept, and keep their order. What is added to
/// a locked book comes after all its sections. Throws if a locked puzzle or number would change.
std::vector<NumberedPuzzle> deal_book(const std::vector<Source>& sources, PuzzleProvider& provider);

/// Returns how many puzzles each section had at the last build. It is 0 unless they were dealt.
std::vector<int> recorded_counts(const std::vector<Source>& sources, PuzzleProvider& provider);

}  // namespace gridpress
