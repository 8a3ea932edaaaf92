#include "engine/rating.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ladder.hpp"
#include "engine/techniques/rating_only.hpp"

namespace gridpress {
namespace {

using namespace techniques;
using Finder = Found (*)(const Board&);

/// The hidden single that a step would leave at once in a house of the type that it started from
/// (for locked candidates), or in its own house (for a hidden subset).
std::optional<Candidate> single_after(const Board& board, const Step& step) {
    const Topology& topology = board.topology();
    const HouseName source = step.houses.front();
    for (const Candidate struck : step.struck) {
        for (const Membership membership : topology.memberships(struck.cell)) {
            const House& house = topology.house(membership.house);
            if (step.covers.empty() ? house.name != source : house.name.type != source.type) {
                continue;
            }
            CellSet left =
                topology.cells_at(membership.house, board.places(membership.house, struck.digit));
            for (const Candidate other : step.struck) {
                if (other.digit == struck.digit) {
                    left.erase(other.cell);
                }
            }
            if (left.size() == 1) {
                return Candidate{left.first(), struck.digit};
            }
        }
    }
    return std::nullopt;
}

/// A direct step places its single and, as in the Explainer, strikes nothing.
template <typename Find>
Found direct(const Board& board, double rating, Find find) {
    std::optional<Candidate> single;
    find([&](const Step& step) {
        single = single_after(board, step);
        return single.has_value();
    });
    if (!single) {
        return std::nullopt;
    }
    return Step{.technique = {"direct", Rung::Subsets, rating}, .placed = {*single}};
}

Found direct_pointing(const Board& board) {
    return direct(board, 1.7, [&](const Accept& accept) { pointing(board, accept); });
}

Found direct_claiming(const Board& board) {
    return direct(board, 1.9, [&](const Accept& accept) { claiming(board, accept); });
}

Found direct_hidden_pair(const Board& board) {
    return direct(board, 2.0, [&](const Accept& accept) { hidden_subset(board, 2, accept); });
}

Found direct_hidden_triple(const Board& board) {
    return direct(board, 2.5, [&](const Accept& accept) { hidden_subset(board, 3, accept); });
}

/// The Explainer rates an X-chain of three strong links as a pattern, not as a chain.
Found three_strong_links(const Board& board) {
    Found step = x_chain(board);
    if (!step || step->chain.size() > 6) {
        return std::nullopt;
    }
    step->technique.rating = 5.4;
    return step;
}

Found easiest_chain(const Board& board) {
    Found best;
    for (const Finder find : {x_chain, xy_chain, alternating_chain}) {
        if (best && find == alternating_chain &&
            best->technique.rating <= kAlternatingChain.rating) {
            break;
        }
        Found step = find(board);
        if (step && (!best || step->technique.rating < best->technique.rating)) {
            best = std::move(step);
        }
    }
    return best;
}

struct Entry {
    Finder find = nullptr;
    /// Sound only where no clue but the givens can tell two arrangements apart.
    bool assumes_uniqueness = false;
    /// A variant's clues of this rung are read just before it.
    Rung clues = Rung::None;
    /// A direct step is a short cut for a technique with this rating. Once a puzzle without clues
    /// is rated as high, that technique leads to the same grid at no cost to the rating.
    double needless_from = kBeyondRating + 1;
};

constexpr std::array<Entry, 27> kOrder{{
    {direct_pointing, false, Rung::HiddenSingles, kPointing.rating},
    {direct_claiming, false, Rung::None, kClaiming.rating},
    {direct_hidden_pair, false, Rung::None, kHiddenPair.rating},
    {naked_single},
    {direct_hidden_triple, false, Rung::NakedSingles, kHiddenTriple.rating},
    {[](const Board& board) { return pointing(board); }},
    {[](const Board& board) { return claiming(board); }},
    {[](const Board& board) { return naked_subset(board, 2); }},
    {[](const Board& board) { return fish(board, 2); }, false, Rung::Subsets},
    {[](const Board& board) { return hidden_subset(board, 2); }},
    {[](const Board& board) { return naked_subset(board, 3); }},
    {[](const Board& board) { return fish(board, 3); }},
    {[](const Board& board) { return hidden_subset(board, 3); }},
    {skyscraper},
    {kite},
    {turbot},
    {grouped_strong_links},
    {xy_wing},
    {xyz_wing},
    {unique_rectangle, true},
    {[](const Board& board) { return naked_subset(board, 4); }},
    {[](const Board& board) { return fish(board, 4); }},
    {[](const Board& board) { return hidden_subset(board, 4); }},
    {three_strong_links},
    {wxyz_wing},
    {last_extra_candidate, true},
    {easiest_chain},
}};

/// A rating needs only a step's conclusion.
Found cheapest_reading(std::span<const Constraint* const> clues, const Board& board, Rung rung) {
    for (const Constraint* clue : rung == Rung::None ? clues.first(0) : clues) {
        if (clue->technique().rung != rung || !clue->set().meets(board.open_cells())) {
            continue;
        }
        if (const std::optional<Candidate> digit = clue->forced(board)) {
            return Step{.technique = clue->technique(), .placed = {*digit}};
        }
        if (std::vector<Candidate> struck = ruled_out_by(board, *clue); !struck.empty()) {
            return Step{.technique = clue->technique(), .struck = std::move(struck)};
        }
    }
    return std::nullopt;
}

Found next_step(std::span<const Constraint* const> clues, const Board& board, double rating) {
    if (Found step = hidden_single(board)) {
        return step;
    }

    const bool plain = clues.empty() && board.topology().is_plain();
    for (const Entry& entry : kOrder) {
        if (Found step = cheapest_reading(clues, board, entry.clues)) {
            return step;
        }
        if ((entry.assumes_uniqueness && !plain) ||
            (clues.empty() && rating >= entry.needless_from)) {
            continue;
        }
        if (Found step = entry.find(board)) {
            return step;
        }
    }
    return std::nullopt;
}

}  // namespace

double explainer_rating(const SolverRules& rules, Board board) {
    double rating = fill_and_rate_hidden_singles(board);
    const std::vector<const Constraint*> clues = cheapest_first(rules);
    Budget uncounted(0);
    while (!board.solved()) {
        // Once a single in a line has been needed, no other can raise the rating, and nor can a
        // clue that is rated no higher than the steps so far.
        if (rating >= 1.5) {
            exhaust_first_rung(rules, board, rating, uncounted);
            if (board.solved()) {
                break;
            }
        }
        if (clues.empty() && rating >= kNakedSingle.rating && board.fill_naked_singles()) {
            continue;
        }
        const Found step = board.broken() ? std::nullopt : next_step(clues, board, rating);
        if (!step) {
            return kBeyondRating;
        }
        rating = std::max(rating, step->technique.rating);
        board.apply(*step);
    }
    return std::round(std::min(rating, kBeyondRating - 0.1) * 10) / 10;
}

}  // namespace gridpress
