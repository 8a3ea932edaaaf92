#include "engine/techniques/rating_only.hpp"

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
    CellSet near;
    CellSet seen_by_near;
    /// Only those that may hold the digit.
    CellSet seen_by_far;
};

std::vector<GroupLink> group_links(const Board& board, Digit digit) {
    const Topology& topology = board.topology();
    std::vector<GroupLink> links;
    const CellSet holders = board.cells_with(digit);
    const auto add = [&](int house, SmallSet near, SmallSet far) {
        const CellSet seen_by_far = seen_by_all(topology, topology.cells_at(house, far)) & holders;
        if (!seen_by_far.empty()) {
            const CellSet cells = topology.cells_at(house, near);
            links.push_back({cells, seen_by_all(topology, cells), seen_by_far});
        }
    };
    for (const Crossing& crossing : topology.crossings()) {
        const SmallSet places = board.places(crossing.house, digit);
        const SmallSet inside = places & crossing.in_house;
        if (!inside.empty() && inside != places) {
            add(crossing.house, inside, places - inside);
            add(crossing.house, places - inside, inside);
        }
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
Found wing_on(const Board& board, const CellSet& trio, DigitSet digits) {
    const Topology& topology = board.topology();
    const auto holding = [&](Digit digit) { return trio & board.cells_with(digit); };
    for (const Cell stem : board.open_cells() - trio) {
        const DigitSet pair = board.candidates(stem);
        if (pair.size() != 2 || !pair.within(digits)) {
            continue;
        }
        for (const Digit link : pair) {
            if (!holding(link).within(topology.peers(stem))) {
                continue;
            }
            const Digit other = (pair - DigitSet::of(link)).first();
            Step step{.technique = {"wxyz-wing", Rung::Beyond, 5.5}};
            strike_from(step, board, seen_by_all(topology, holding(other)) & topology.peers(stem),
                        other);
            if (!step.struck.empty()) {
                return step;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Found grouped_strong_links(const Board& board) {
    for (const Digit digit : board.topology().all_digits()) {
        const std::vector<GroupLink> links = group_links(board, digit);
        for (auto first = links.begin(); first != links.end(); ++first) {
            for (auto second = first + 1; second != links.end(); ++second) {
                if (!second->near.within(first->seen_by_near) ||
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
                    if (Found step = wing_on(board, CellSet::of({*a, *b, *c}), digits)) {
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
