#include "engine/constraint.hpp"

#include <algorithm>

namespace gridpress {
namespace {

template <typename Strike>
void each_ruled_out(const Board& board, const Constraint& constraint, Strike strike) {
    const Cells& cells = constraint.cells();
    std::array<DigitSet, kMaxSize> kept;
    constraint.narrow(board, {kept.data(), cells.size()});
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Digit digit : board.candidates(cells[i]) - kept[i]) {
            strike(cells[i], digit);
        }
    }
    for (const Digit digit : constraint.needed(board)) {
        CellSet seeing = board.open_cells() - constraint.set();
        for (const Cell cell : cells) {
            if (board.candidates(cell).contains(digit)) {
                seeing &= board.topology().peers(cell);
            }
        }
        for (const Cell cell : seeing) {
            if (board.candidates(cell).contains(digit)) {
                strike(cell, digit);
            }
        }
    }
}

}  // namespace

std::vector<const Constraint*> cheapest_first(const SolverRules& rules) {
    std::vector<const Constraint*> sorted;
    sorted.reserve(rules.constraints.size());
    for (const auto& constraint : rules.constraints) {
        sorted.push_back(constraint.get());
    }
    std::ranges::stable_sort(sorted, {}, [](const Constraint* constraint) {
        return std::pair(constraint->technique().rung, constraint->technique().rating);
    });
    return sorted;
}

std::vector<Candidate> ruled_out_by(const Board& board, const Constraint& constraint) {
    std::vector<Candidate> struck;
    each_ruled_out(board, constraint, [&](Cell cell, Digit digit) {
        struck.push_back({cell, digit});
    });
    return struck;
}

Step with_reason(const Board& board, const Constraint& constraint, Step step) {
    step.technique = constraint.technique();
    constraint.describe(board, step);
    if (step.cases == 0) {
        step.cases = static_cast<int>(
            std::max({std::size_t{1}, step.possibilities.size(), step.places.size()}));
    }
    return step;
}

std::optional<Step> read_clue(const Board& board, const Constraint& constraint) {
    if (const std::optional<Candidate> digit = constraint.forced(board)) {
        return with_reason(board, constraint, {.placed = {*digit}});
    }
    std::vector<Candidate> struck = ruled_out_by(board, constraint);
    if (struck.empty()) {
        return std::nullopt;
    }
    return with_reason(board, constraint, {.struck = std::move(struck)});
}

bool enforce(Board& board, const Constraint& constraint) {
    if (const std::optional<Candidate> digit = constraint.forced(board)) {
        board.place(digit->cell, digit->digit);
        return true;
    }
    bool struck = false;
    each_ruled_out(board, constraint, [&](Cell cell, Digit digit) {
        board.strike(cell, digit);
        struck = true;
    });
    return struck;
}

}  // namespace gridpress
