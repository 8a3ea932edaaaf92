#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Both ends included.
template <typename T>
struct Range {
    T least{};
    T most{};

    [[nodiscard]] bool contains(T value) const { return least <= value && value <= most; }
    bool operator==(const Range&) const = default;
};

enum class Symmetry { None, HalfTurn, Mirror, Diagonal };

Symmetry parse_symmetry(std::string_view name);
/// "27" or "22-25".
Range<int> parse_range(std::string_view text);
std::string range_text(Range<int> range);

/// As a count of one rule's clues, this asks for every clue that is true of the solution.
constexpr Range<int> kEveryClue{-1, -1};

/// A picture that fixes which cells are givens.
struct Pattern {
    std::string name;
    int size = 0;
    CellSet cells;

    /// `#` for a given and `.` for an empty cell, row by row. Catalogues store it.
    [[nodiscard]] std::string text() const;
};

/// Where a hidden word may lie.
enum class WordLine { Any, Row, Diagonal };

/// The efforts that a level's puzzles may have.
struct EffortBand {
    double least = 0;
    std::optional<double> most;
    /// A shipped band was measured for its level as shipped, so it goes when that is changed. One
    /// that a user wrote stays.
    bool is_shipped = false;

    [[nodiscard]] bool contains(double effort) const {
        return effort >= least && effort <= most.value_or(effort);
    }
    bool operator==(const EffortBand&) const = default;
};

/// "4.5-7", "4.5+" for no upper end, or "any".
EffortBand parse_effort(std::string_view text);
std::string effort_text(const EffortBand& band);

/// All that a dealt puzzle must satisfy. A level is a named recipe.
struct Recipe {
    std::string kind;
    int size = 9;
    /// For a kind whose grids overlap in whatever way a job says.
    Arrangement grids;
    /// Empty when the puzzle is to be labelled by what it turns out to need.
    std::string level;
    Range<int> givens;
    Symmetry symmetry = Symmetry::None;
    /// Up to `Beyond` asks only for one solution, as a generator that counts clues does.
    Range<Rung> rungs{Rung::HiddenSingles, Rung::Chains};
    /// A technique that the solution path must use.
    std::string technique;
    std::optional<int> sums;
    std::optional<Range<int>> reveals;
    Range<FleetRung> fleet_rungs{FleetRung::Counts, FleetRung::Fleet};
    /// The number of clues, as `Puzzle::clue_count` counts them.
    std::optional<Range<int>> clues;
    /// The number of one rule's clues, by the rule's name. `clues`, if set, goes before it.
    std::map<std::string, Range<int>> clues_by_rule;
    /// The most cells in one clue of a rule, by the rule's name. It goes before `longest`.
    std::map<std::string, int> longest_by_rule;
    /// The most cells in one clue.
    std::optional<int> longest;
    /// If there are any, the only techniques that are allowed on their rungs, sorted.
    Strings techniques;
    EffortBand effort;
    /// The symmetry of cages, regions and lines.
    Symmetry shape_symmetry = Symmetry::HalfTurn;
    std::optional<Pattern> pattern;
    bool shades_givens = false;
    /// The letters of the word to hide, in order. It is empty if there is none.
    Strings word;
    WordLine word_line = WordLine::Any;

    /// Whether a graded puzzle is all that the recipe asks for.
    [[nodiscard]] bool met_by(const Puzzle& puzzle) const;
    /// Differs whenever the recipes do. Catalogues store it, so its form may never change.
    [[nodiscard]] std::string key() const;
    /// "hard 9x9 sandwich", for messages.
    [[nodiscard]] std::string description() const;
};

}  // namespace gridpress
