#include "engine/premises.hpp"

#include <algorithm>
#include <set>

#include "engine/techniques/techniques.hpp"

namespace gridpress {
namespace {

using namespace techniques;

/// Techniques that reason in the same way.
enum class Reasoning {
    /// Some digits lie only in some cells of a house.
    Hidden,
    /// Some cells hold only some digits.
    Naked,
    /// A digit's places in some houses lie within others.
    Covered,
    TwoLinks,
    Wing,
    Chain,
};

Reasoning reasoning_of(const Step& step) {
    const auto is_among = [&](std::initializer_list<Technique> list) {
        return std::ranges::find(list, step.technique.name, &Technique::name) != list.end();
    };
    if (is_among({kHiddenSingle, kHiddenPair, kHiddenTriple, kHiddenQuad})) {
        return Reasoning::Hidden;
    }
    if (is_among({kNakedSingle, kNakedPair, kNakedTriple, kNakedQuad})) {
        return Reasoning::Naked;
    }
    if (is_among({kXyWing, kXyzWing})) {
        return Reasoning::Wing;
    }
    if (!step.chain.empty()) {
        return Reasoning::Chain;
    }
    return step.covers.empty() ? Reasoning::TwoLinks : Reasoning::Covered;
}

CellSet cells_of_houses(const Topology& topology, std::span<const HouseName> names) {
    CellSet cells;
    for (int number = 0; number < topology.house_count(); ++number) {
        if (std::ranges::find(names, topology.house(number).name) != names.end()) {
            cells |= topology.house(number).set;
        }
    }
    return cells;
}

void add_present(const Board& board, const CellSet& cells, DigitSet digits,
                 std::vector<Candidate>& list) {
    for (const Cell cell : cells& board.open_cells()) {
        for (const Digit digit : board.candidates(cell) & digits) {
            if (std::ranges::find(list, Candidate{cell, digit}) == list.end()) {
                list.push_back({cell, digit});
            }
        }
    }
}

/// Of the houses in which two cells are a digit's only places, the one that owes least to strikes.
CellSet rest_of_linking_house(Candidate one, Cell other, const Board& board, const Board& plain) {
    const Topology& topology = board.topology();
    std::optional<CellSet> best;
    for (const Membership membership : topology.memberships(one.cell)) {
        const int house = membership.house;
        if (!topology.house(house).set.contains(other) ||
            board.places(house, one.digit).size() != 2) {
            continue;
        }
        const CellSet rest = topology.cells_at(
            house, plain.places(house, one.digit) - board.places(house, one.digit));
        if (!best || rest.size() < best->size()) {
            best = rest;
        }
    }
    return best.value_or(CellSet());
}

/// Adds the candidates that can be true with neither end of a chain.
void add_clashing(const Board& board, Candidate one, Candidate other, Step& step) {
    const Topology& topology = board.topology();
    const DigitSet first = DigitSet::of(one.digit);
    const DigitSet last = DigitSet::of(other.digit);
    if (one.cell == other.cell) {
        add_present(board, CellSet::of({one.cell}), topology.all_digits() - first - last,
                    step.struck);
    } else if (first == last) {
        add_present(board, topology.peers(one.cell) & topology.peers(other.cell), first,
                    step.struck);
    } else if (topology.peers(one.cell).contains(other.cell)) {
        add_present(board, CellSet::of({one.cell}), last, step.struck);
        add_present(board, CellSet::of({other.cell}), first, step.struck);
    }
}

}  // namespace

std::vector<Candidate> premises_of(const Step& step, const Board& board, const Board& plain) {
    const Topology& topology = board.topology();
    const CellSet pattern = CellSet::of(step.cells);
    const CellSet houses = cells_of_houses(topology, step.houses);
    std::vector<Candidate> premises;
    const auto add_struck_from = [&](Cell cell) {
        add_present(plain, CellSet::of({cell}), topology.all_digits() - board.candidates(cell),
                    premises);
    };
    switch (reasoning_of(step)) {
        case Reasoning::Hidden:
            add_present(plain, houses - pattern, step.digits, premises);
            break;
        case Reasoning::Naked:
            add_present(plain, pattern, topology.all_digits() - step.digits, premises);
            break;
        case Reasoning::Covered:
            add_present(plain, houses - cells_of_houses(topology, step.covers), step.digits,
                        premises);
            break;
        case Reasoning::TwoLinks:
            add_present(plain, houses - board.cells_with(step.digits.first()), step.digits,
                        premises);
            break;
        case Reasoning::Wing:
            std::ranges::for_each(step.cells, add_struck_from);
            break;
        case Reasoning::Chain:
            for (std::size_t i = 0; i + 1 < step.chain.size(); i += 2) {
                const Candidate from = step.chain[i];
                const Cell to = step.chain[i + 1].cell;
                if (from.cell == to) {
                    add_struck_from(to);
                } else {
                    add_present(plain, rest_of_linking_house(from, to, board, plain),
                                DigitSet::of(from.digit), premises);
                }
            }
            break;
    }
    return premises;
}

std::vector<Candidate> premises_of(const Step& step, const Board& board) {
    return premises_of(step, board, Board(board.topology(), board.grid()));
}

void conclude_on(const Board& board, Step& step) {
    const Topology& topology = board.topology();
    const CellSet pattern = CellSet::of(step.cells);
    const CellSet houses = cells_of_houses(topology, step.houses);
    const auto seeing = [&](Cell one, Cell other) {
        return topology.peers(one) & topology.peers(other);
    };
    step.struck.clear();
    switch (reasoning_of(step)) {
        case Reasoning::Hidden:
            add_present(board, pattern, topology.all_digits() - step.digits, step.struck);
            break;
        case Reasoning::Naked:
            add_present(board, houses - pattern, step.digits, step.struck);
            break;
        case Reasoning::Covered:
            step.cells = (houses & board.cells_with(step.digits.first())).list();
            add_present(board, cells_of_houses(topology, step.covers) - houses, step.digits,
                        step.struck);
            break;
        case Reasoning::TwoLinks:
            add_present(board, seeing(step.cells.front(), step.cells.back()), step.digits,
                        step.struck);
            break;
        case Reasoning::Wing: {
            CellSet seen = seeing(step.cells[1], step.cells[2]);
            if (step.technique.name == kXyzWing.name) {
                seen &= topology.peers(step.cells[0]);
            }
            add_present(board, seen, step.digits, step.struck);
            break;
        }
        case Reasoning::Chain:
            add_clashing(board, step.chain.front(), step.chain.back(), step);
            break;
    }
}

std::vector<Step> only_leading_to_digits(std::vector<Step> steps) {
    std::set<std::pair<Cell, Digit>> relied_on;
    const auto is_relied_on = [&](Candidate one) {
        return relied_on.contains({one.cell, one.digit});
    };
    std::vector<Step> kept;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        const bool fills = !step->placed.empty() || !step->ships.empty() || !step->water.empty();
        if (!fills && std::ranges::none_of(step->struck, is_relied_on)) {
            continue;
        }
        for (const Candidate premise : step->relies_on) {
            relied_on.emplace(premise.cell, premise.digit);
        }
        kept.push_back(std::move(*step));
    }
    std::ranges::reverse(kept);
    return kept;
}

}  // namespace gridpress
