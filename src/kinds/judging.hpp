#pragma once

#include <span>
#include <string>

#include "model/figure.hpp"
#include "model/levels.hpp"
#include "model/step.hpp"

namespace gridpress {

/// Solutions are counted up to this many when a puzzle turns out to have several.
constexpr int kSolutionCap = 100;

/// What `check` finds out about one puzzle.
struct Judgement {
    /// The puzzle, with its solution worked out afresh and, if asked, its grade, level and family.
    Puzzle puzzle;
    Verdict verdict;
    /// What an editor needs to know, when the puzzle is not sound. Empty when it is.
    std::string fault;
};

enum class Grading { Skip, Full };

/// Throws for a record that is not a puzzle of its kind at all. `proof` spares it the search.
Judgement judge(Puzzle puzzle, const Levels& levels, Grading grading,
                std::optional<Verdict> proof = {});

/// Fills in `proofs` for the classic 9x9 puzzles that have one solution. Searching many at once
/// keeps the processor's vector lanes full, which a long list of puzzles gains from.
void prove_together(std::span<const Puzzle> puzzles, std::span<std::optional<Verdict>> proofs);

/// A finished grid has one solution, but leaves a reader nothing to do.
bool is_filled_in(const Puzzle& puzzle);

/// The puzzle must be known to have one solution.
Grade grade_of(const Puzzle& puzzle);
/// The path that a reader is shown, which has only the strikes that lead to a digit.
Path path_of(const Puzzle& puzzle, Reach reach = {});
Figure figure_of(const Puzzle& puzzle, Role role);
/// The candidates that the givens leave in each empty cell.
std::vector<PencilMarks> pencil_marks_of(const Puzzle& puzzle);

/// Throws unless the plain solver finds the stored solution and no other.
void confirm(const Puzzle& puzzle);

}  // namespace gridpress
