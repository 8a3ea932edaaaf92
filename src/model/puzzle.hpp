#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "core/topology.hpp"
#include "model/grade.hpp"

namespace gridpress {

/// A number beside a line. One that is not shown has no value, which is not 0.
using Clue = std::optional<int>;

/// One clue for each row and each column.
struct LineClues {
    std::vector<Clue> rows;
    std::vector<Clue> columns;

    static LineClues hidden(int size) { return {std::vector<Clue>(size), std::vector<Clue>(size)}; }
    Clue& operator[](HouseName line) {
        return (line.type == HouseType::Row ? rows : columns)[line.index];
    }
    const Clue& operator[](HouseName line) const {
        return (line.type == HouseType::Row ? rows : columns)[line.index];
    }
    [[nodiscard]] int shown() const;
    bool operator==(const LineClues&) const = default;
};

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

struct Fleet {
    /// Longest first.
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

/// Its digits differ, and add up to its sum.
struct Cage {
    int sum = 0;
    Cells cells;
    auto operator<=>(const Cage&) const = default;
};

/// How many digits are seen from the ends of each line.
struct Views {
    /// From the left and the top.
    LineClues near;
    /// From the right and the bottom.
    LineClues far;
    bool operator==(const Views&) const = default;
};

/// Everything that a solver fills in.
struct Solution {
    Grid digits;
    CellSet ships;
    bool operator==(const Solution&) const = default;
};

/// A puzzle's record (docs/formats.md). Only the kind knows what its clues mean.
struct Puzzle {
    std::string kind;
    int size = 0;
    Grid givens;
    std::optional<LineClues> sums;
    std::optional<Fleet> fleet;
    /// Each cell's region, from 1. Empty where there are boxes.
    Grid regions;
    std::vector<Cage> cages;
    /// From bulb to tip.
    std::vector<Cells> thermos;
    /// The circle, then the shaft.
    std::vector<Cells> arrows;
    std::optional<Views> views;

    /// Empty when not known.
    Grid solution;
    std::string level;
    std::optional<Grade> grade;
    std::string family;

    [[nodiscard]] bool has_digits() const { return !givens.empty(); }
    [[nodiscard]] bool has_solution() const {
        return solution.size() == givens.size() && (!fleet || fleet->solution);
    }
    /// Its thermos, arrows, views, or the counts of a fleet that lists its digits.
    [[nodiscard]] int clue_count() const;
    void set_solution(const Solution& found);
    /// False if any part of a solution that the record holds differs from `found`.
    [[nodiscard]] bool agrees_with(const Solution& found) const;
    bool operator==(const Puzzle&) const = default;
};

/// The fields of a record that hold clues.
enum class Field { Givens, Sums, Fleet, ShipDigits, Regions, Cages, Thermos, Arrows, Views };
using Fields = SmallSet;

constexpr Fields fields(std::initializer_list<Field> list) {
    Fields set;
    for (const Field field : list) {
        set.insert(static_cast<int>(field));
    }
    return set;
}
Fields fields_of(const Puzzle& puzzle);
std::string_view field_name(Field field);

enum class Status { Unique, Multiple, None, Unproven };

/// What a search for solutions found.
struct Verdict {
    /// Counted up to the cap that was asked for.
    int count = 0;
    /// The first two at most.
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
