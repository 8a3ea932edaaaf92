#pragma once

#include "core/budget.hpp"
#include "model/recipe.hpp"

namespace gridpress {

/// How far a recipe's rungs get with a puzzle.
struct SolveProgress {
    Reach needs;
    /// The cells that are left open. Empty when they finish it.
    CellSet stuck;
};

/// Makes the small changes by which a puzzle becomes easier or harder.
class DifficultyTuner {
public:
    virtual ~DifficultyTuner() = default;

    virtual SolveProgress try_solving(const Puzzle& puzzle) = 0;
    virtual void ease(Puzzle& puzzle, const CellSet& stuck) = 0;
    virtual void harden(Puzzle& puzzle) = 0;
    /// Whether a puzzle that needs the right rungs is all else that is wanted.
    virtual bool is_ready(const Puzzle& puzzle) = 0;
};

/// Brings a puzzle to a level when its clues cannot simply be dug out. It eases the puzzle until
/// the recipe's rungs finish it, then keeps each hardening that they still finish, until the puzzle
/// needs them. Returns false if that takes too long.
bool tune(Puzzle& puzzle, DifficultyTuner& tuner, const Recipe& recipe, Budget& budget);

}  // namespace gridpress
