#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {

Found hidden_single(const Board& board) {
    const Topology& topology = board.topology();
    int easiest = -1;
    double least_rating = 2;
    for (int house = 0; house < topology.house_count(); ++house) {
        if (board.hidden_singles(house).empty()) {
            continue;
        }
        double rating = topology.house(house).name.is_box() ? 1.2 : 1.5;
        if (board.missing(house).single()) {
            rating = 1.0;
        }
        if (rating < least_rating) {
            least_rating = rating;
            easiest = house;
        }
    }
    if (easiest < 0) {
        return std::nullopt;
    }

    const Digit digit = board.hidden_singles(easiest).first();
    const Cell cell = topology.house(easiest).cells[board.places(easiest, digit).first()];
    Step step{.technique = kHiddenSingle,
              .houses = {topology.house(easiest).name},
              .cells = {cell},
              .digits = DigitSet::of(digit),
              .placed = {{cell, digit}}};
    step.technique.rating = least_rating;
    return step;
}

Found naked_single(const Board& board) {
    if (board.naked_singles().empty()) {
        return std::nullopt;
    }
    const Cell cell = board.naked_singles().first();
    return Step{.technique = kNakedSingle,
                .cells = {cell},
                .digits = board.candidates(cell),
                .placed = {{cell, board.candidates(cell).first()}}};
}

CellSet hidden_single_cells(const Board& board) {
    const Topology& topology = board.topology();
    CellSet cells;
    for (int house = 0; house < topology.house_count(); ++house) {
        for (const Digit digit : board.hidden_singles(house)) {
            cells.insert(topology.house(house).cells[board.places(house, digit).first()]);
        }
    }
    return cells;
}

void strike_from(Step& step, const Board& board, const CellSet& cells, Digit digit) {
    for (const Cell cell : cells& board.open_cells()) {
        if (board.candidates(cell).contains(digit)) {
            step.struck.push_back({cell, digit});
        }
    }
}

}  // namespace gridpress::techniques
