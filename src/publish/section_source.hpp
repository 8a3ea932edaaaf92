#pragma once

#include <algorithm>

#include "publish/puzzle_provider.hpp"
#include "publish/sources.hpp"

namespace gridpress {

/// Where a section's puzzles come from. A file is read, proved and graded once, here.
class Source {
public:
    Source(Section section, PuzzleProvider& provider);

    [[nodiscard]] const Section& section() const { return section_; }
    [[nodiscard]] int count() const { return count_; }
    /// Only a section whose puzzles are dealt may be given another count.
    void set_count(int count) { count_ = count; }
    /// How many recipes take turns. A section that has no list has one.
    [[nodiscard]] int turn_count() const { return std::max(1, static_cast<int>(turns_.size())); }
    /// Two puzzles of the section are in one group if they are dealt for the same recipe.
    [[nodiscard]] int group_of(int index) const;
    /// The request for the section's puzzle number `index`, to which the caller adds the slot.
    [[nodiscard]] PuzzleRequest request(int index, Seed seed) const;
    /// A puzzle of the sort that it gives, for trying a layout before the rest are dealt.
    [[nodiscard]] Puzzle sample(int index) const;
    /// The puzzles of a file or a reprint, or the starters. Empty for dealt puzzles.
    [[nodiscard]] const std::vector<Imported>& puzzles() const { return *puzzles_; }
    /// What messages call a file or a reprint.
    [[nodiscard]] std::string name() const;

private:
    /// One recipe for dealt puzzles.
    struct Turn {
        std::shared_ptr<const StatedRecipe> stated;
        /// The request, without the seed.
        std::string request;
        /// The first turn that has the same request.
        int group = 0;
        mutable std::optional<Puzzle> sample;
    };

    void add_turn(const RecipeRequest& request, const Job& job);

    Section section_;
    const Levels& levels_;
    DealMemo* memo_;
    /// Empty unless the puzzles are dealt.
    std::vector<Turn> turns_;
    std::shared_ptr<const std::vector<Imported>> puzzles_;
    int count_ = 0;
};

}  // namespace gridpress
