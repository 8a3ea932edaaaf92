#pragma once

#include <algorithm>

#include "engine/ladder.hpp"
#include "kinds/registry.hpp"

namespace gridpress::test {

/// A reader who has only the givens and the steps so far, and checks each new step against them.
class StepReader {
public:
    StepReader(const Puzzle& puzzle, const Grid& position)
        : rules_(kind_named(puzzle.kind).solver_rules(puzzle)),
          board_(*rules_.topology, position) {}

    [[nodiscard]] const Board& board() const { return board_; }
    void take(const Step& step) { board_.apply(step); }

    /// Whether a step's reason is true of what the reader knows.
    [[nodiscard]] bool can_follow(const Step& step) const {
        return step.cases > 0 ? follows_from_a_clue(step) : has_true_pattern(step);
    }

    /// Whether the rungs up to `highest` would fill any cell.
    [[nodiscard]] bool finds_digit_with(Rung highest) const {
        Board trial = board_;
        Budget uncounted(0);
        solve_fast(rules_, trial, highest, uncounted);
        return trial.open_cells() != board_.open_cells();
    }

private:
    /// A step of `cage-locked` that turns out to need no house is named as a plain reading.
    [[nodiscard]] static bool could_give(const Technique& technique, const Step& step) {
        return technique.name == step.technique.name ||
               (technique.name == "cage-locked" && step.technique.name == "cage-all-ways");
    }

    [[nodiscard]] bool follows_from_a_clue(const Step& step) const {
        return std::ranges::any_of(rules_.constraints, [&](const auto& clue) {
            if (!could_give(clue->technique(), step)) {
                return false;
            }
            if (!step.placed.empty()) {
                return clue->forced(board_) == step.placed.front();
            }
            const std::vector<Candidate> struck = ruled_out_by(board_, *clue);
            return std::ranges::all_of(step.struck, [&](Candidate one) {
                return std::ranges::count(struck, one) > 0 ||
                       !board_.candidates(one.cell).contains(one.digit);
            });
        });
    }

    [[nodiscard]] CellSet cells_of(const std::vector<HouseName>& names) const {
        CellSet cells;
        for (int house = 0; house < board_.topology().house_count(); ++house) {
            if (std::ranges::count(names, board_.topology().house(house).name) > 0) {
                cells |= board_.topology().house(house).set;
            }
        }
        return cells;
    }

    [[nodiscard]] CellSet places(const std::vector<HouseName>& houses, DigitSet digits) const {
        CellSet cells;
        for (const Digit digit : digits) {
            cells |= board_.cells_with(digit);
        }
        return cells & cells_of(houses) & board_.open_cells();
    }

    /// Whether one of two candidates must be true.
    [[nodiscard]] bool is_strong_link(Candidate one, Candidate other) const {
        if (one.cell == other.cell) {
            return board_.candidates(one.cell).size() == 2;
        }
        return std::ranges::any_of(board_.topology().memberships(one.cell), [&](Membership in) {
            return board_.topology().house(in.house).set.contains(other.cell) &&
                   board_.places(in.house, one.digit).size() == 2;
        });
    }

    [[nodiscard]] bool has_true_pattern(const Step& step) const {
        const std::string_view name = step.technique.name;
        if (name.starts_with("hidden-")) {
            return places(step.houses, step.digits).within(CellSet::of(step.cells));
        }
        if (name.starts_with("naked-")) {
            return std::ranges::all_of(
                step.cells, [&](Cell cell) { return board_.candidates(cell).within(step.digits); });
        }
        if (!step.covers.empty()) {
            return places(step.houses, step.digits).within(cells_of(step.covers));
        }
        if (name.ends_with("-wing")) {
            const int most_in_pivot = name == "xyz-wing" ? 3 : 2;
            return board_.candidates(step.cells[0]).size() <= most_in_pivot &&
                   board_.candidates(step.cells[1]).size() <= 2 &&
                   board_.candidates(step.cells[2]).size() <= 2;
        }
        for (std::size_t i = 0; i + 1 < step.chain.size(); i += 2) {
            if (!is_strong_link(step.chain[i], step.chain[i + 1])) {
                return false;
            }
        }
        return !step.chain.empty() || std::ranges::all_of(step.houses, [&](HouseName house) {
            return places({house}, step.digits).size() == 2;
        });
    }

    SolverRules rules_;
    Board board_;
};

}  // namespace gridpress::test
