#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {
namespace {

Found locked(const Board& board, const Technique& technique, bool from_box, const Accept& accept) {
    const Topology& topology = board.topology();
    for (const Crossing& crossing : topology.crossings()) {
        const House& house = topology.house(crossing.house);
        if (house.name.is_box() != from_box) {
            continue;
        }
        for (const Digit digit : board.locked_digits(crossing)) {
            const SmallSet places = board.places(crossing.house, digit);
            const SmallSet beyond = board.places(crossing.other, digit) - crossing.in_other;
            Step step{.technique = technique,
                      .houses = {house.name},
                      .covers = {topology.house(crossing.other).name},
                      .cells = topology.cells_at(crossing.house, places).list(),
                      .digits = DigitSet::of(digit)};
            strike_from(step, board, topology.cells_at(crossing.other, beyond), digit);
            if (!accept || accept(step)) {
                return step;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Found pointing(const Board& board, const Accept& accept) {
    return locked(board, kPointing, true, accept);
}

Found claiming(const Board& board, const Accept& accept) {
    return locked(board, kClaiming, false, accept);
}

}  // namespace gridpress::techniques
