#include "engine/ladder.hpp"

#include <algorithm>

#include "engine/path_finder.hpp"
#include "engine/rating.hpp"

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

std::int64_t cost_of(const LadderEntry& entry, const Board& board) {
    const int cells = board.topology().cell_count();
    return std::int64_t{entry.cost} * std::max(1, cells * cells / (81 * 81));
}

/// Any step of a rung, where its name does not matter. Every chain is an alternating chain, so one
/// search does for all three sorts.
Found any_step_on(const Board& board, Rung rung, const TechniqueLimit& limit, Budget& budget) {
    if (rung != Rung::Chains || !limit.allows_all()) {
        return step_on(board, rung, limit, budget);
    }
    budget.spend(cost_of(kLadder.back(), board));
    return alternating_chain(board);
}

/// Makes some progress with one rung above the first, if it can.
bool advance(const SolverRules& rules, Board& board, Rung rung, Budget& budget) {
    if (rung == Rung::NakedSingles && rules.limit.allows(kNakedSingle.name) &&
        board.fill_naked_singles()) {
        return true;
    }
    bool struck = false;
    for (const auto& constraint : rules.constraints) {
        const Technique& technique = constraint->technique();
        if (technique.rung == rung && constraint->set().meets(board.open_cells()) &&
            rules.limit.allows(technique.name)) {
            budget.spend(1);
            struck = enforce(board, *constraint) || struck;
        }
    }
    if (struck || rung == Rung::NakedSingles) {
        return struck;
    }
    const Found step = any_step_on(board, rung, rules.limit, budget);
    if (step) {
        board.apply(*step);
    }
    return step.has_value();
}

/// Uses rung 1 until it gives no more, or the `wanted` cells are filled.
void fill_by_first_rung(const SolverRules& rules, Board& board, const CellSet& wanted,
                        double most_rating, Budget& budget) {
    while (!board.broken() && wanted.meets(board.open_cells())) {
        budget.spend(1);
        if (board.fill_hidden_singles()) {
            continue;
        }
        const CellSet unread = board.take_changes_and_fillings();
        if (unread.empty() || rules.constraints.empty()) {
            return;
        }
        for (const auto& constraint : rules.constraints) {
            const Technique& technique = constraint->technique();
            if (technique.rung == Rung::HiddenSingles && constraint->set().meets(unread) &&
                technique.rating <= most_rating && rules.limit.allows(technique.name)) {
                budget.spend(1);
                enforce(board, *constraint);
            }
        }
    }
}

}  // namespace

std::span<const LadderEntry> ladder() {
    return kLadder;
}

Found step_on(const Board& board, Rung rung, const TechniqueLimit& limit, Budget& budget) {
    for (const LadderEntry& entry : kLadder) {
        if (entry.technique.rung != rung || !limit.allows(entry.technique.name)) {
            continue;
        }
        budget.spend(cost_of(entry, board));
        if (Found step = entry.find(board)) {
            return step;
        }
    }
    return std::nullopt;
}

Found easiest_step(const SolverRules& rules, const Board& board, Rung highest) {
    Budget uncounted(0);
    const std::vector<const Constraint*> clues = cheapest_first(rules);
    for (Rung rung = Rung::HiddenSingles; rung <= highest; rung = rung_above(rung)) {
        if (Found step = step_on(board, rung, rules.limit, uncounted)) {
            return step;
        }
        for (const Constraint* clue : clues) {
            if (clue->technique().rung != rung || !rules.limit.allows(clue->technique().name)) {
                continue;
            }
            if (Found step = read_clue(board, *clue)) {
                return step;
            }
        }
    }
    return std::nullopt;
}

Path solve_with_steps(const SolverRules& rules, const Board& board, Rung highest) {
    return find_path(rules, board, {.highest = highest});
}

void exhaust_first_rung(const SolverRules& rules, Board& board, double most_rating,
                        Budget& budget) {
    fill_by_first_rung(rules, board, CellSet(board.open_cells()), most_rating, budget);
}

Rung solve_fast(const SolverRules& rules, Board& board, Rung highest, Budget& budget) {
    return solve_cells(rules, board, CellSet(board.open_cells()), highest, budget);
}

Rung solve_cells(const SolverRules& rules, Board& board, const CellSet& wanted, Rung highest,
                 Budget& budget) {
    Rung needed = Rung::HiddenSingles;
    while (true) {
        fill_by_first_rung(rules, board, wanted, kBeyondRating, budget);
        if (!wanted.meets(board.open_cells()) || board.broken()) {
            return needed;
        }
        Rung rung = Rung::NakedSingles;
        while (rung <= highest && !advance(rules, board, rung, budget)) {
            rung = rung_above(rung);
        }
        if (rung > highest) {
            return needed;
        }
        needed = std::max(needed, rung);
    }
}

}  // namespace gridpress
