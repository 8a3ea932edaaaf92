#include "engine/techniques/rating_only.hpp"

namespace gridpress::techniques {
namespace {

constexpr double kLastInHouseRating = 1.0;
constexpr double kInBoxRating = 1.2;
constexpr double kInLineRating = 1.5;

double rating_of_single_in(const Board& board, int house) {
    if (board.missing(house).single()) {
        return kLastInHouseRating;
    }
    return board.topology().house(house).name.is_box() ? kInBoxRating : kInLineRating;
}

/// Fills the hidden singles that are rated no higher than `most`, and says whether there were any.
bool fill_singles_rated(Board& board, double most) {
    bool filled = false;
    for (int house = 0; house < board.topology().house_count(); ++house) {
        while (!board.hidden_singles(house).empty() && !board.broken() &&
               rating_of_single_in(board, house) <= most) {
            const Digit digit = board.hidden_singles(house).first();
            const int position = board.places(house, digit).first();
            board.place(board.topology().house(house).cells[position], digit);
            filled = true;
        }
    }
    return filled;
}

}  // namespace

double fill_and_rate_hidden_singles(Board& board) {
    double needed = kLastInHouseRating;
    for (const double rating : {kLastInHouseRating, kInBoxRating, kInLineRating}) {
        while (fill_singles_rated(board, rating)) {
            needed = rating;
        }
    }
    return needed;
}

Found hidden_single(const Board& board) {
    const Topology& topology = board.topology();
    int easiest = -1;
    double least_rating = 2;
    for (int house = 0; house < topology.house_count(); ++house) {
        if (board.hidden_singles(house).empty()) {
            continue;
        }
        if (const double rating = rating_of_single_in(board, house); rating < least_rating) {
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
