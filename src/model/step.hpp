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

    std::vector<Candidate> placed;
    std::vector<Candidate> struck;
    Cells ships;
    Cells water;

    /// How many cells a hidden single could fill just before this step.
    int open_moves = 0;
};

/// The steps that a person could take, easiest first, as far as they lead.
struct Path {
    std::vector<Step> steps;
    /// `Beyond` for a ladder that stalled.
    Reach needs{Rung::None, FleetRung::None};
};

}  // namespace gridpress
