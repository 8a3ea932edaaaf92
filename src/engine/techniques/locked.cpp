#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {
namespace {

Found locked(const Board& board, const Technique& technique, bool from_box, const Accept& accept) {
    const Geometry& geometry = board.geometry();
    for (const Crossing& crossing : geometry.crossings()) {
        const House& house = geometry.house(crossing.house);
        if (house.name.is_box() != from_box) {
            continue;
        }
        for (const Digit digit : board.missing(crossing.house) & board.missing(crossing.other)) {
            const SmallSet places = board.places(crossing.house, digit);
            if (!places.within(crossing.in_house)) {
                continue;
            }
            const SmallSet beyond = board.places(crossing.other, digit) - crossing.in_other;
            if (beyond.empty()) {
                continue;
            }
            Step step{.technique = technique,
                      .houses = {house.name},
                      .covers = {geometry.house(crossing.other).name},
                      .cells = geometry.cells_at(crossing.house, places).list(),
                      .digits = DigitSet::of(digit)};
            strike_from(step, board, geometry.cells_at(crossing.other, beyond), digit);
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
