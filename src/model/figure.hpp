#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/grid.hpp"
#include "core/small_set.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// An example is an answer with one rule pointed out.
enum class Role { Puzzle, Answer, Example };

constexpr std::string_view role_name(Role role) {
    switch (role) {
        case Role::Puzzle:
            return "puzzle";
        case Role::Answer:
            return "answer";
        default:
            return "example";
    }
}

enum class Side { Left, Top, Right, Bottom };

struct DigitMark {
    Cell cell = 0;
    Digit digit = 0;
    bool given = false;
};

struct PencilMarks {
    Cell cell = 0;
    DigitSet digits;
};

/// A number outside the grid, beside row or column `index`.
struct EdgeLabel {
    Side side = Side::Left;
    int index = 0;
    int number = 0;
};

/// A ship lying in the grid, from its top or left end.
struct ShipMark {
    Cell first = 0;
    int length = 1;
    bool across = true;
};

/// The shape that a ship shows in its cell number `index`.
constexpr Reveal shape_at(const ShipMark& ship, int index) {
    if (ship.length == 1) {
        return Reveal::Submarine;
    }
    if (index == 0) {
        return ship.across ? Reveal::LeftEnd : Reveal::TopEnd;
    }
    if (index == ship.length - 1) {
        return ship.across ? Reveal::RightEnd : Reveal::BottomEnd;
    }
    return Reveal::Middle;
}

/// A cell that shows water, or which part of a ship it is.
struct RevealMark {
    Cell cell = 0;
    Reveal shape = Reveal::Water;
};

/// A ship in the list under the grid, with a digit or 0 (to be found) for each of its cells.
using ListedShip = std::vector<Digit>;

/// What a kind draws, in cells. It knows nothing of millimetres, fonts or ink.
struct Figure {
    int size = 0;
    /// Heavy lines run between cells of different regions.
    Grid regions;
    bool has_irregular_regions = false;
    std::vector<DigitMark> digits;
    std::vector<PencilMarks> pencil_marks;
    std::vector<EdgeLabel> labels;
    /// The sides that keep room for labels, shown or not, so that a kind's grids are one size.
    std::vector<Side> label_sides;
    Cells tinted;
    std::vector<ShipMark> ships;
    std::vector<RevealMark> reveals;
    std::vector<ListedShip> fleet_list;
    /// False for ships alone, where there is nothing to write on a ship.
    bool has_digits = true;
    std::vector<Cage> cages;
    std::vector<Cells> thermos;
    std::vector<Cells> arrows;
    /// An example's facts, for the placeholders of its caption.
    std::map<std::string, std::string> caption;
};

}  // namespace gridpress
