#pragma once

#include "engine/constraint.hpp"

/// The arguments about a line whose digits form a run.
namespace gridpress {

constexpr Technique kRenbanRepeat{"renban-repeat", Rung::HiddenSingles, 1.5};
constexpr Technique kRenbanRuns{"renban-runs", Rung::HiddenSingles, 1.9};
constexpr Technique kRenbanNeeds{"renban-needs", Rung::NakedSingles, 2.4};
constexpr Technique kRenbanFillings{"renban-fillings", Rung::Subsets, 3.0};

/// A digit that is known in one cell of the line is in no other.
class RenbanRepeat : public Constraint {
public:
    explicit RenbanRepeat(const Cells& cells) : Constraint(kRenbanRepeat, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;
};

/// When only a few runs are left, a digit that is in none of them is off the line.
class RenbanRuns : public Constraint {
public:
    explicit RenbanRuns(const Cells& cells) : Constraint(kRenbanRuns, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;
};

/// A digit that is in every run is on the line, and so in no cell that sees all its places there.
class RenbanNeeds : public Constraint {
public:
    explicit RenbanNeeds(const Cells& cells) : Constraint(kRenbanNeeds, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    [[nodiscard]] DigitSet needed(const Board& board) const override;
    void describe(const Board& board, Step& step) const override;
};

/// Tries every order of every run.
class RenbanFillings : public Constraint {
public:
    explicit RenbanFillings(const Cells& cells) : Constraint(kRenbanFillings, cells) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;
};

}  // namespace gridpress
