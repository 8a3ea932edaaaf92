#pragma once

#include "engine/constraint.hpp"
#include "kinds/rules/sandwich/sandwich_ways.hpp"

namespace gridpress {

constexpr Technique kSandwichSum{"sandwich-sum", Rung::HiddenSingles, 2.0};

/// The cells of a solved line that lie between its 1 and its highest digit.
Cells sandwiched_cells(const Grid& solution, HouseName line, int size);

/// The digits between a line's 1 and its highest digit add up to a sum.
class SandwichSum : public Constraint {
public:
    /// Where the 1 and the highest digit stand, in either order, and the digits between them.
    struct Way {
        SmallSet ends;
        DigitSet filling;
        bool operator==(const Way&) const = default;
    };

    SandwichSum(HouseName line, int sum, int size);

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;
    /// The ways in which each cell has a candidate on its side of the ends.
    [[nodiscard]] std::vector<Way> arrangements(const Board& board) const;

private:
    template <typename Visit>
    void each_way(const Board& board, Visit visit) const;

    HouseName line_;
    int sum_;
    int size_;
    const std::vector<SandwichWayBatch>* batches_;
};

}  // namespace gridpress
