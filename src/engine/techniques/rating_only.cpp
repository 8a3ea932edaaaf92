#include "engine/techniques/rating_only.hpp"

#include "engine/nine/strikable_digits.hpp"

namespace gridpress::techniques {
namespace {

CellSet seen_by_all(const Topology& topology, const CellSet& cells) {
    CellSet seen = topology.peers(cells.first());
    for (const Cell cell : cells) {
        seen &= topology.peers(cell);
    }
    return seen;
}

/// A house's places for a digit, cut in two groups.
struct GroupLink {
    Cell first_near = 0;
    CellSet near;
    CellSet seen_by_near;
    /// Only those that may hold the digit.
    CellSet seen_by_far;
};

std::vector<GroupLink> group_links(const Board& board, Digit digit) {
    const Topology& topology = board.topology();
    const CellSet holders = board.cells_with(digit);
    std::vector<GroupLink> links;
    links.reserve(topology.crossings().size());
    const auto add = [&](const CellSet& near, const CellSet& seen, const CellSet& seen_by_far) {
        if (!seen_by_far.empty()) {
            links.push_back({near.first(), near, seen, seen_by_far});
        }
    };
    std::array<SmallSet, kMaxHouses> last_rest;
    for (const Crossing& crossing : topology.crossings()) {
        const SmallSet places = board.places(crossing.house, digit);
        const SmallSet inside = places & crossing.in_house;
        // Where two crossings share a house's places between them, both cut them in the same way.
        if (inside.empty() || inside == places || inside == last_rest[crossing.house]) {
            continue;
        }
        last_rest[crossing.house] = places - inside;
        const CellSet group = holders & topology.house(crossing.house).set;
        const CellSet one = group & topology.house(crossing.other).set;
        const CellSet other = group - one;
        const CellSet seen_by_one = seen_by_all(topology, one) & holders;
        const CellSet seen_by_other = seen_by_all(topology, other) & holders;
        add(one, seen_by_one, seen_by_other);
        add(other, seen_by_other, seen_by_one);
    }
    return links;
}

/// The step, if any, from a pair of cells `floor` that hold just `pair`, and the two opposite.
Found rectangle_step(const Board& board, DigitSet pair, Cell first, Cell second) {
    const Topology& topology = board.topology();
    Step step{.technique = {"unique-rectangle", Rung::Beyond, 4.5}};
    const DigitSet extra = (board.candidates(first) | board.candidates(second)) - pair;
    if (board.candidates(first) == pair || board.candidates(second) == pair) {
        const Cell odd = board.candidates(first) == pair ? second : first;
        for (const Digit digit : pair) {
            step.struck.push_back({odd, digit});
        }
        return extra.empty() ? std::nullopt : Found(step);
    }
    if (extra.single()) {
        strike_from(step, board, topology.peers(first) & topology.peers(second), extra.first());
    }
    for (const Membership membership : topology.memberships(first)) {
        if (!step.struck.empty() || !topology.house(membership.house).set.contains(second)) {
            continue;
        }
        for (const Digit digit : pair) {
            if (board.places(membership.house, digit).size() != 2) {
                continue;
            }
            const Digit other = (pair - DigitSet::of(digit)).first();
            step.struck = {{first, other}, {second, other}};
        }
    }
    return step.struck.empty() ? std::nullopt : Found(step);
}

Found rectangle_on(const Board& board, Cell one, Cell two, int stride) {
    const Topology& topology = board.topology();
    const int size = topology.size();
    const auto box = [&](Cell cell) { return topology.box_of(cell); };
    const DigitSet pair = board.candidates(one);
    for (int line = 0; line < size; ++line) {
        const int shift = (line - one / stride % size) * stride;
        const Cell three = one + shift;
        const Cell four = two + shift;
        if (shift == 0 || !pair.within(board.candidates(three) & board.candidates(four))) {
            continue;
        }
        const bool two_boxes = (box(one) == box(two) && box(three) == box(four)) ||
                               (box(one) == box(three) && box(two) == box(four));
        if (Found step = two_boxes ? rectangle_step(board, pair, three, four) : std::nullopt) {
            return step;
        }
    }
    return std::nullopt;
}

/// Three cells with four candidates lose at most one digit; the stem decides which.
Found wing_on(const Board& board, const std::array<Cell, 3>& trio, const CellSet& stems) {
    const Topology& topology = board.topology();
    const auto seen_by_holders = [&](Digit digit) {
        CellSet seen = board.open_cells();
        for (const Cell cell : trio) {
            seen &= board.candidates(cell).contains(digit) ? topology.peers(cell) : seen;
        }
        return seen;
    };
    for (const Cell stem : stems) {
        const DigitSet pair = board.candidates(stem);
        for (const Digit link : pair) {
            if (!seen_by_holders(link).contains(stem)) {
                continue;
            }
            const Digit other = (pair - DigitSet::of(link)).first();
            std::vector<Candidate> struck;
            for (const Cell cell : seen_by_holders(other) & topology.peers(stem)) {
                if (board.candidates(cell).contains(other)) {
                    struck.push_back({cell, other});
                }
            }
            if (!struck.empty()) {
                return Step{.technique = {"wxyz-wing", Rung::Beyond, 5.5},
                            .struck = std::move(struck)};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Found grouped_strong_links(const Board& board) {
    for (const Digit digit : nine::strikable_digits(board)) {
        const std::vector<GroupLink> links = group_links(board, digit);
        for (auto first = links.begin(); first != links.end(); ++first) {
            for (auto second = first + 1; second != links.end(); ++second) {
                if (!first->seen_by_near.contains(second->first_near) ||
                    !second->near.within(first->seen_by_near) ||
                    !second->seen_by_far.meets(first->seen_by_far)) {
                    continue;
                }
                Step step{.technique = {"grouped-links", Rung::Beyond, 4.3}};
                strike_from(step, board, first->seen_by_far & second->seen_by_far, digit);
                return step;
            }
        }
    }
    return std::nullopt;
}

Found wxyz_wing(const Board& board) {
    const Topology& topology = board.topology();
    CellSet pairs;
    std::array<CellSet, kMaxSize + 1> pairs_with;
    for (const Cell cell : board.open_cells()) {
        if (const DigitSet digits = board.candidates(cell); digits.size() == 2) {
            pairs.insert(cell);
            for (const Digit digit : digits) {
                pairs_with[digit].insert(cell);
            }
        }
    }
    const auto stems_for = [&](const std::array<Cell, 3>& trio, DigitSet digits) {
        CellSet stems = pairs;
        for (const Digit other : topology.all_digits() - digits) {
            stems -= pairs_with[other];
        }
        for (const Cell cell : trio) {
            stems.erase(cell);
        }
        return stems;
    };
    for (int house = 0; house < topology.house_count(); ++house) {
        const Cells open = (topology.house(house).set & board.open_cells()).list();
        for (auto a = open.begin(); a != open.end(); ++a) {
            for (auto b = a + 1; b != open.end(); ++b) {
                for (auto c = b + 1; c != open.end(); ++c) {
                    const DigitSet digits =
                        board.candidates(*a) | board.candidates(*b) | board.candidates(*c);
                    if (digits.size() != 4) {
                        continue;
                    }
                    const std::array trio{*a, *b, *c};
                    if (Found step = wing_on(board, trio, stems_for(trio, digits))) {
                        return step;
                    }
                }
            }
        }
    }
    return std::nullopt;
}

Found unique_rectangle(const Board& board) {
    const int size = board.topology().size();
    for (const Cell one : board.open_cells()) {
        if (board.candidates(one).size() != 2) {
            continue;
        }
        for (const Cell two : board.topology().peers(one) & board.open_cells()) {
            const bool in_row = one / size == two / size;
            if (two < one || board.candidates(two) != board.candidates(one)) {
                continue;
            }
            if (!in_row && one % size != two % size) {
                continue;
            }
            if (Found step = rectangle_on(board, one, two, in_row ? size : 1)) {
                return step;
            }
        }
    }
    return std::nullopt;
}

Found last_extra_candidate(const Board& board) {
    const Topology& topology = board.topology();
    Cells odd;
    for (const Cell cell : board.open_cells()) {
        if (board.candidates(cell).size() != 2) {
            odd.push_back(cell);
        }
    }
    if (odd.size() != 1 || board.candidates(odd[0]).size() != 3) {
        return std::nullopt;
    }
    DigitSet tie_breakers;
    for (int house = 0; house < topology.house_count(); ++house) {
        for (const Digit digit : board.missing(house)) {
            const int count = board.places(house, digit).size();
            if (count == 2) {
                continue;
            }
            if (count != 3 || !topology.house(house).set.contains(odd[0])) {
                return std::nullopt;
            }
            tie_breakers.insert(digit);
        }
    }
    if (!tie_breakers.single()) {
        return std::nullopt;
    }
    return Step{.technique = {"last-extra-candidate", Rung::Beyond, 5.6},
                .placed = {{odd[0], tie_breakers.first()}}};
}

}  // namespace gridpress::techniques
