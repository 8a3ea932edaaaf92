#include "engine/nine/strikable_digits.hpp"

namespace gridpress::nine {
namespace {

/// A digit's open columns in each row. A row that already holds the digit has none.
using Places = std::array<SmallSet, 9>;

/// With more places than this, the test costs more than the techniques that it would spare.
constexpr int kMostPlacesTested = 30;

SmallSet columns_of_box(int column) {
    return SmallSet::from_bits(7U << (column / 3 * 3));
}

/// Looks for one layout of a digit from `row` down, and takes its cells out of `unused`. `taken`
/// are the columns of the rows above, and `boxed` those of the boxes that they fill in this band.
bool lay_out(const Places& places, int row, SmallSet taken, SmallSet boxed, Places& unused) {
    if (row == 9) {
        return true;
    }
    if (row % 3 == 0) {
        boxed = {};
    }
    if (places[row].empty()) {
        return lay_out(places, row + 1, taken, boxed, unused);
    }
    const SmallSet free = places[row] - taken - boxed;
    for (const SmallSet columns : {free & unused[row], free - unused[row]}) {
        for (const int column : columns) {
            if (lay_out(places, row + 1, taken | SmallSet::of(column),
                        boxed | columns_of_box(column), unused)) {
                unused[row].erase(column);
                return true;
            }
        }
    }
    return false;
}

/// Looks for a layout through one cell. Clearing its column and box first spares most dead ends.
bool lay_out_through(Places places, int row, int column, Places& unused) {
    for (int other = 0; other < 9; ++other) {
        if (other == row || places[other].empty()) {
            continue;
        }
        places[other] -= other / 3 == row / 3 ? columns_of_box(column) : SmallSet::of(column);
        if (places[other].empty()) {
            return false;
        }
    }
    places[row] = SmallSet::of(column);
    return lay_out(places, 0, {}, {}, unused);
}

bool may_have_place_in_no_layout(const Places& places) {
    int count = 0;
    for (const SmallSet columns : places) {
        count += columns.size();
    }
    if (count > kMostPlacesTested) {
        return true;
    }
    Places unused = places;
    for (int row = 0; row < 9; ++row) {
        while (!unused[row].empty()) {
            if (!lay_out_through(places, row, unused[row].first(), unused)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

DigitSet strikable_digits(const Board& board) {
    const Topology& topology = board.topology();
    if (topology.size() != 9 || !topology.is_plain() ||
        topology.house(topology.box_of(0)).name.type != HouseType::Box || board.broken()) {
        return topology.all_digits();
    }
    // Several techniques ask about each board, and a step changes few digits, so the last answer
    // for each digit is kept.
    struct Answer {
        Places places;
        bool is_strikable = false;
    };
    thread_local std::array<Answer, 10> answers;
    DigitSet digits;
    for (const Digit digit : topology.all_digits()) {
        Places places;
        for (int row = 0; row < 9; ++row) {
            places[row] = board.places(row, digit);
        }
        Answer& answer = answers[digit];
        if (answer.places != places) {
            answer = {places, may_have_place_in_no_layout(places)};
        }
        if (answer.is_strikable) {
            digits.insert(digit);
        }
    }
    return digits;
}

}  // namespace gridpress::nine
