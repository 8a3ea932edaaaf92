#include "engine/ladder.hpp"

#include <algorithm>

#include "model/recipe.hpp"

namespace gridpress {
namespace {

using namespace techniques;

constexpr std::array<LadderEntry, 21> kLadder{{
    {kHiddenSingle, hidden_single, 1},
    {kNakedSingle, naked_single, 1},
    {kPointing, [](const Board& board) { return pointing(board); }, 1},
    {kClaiming, [](const Board& board) { return claiming(board); }, 1},
    {kNakedPair, [](const Board& board) { return naked_subset(board, 2); }, 2},
    {kHiddenPair, [](const Board& board) { return hidden_subset(board, 2); }, 2},
    {kNakedTriple, [](const Board& board) { return naked_subset(board, 3); }, 3},
    {kHiddenTriple, [](const Board& board) { return hidden_subset(board, 3); }, 3},
    {kXWing, [](const Board& board) { return fish(board, 2); }, 2},
    {kSwordfish, [](const Board& board) { return fish(board, 3); }, 3},
    {kSkyscraper, skyscraper, 4},
    {kKite, kite, 4},
    {kTurbot, turbot, 4},
    {kXyWing, xy_wing, 2},
    {kXyzWing, xyz_wing, 2},
    {kNakedQuad, [](const Board& board) { return naked_subset(board, 4); }, 4},
    {kJellyfish, [](const Board& board) { return fish(board, 4); }, 4},
    {kHiddenQuad, [](const Board& board) { return hidden_subset(board, 4); }, 4},
    {kXChain, x_chain, 20},
    {kXyChain, xy_chain, 15},
    {kAlternatingChain, alternating_chain, 80},
}};

/// Of the clues on a rung, the one whose reading strikes most: a person starts with those too.
Found best_reading(const SolverRules& rules, const Board& board, Rung rung) {
    Found best;
    for (const auto& constraint : rules.constraints) {
        if (constraint->technique().rung != rung) {
            continue;
        }
        Found step = read_clue(board, *constraint);
        if (step && (!best || step->struck.size() > best->struck.size())) {
            best = std::move(step);
        }
    }
    return best;
}

/// Rung 1 to its end: hidden singles, and the clues that are read on every rung.
void exhaust_first_rung(const SolverRules& rules, Board& board, Budget& budget) {
    while (!board.broken()) {
        budget.spend(1);
        if (board.fill_hidden_singles()) {
            continue;
        }
        const CellSet unread = board.take_changes();
        if (unread.empty() || rules.constraints.empty()) {
            return;
        }
        for (const auto& constraint : rules.constraints) {
            if (constraint->technique().rung == Rung::HiddenSingles &&
                constraint->set().meets(unread)) {
                budget.spend(1);
                enforce(board, *constraint);
            }
        }
    }
}

/// The easiest step of one rung that needs no clue.
Found step_on(const Board& board, Rung rung, Budget& budget) {
    const int cells = board.topology().cell_count();
    const int scale = std::max(1, cells * cells / (81 * 81));
    for (const LadderEntry& entry : kLadder) {
        if (entry.technique.rung != rung) {
            continue;
        }
        budget.spend(std::int64_t{entry.cost} * scale);
        if (Found step = entry.find(board)) {
            return step;
        }
    }
    return std::nullopt;
}

/// Makes some progress with one rung above the first, if it can.
bool advance(const SolverRules& rules, Board& board, Rung rung, Budget& budget) {
    bool struck = rung == Rung::NakedSingles && board.fill_naked_singles();
    for (const auto& constraint : rules.constraints) {
        if (constraint->technique().rung == rung) {
            budget.spend(1);
            struck = enforce(board, *constraint) || struck;
        }
    }
    if (struck || rung == Rung::NakedSingles) {
        return struck;
    }
    const Found step = step_on(board, rung, budget);
    if (step) {
        board.apply(*step);
    }
    return step.has_value();
}

Rung above(Rung rung) {
    return static_cast<Rung>(static_cast<int>(rung) + 1);
}

}  // namespace

std::span<const LadderEntry> ladder() {
    return kLadder;
}

Found easiest_step(const SolverRules& rules, const Board& board, Rung highest) {
    Budget uncounted(0);
    for (Rung rung = Rung::HiddenSingles; rung <= highest; rung = above(rung)) {
        if (Found step = step_on(board, rung, uncounted)) {
            return step;
        }
        if (Found step = best_reading(rules, board, rung)) {
            return step;
        }
    }
    return std::nullopt;
}

Path solve_with_steps(const SolverRules& rules, Board board, Rung highest) {
    Path path;
    path.needs.digits = Rung::HiddenSingles;
    path.steps.reserve(board.open_cells().size());
    while (!board.solved()) {
        Found step = board.broken() ? std::nullopt : easiest_step(rules, board, highest);
        if (!step) {
            path.needs.digits = Rung::Beyond;
            break;
        }
        step->open_moves = hidden_single_cells(board).size();
        path.needs.digits = std::max(path.needs.digits, step->technique.rung);
        board.apply(*step);
        path.steps.push_back(std::move(*step));
    }
    return path;
}

Rung solve_fast(const SolverRules& rules, Board& board, Rung highest, Budget& budget) {
    Rung needed = Rung::HiddenSingles;
    while (true) {
        exhaust_first_rung(rules, board, budget);
        if (board.solved() || board.broken()) {
            return needed;
        }
        Rung rung = Rung::NakedSingles;
        while (rung <= highest && !advance(rules, board, rung, budget)) {
            rung = above(rung);
        }
        if (rung > highest) {
            return needed;
        }
        needed = std::max(needed, rung);
    }
}

}  // namespace gridpress
