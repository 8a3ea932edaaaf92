#include "model/figure.hpp"

namespace gridpress {

Side side_of(const Clue& clue, int size) {
    const bool is_near = end_of(clue) == LineEnd::Near;
    if (line_of(clue, size).type == HouseType::Row) {
        return is_near ? Side::Left : Side::Right;
    }
    return is_near ? Side::Top : Side::Bottom;
}

Clues count_clues(const Fleet& fleet) {
    Clues clues;
    add_line_clues(clues, "ship count", LineEnd::Far, fleet.counts);
    return clues;
}

}  // namespace gridpress
