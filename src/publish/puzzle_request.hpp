#pragma once

#include <functional>
#include <memory>

#include "config/requests.hpp"
#include "model/publication.hpp"

namespace gridpress {

using MakePuzzle = std::function<Puzzle(Seed)>;

/// A recipe, and how much of it the user stated.
struct StatedRecipe {
    Recipe recipe;
    Terms terms;
};

/// One place in a publication that needs a puzzle.
struct PuzzleRequest {
    enum class Origin {
        /// Its family must be new.
        Dealt,
        /// A variation of a puzzle that was dealt for this publication.
        Varied,
        /// From the user's starters or file. It may have run before, which draws a warning.
        Starter,
        File,
        /// It has run before, and is meant to.
        Reprint,
    };

    Origin origin = Origin::Dealt;
    std::string slot;
    /// What the user asked for, in terms that no release changes. While it stays the same, the
    /// recorded puzzle is kept.
    std::string key;
    /// Null unless the puzzle is dealt.
    std::shared_ptr<const StatedRecipe> stated;
    Seed seed = 0;
    /// Makes the puzzle from a seed. Called again with other seeds if the result repeats another.
    MakePuzzle make;
    /// What the build's report calls it; neighbours with one name are reported together.
    std::string name;
    /// Requests of one group get different solutions too, as far as the grid has enough.
    std::string group;
    SourceLocation place;
    /// The publication's entry that fills this place, or the rejected one that used to.
    std::optional<std::size_t> entry;

    /// There is one puzzle that it can be.
    [[nodiscard]] bool is_fixed() const {
        return origin == Origin::File || origin == Origin::Reprint;
    }
};

double effort_in(const Puzzle& puzzle);
/// Makes up to `tries` puzzles, and gives the first whose effort is close to `target`, or else the
/// closest.
MakePuzzle of_like_effort(MakePuzzle make, double target, int tries);
/// The same for the first whose effort is at least `least`, or else the hardest.
MakePuzzle at_least_as_hard(MakePuzzle make, double least, int tries);

}  // namespace gridpress
