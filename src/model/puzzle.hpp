#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "core/topology.hpp"
#include "model/arrangement.hpp"
#include "model/clue.hpp"
#include "model/grade.hpp"
#include "model/kind_name.hpp"

namespace gridpress {

/// What a puzzle shows of one cell of its fleet. The values are the record's symbols.
enum class Reveal : char {
    Unknown = '.',
    Water = '~',
    Ship = '#',
    Submarine = 'o',
    LeftEnd = '<',
    RightEnd = '>',
    TopEnd = '^',
    BottomEnd = 'v',
    Middle = '+',
};

/// The ships are a second layer of the grid, beside the digits.
struct Fleet {
    /// The lengths of the ships, longest first.
    std::vector<int> lengths;
    LineClues counts;
    std::vector<Reveal> revealed;
    /// The ship cells, when known.
    std::optional<CellSet> solution;
    /// The digits that each ship lies on, read from either end. Empty unless the puzzle lists them.
    std::vector<std::vector<Digit>> digits;

    [[nodiscard]] CellSet revealed_cells() const;
    [[nodiscard]] int reveal_count() const { return revealed_cells().size(); }
    bool operator==(const Fleet&) const = default;
};

/// A word that the solution spells when letters stand in for its digits.
struct HiddenWord {
    std::string text;
    /// The letter for each digit, from 1.
    Strings letters;
    /// The cells that spell the word, in order.
    Cells cells;

    bool operator==(const HiddenWord&) const = default;
};

/// Everything that a solver fills in.
struct Solution {
    Grid digits;
    CellSet ships;
    bool operator==(const Solution&) const = default;
};

/// A puzzle's record (docs/formats.md). Only its rules know what its clues mean.
struct Puzzle {
    /// The names of its rules, joined by `+`.
    std::string kind;
    int size = 0;
    /// If there are several grids, `givens` and `solution` cover their extent, and hold 0 where
    /// there is no cell.
    Arrangement grids;
    Grid givens;
    /// Each cell's region, from 1. It is empty where there are boxes.
    Grid regions;
    Clues clues;
    /// The names of the clues that are shown everywhere that they would be true, sorted.
    Strings complete;
    std::optional<Fleet> fleet;

    /// It is empty when the solution is not known.
    Grid solution;
    std::string level;
    std::optional<Grade> grade;
    std::string family;
    /// The techniques that it was dealt to teach, sorted. Its path keeps to them on their rungs.
    Strings techniques;

    /// The name of the picture that the givens make, if they make one.
    std::string pattern;
    /// The givens are printed on a tint.
    bool shades_givens = false;
    std::optional<HiddenWord> word;

    [[nodiscard]] Extent extent() const { return extent_of(grids, size); }
    [[nodiscard]] bool is_classic() const { return kind == kClassic; }
    [[nodiscard]] bool has_digits() const { return !givens.empty(); }
    [[nodiscard]] bool has_solution() const {
        return solution.size() == givens.size() && (!fleet || fleet->solution);
    }
    [[nodiscard]] bool has_clue(std::string_view name) const;
    /// How many clues of this name show a value.
    [[nodiscard]] int values_shown(std::string_view name) const;
    /// The number that a level's `clues` limits: the counts of a fleet, or else all clues shown
    /// but sandwich sums and cages, which have keys of their own.
    [[nodiscard]] int clue_count() const;
    void set_solution(const Solution& found);
    /// False if any part of a solution that the record holds differs from `found`.
    [[nodiscard]] bool agrees_with(const Solution& found) const;
    bool operator==(const Puzzle&) const = default;
};

enum class Status { Unique, Multiple, None, Unproven };

/// What a search for solutions found.
struct Verdict {
    /// Solutions are counted up to the cap that was asked for.
    int count = 0;
    /// Only the first two are kept.
    std::vector<Solution> solutions;
    /// The search ran out of budget, so there may be more.
    bool cut_short = false;

    void add(Solution solution);
    [[nodiscard]] Status status() const;
};

/// The verdict on two puzzles that share a grid but no rules: one of digits, one of ships.
Verdict combined(const Verdict& digits, const Verdict& ships, int cap);

std::string_view status_name(Status status);
std::string reveals_text(const std::vector<Reveal>& revealed);
/// The same regions, numbered in the order of their first cells.
Grid renumbered(const Grid& regions);
/// A ship's digits read from the end that makes them least, so that equal ships are equal.
std::vector<Digit> from_lower_end(std::vector<Digit> digits);
/// The clues alone, as one text that differs whenever they do.
std::string clue_text(const Puzzle& puzzle);
/// Identifies these exact clues.
std::string puzzle_id(const Puzzle& puzzle);

}  // namespace gridpress
