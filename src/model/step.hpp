#pragma once

#include <string_view>
#include <vector>

#include "core/topology.hpp"
#include "model/grade.hpp"

namespace gridpress {

/// A named way to make progress. It belongs to one of the two ladders.
struct Technique {
    std::string_view name;
    Rung rung = Rung::None;
    /// Its least rating on the Explainer's scale.
    double rating = 0;
    FleetRung fleet_rung = FleetRung::None;
    /// The technique that it is a special case of. A wording that has no sentence for this one
    /// uses the sentence of that.
    std::string_view broader;
};

struct Candidate {
    Cell cell = 0;
    Digit digit = 0;
    bool operator==(const Candidate&) const = default;
};

/// One deduction: the reason, in the terms that its sentence needs, and what follows from it.
struct Step {
    Technique technique;
    /// Picks one of a technique's sentences, when it has several.
    std::string_view variant;
    std::vector<HouseName> houses;
    /// The houses that the conclusion falls in, where those differ.
    std::vector<HouseName> covers;
    Cells cells;
    DigitSet digits;
    /// A chain's candidates, joined by strong and weak links in turn.
    std::vector<Candidate> chain;
    /// The clue that was read, and a length that follows from it.
    int clue = 0;
    int length = 0;
    /// The digits of the listed ship that it is about.
    std::vector<Digit> ship;
    /// How many possibilities the reason asks the reader to weigh. It is 0 if no clue was read.
    int cases = 0;
    /// Those possibilities, where they are lists of digits that the sentence names.
    std::vector<std::vector<Digit>> possibilities;
    /// Further numbers that the sentence needs, by the names of their placeholders.
    std::vector<std::pair<std::string_view, int>> facts;
    /// The possibilities, where they are places: of a ship, or of a line's two ends of a sum.
    std::vector<Cells> places;
    /// Further cells and digits that the sentence needs, by the names of their placeholders.
    std::vector<std::pair<std::string_view, Cells>> named_cells;
    std::vector<std::pair<std::string_view, DigitSet>> named_digits;

    std::vector<Candidate> placed;
    std::vector<Candidate> struck;
    Cells ships;
    Cells water;

    /// Where several grids overlap, the one that it is taken in, from 1. Otherwise 0.
    int grid = 0;
    /// How many cells a hidden single could fill just before this step.
    int open_moves = 0;
    /// The candidates that earlier steps must have struck for the reason to hold. Those that a
    /// written digit rules out are not listed. Only a path for a reader has them.
    std::vector<Candidate> relies_on;
};

/// The steps that a person could take, easiest first, as far as they lead.
struct Path {
    std::vector<Step> steps;
    /// `Beyond` for a ladder that stalled.
    Reach needs{Rung::None, FleetRung::None};
};

}  // namespace gridpress
