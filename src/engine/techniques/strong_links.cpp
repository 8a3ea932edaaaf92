#include "engine/nine/strikable_digits.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {
namespace {

/// The only two places of a digit in a house.
struct Link {
    HouseName house;
    Cell near = 0;
    Cell far = 0;
};

/// Each link in the first `houses` houses, both ways round.
void find_links(const Board& board, Digit digit, int houses, std::vector<Link>& links) {
    links.clear();
    for (int number = 0; number < houses; ++number) {
        const SmallSet places = board.places(number, digit);
        if (places.size() != 2) {
            continue;
        }
        const House& house = board.topology().house(number);
        links.push_back({house.name, house.cells[places.first()], house.cells[places.last()]});
        links.push_back({house.name, house.cells[places.last()], house.cells[places.first()]});
    }
}

const Technique& shape_of(const Link& first, const Link& second) {
    if (first.house.type > HouseType::Column || second.house.type > HouseType::Column) {
        return kTurbot;
    }
    return first.house.type == second.house.type ? kSkyscraper : kKite;
}

Found two_strong_links(const Board& board, const Technique& shape) {
    const Topology& topology = board.topology();
    // Only a turbot has a link that is not in a row or a column.
    const int houses = &shape == &kTurbot ? topology.house_count() : 2 * topology.size();
    std::vector<Link> links;
    links.reserve(std::size_t{2} * houses);
    for (const Digit digit : nine::strikable_digits(board)) {
        find_links(board, digit, houses, links);
        const CellSet holders = links.size() > 2 ? board.cells_with(digit) : CellSet();
        for (auto first = links.begin(); first != links.end(); ++first) {
            for (auto second = first + 1; second != links.end(); ++second) {
                if (!topology.peers(first->near).contains(second->near)) {
                    continue;
                }
                const bool apart = first->far != second->near && first->near != second->far &&
                                   first->far != second->far;
                if (!apart || &shape_of(*first, *second) != &shape) {
                    continue;
                }
                const CellSet seen =
                    topology.peers(first->far) & topology.peers(second->far) & holders;
                if (seen.empty()) {
                    continue;
                }
                Step step{.technique = shape,
                          .houses = {first->house, second->house},
                          .cells = {first->far, first->near, second->near, second->far},
                          .digits = DigitSet::of(digit)};
                strike_from(step, board, seen, digit);
                return step;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Found skyscraper(const Board& board) {
    return two_strong_links(board, kSkyscraper);
}

Found kite(const Board& board) {
    return two_strong_links(board, kKite);
}

Found turbot(const Board& board) {
    return two_strong_links(board, kTurbot);
}

}  // namespace gridpress::techniques
