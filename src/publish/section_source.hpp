#pragma once

#include "publish/puzzle_provider.hpp"
#include "publish/sources.hpp"

namespace gridpress {

/// Where a section's puzzles come from. A file is read, proved and graded once, here.
class Source {
public:
    Source(Section section, PuzzleProvider& provider);

    [[nodiscard]] const Section& section() const { return section_; }
    [[nodiscard]] int count() const { return count_; }
    /// The order for the section's puzzle number `index`, to which the caller adds the slot.
    [[nodiscard]] PuzzleRequest request(int index, Seed seed) const;
    /// A puzzle of the sort that it gives, for trying a layout before the rest are dealt.
    [[nodiscard]] Puzzle sample(int index) const;
    /// The puzzles of a file or a reprint, or the starters. Empty for dealt puzzles.
    [[nodiscard]] const std::vector<Imported>& puzzles() const { return *puzzles_; }
    /// What messages call a file or a reprint.
    [[nodiscard]] std::string name() const;

private:
    Section section_;
    const Levels& levels_;
    std::shared_ptr<const StatedRecipe> stated_;
    /// The request for dealt puzzles, without the seed.
    std::string request_;
    std::shared_ptr<const std::vector<Imported>> puzzles_;
    mutable std::optional<Puzzle> sample_;
    int count_ = 0;
};

}  // namespace gridpress
