#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/grid.hpp"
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

    [[nodiscard]] int reveal_count() const;
    bool operator==(const Fleet&) const = default;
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

    /// Empty when not known.
    Grid solution;
    std::string level;
    std::optional<Grade> grade;
    std::string family;

    void set_solution(const Solution& found);
    /// False if any part of a solution that the record holds differs from `found`.
    [[nodiscard]] bool agrees_with(const Solution& found) const;
    bool operator==(const Puzzle&) const = default;
};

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
/// The clues alone, as one text that differs whenever they do.
std::string clue_text(const Puzzle& puzzle);
/// Identifies these exact clues.
std::string puzzle_id(const Puzzle& puzzle);

}  // namespace gridpress
