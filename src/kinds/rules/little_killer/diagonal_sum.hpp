#pragma once

#include "engine/constraint.hpp"
#include "model/clue.hpp"

/// The arguments about a diagonal whose digits add up to a number, and may repeat.
namespace gridpress {

constexpr Technique kDiagonalLimit{"diagonal-limit", Rung::HiddenSingles, 1.9};
constexpr Technique kDiagonalPair{"diagonal-pair", Rung::NakedSingles, 2.4};
constexpr Technique kDiagonalFillings{"diagonal-fillings", Rung::Subsets, 3.0};

class DiagonalSum : public Constraint {
public:
    DiagonalSum(Technique technique, const Clue& clue)
        : Constraint(technique, clue.cells), total_(clue.value.value_or(0)) {}

protected:
    [[nodiscard]] int total() const { return total_; }

private:
    int total_;
};

/// A cell can be no more than the others leave at their least, and no less than they leave at
/// their most. With one cell open, that is its digit.
class DiagonalLimit : public DiagonalSum {
public:
    explicit DiagonalLimit(const Clue& clue) : DiagonalSum(kDiagonalLimit, clue) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override;
    void describe(const Board& board, Step& step) const override;
};

/// Two cells are open, and there are only a few ways for them to make up the rest.
class DiagonalPair : public DiagonalSum {
public:
    explicit DiagonalPair(const Clue& clue) : DiagonalSum(kDiagonalPair, clue) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;

private:
    struct Ways {
        std::array<std::size_t, 2> positions{};
        int rest = 0;
        /// The digits that the first of the two cells has in those ways.
        DigitSet first;
    };

    /// Nothing, unless the argument applies.
    [[nodiscard]] std::optional<Ways> ways(const Board& board) const;
};

/// Weighs every filling whose digits differ within each box.
class DiagonalFillings : public DiagonalSum {
public:
    DiagonalFillings(const Clue& clue, const Topology& topology);

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;

private:
    /// The diagonal, cut into short stretches that each lie in one box.
    std::vector<Cells> stretches_;
};

}  // namespace gridpress
