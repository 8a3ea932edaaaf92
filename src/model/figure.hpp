#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/grid.hpp"
#include "core/small_set.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// An example is an answer with one rule pointed out. A diagram illustrates a step.
enum class Role { Puzzle, Answer, Example, Diagram };

constexpr std::string_view role_name(Role role) {
    switch (role) {
        case Role::Puzzle:
            return "puzzle";
        case Role::Answer:
            return "answer";
        case Role::Diagram:
            return "diagram";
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

/// A place in cells from the top left corner of the grid.
struct CellPoint {
    double x = 0;
    double y = 0;
};

constexpr CellPoint centre_of(Cell cell, int size) {
    const int row = cell / size;
    return {cell % size + 0.5, row + 0.5};
}

/// The greys that a digit can be written on. The theme and the printer decide how dark each is.
enum class Shade { Light, Medium };

/// Lines of different rules must be told apart in black ink, so each rule has a style.
enum class LineStyle {
    Solid,
    /// Only the outline of a band as wide as the weight is drawn, as a thin line. It is not filled.
    Hollow,
    /// It swings from side to side, with two whole waves between neighbouring points.
    Wavy,
};

/// A grey line with round ends, under the lines of the grid. Its weight is in cells.
struct LineMark {
    std::vector<CellPoint> points;
    double weight = 0;
    Shade shade = Shade::Light;
    LineStyle style = LineStyle::Solid;
};

/// A grey disc in the middle of a cell or, if it has a weight, a ring. Lengths are in cells.
struct DiscMark {
    Cell cell = 0;
    double radius = 0;
    double ring_weight = 0;
    Shade shade = Shade::Light;
};

/// A dashed outline round some cells, with a small number in the corner of the first.
struct OutlineMark {
    Cells cells;
    int number = 0;
};

/// A black or white dot on the line between two cells.
struct DotMark {
    static constexpr double kRadius = 0.11;

    CellPair cells;
    bool is_black = false;

    [[nodiscard]] constexpr CellPoint centre(int size) const {
        const CellPoint one = centre_of(cells.first, size);
        const CellPoint other = centre_of(cells.second, size);
        return {(one.x + other.x) / 2, (one.y + other.y) / 2};
    }
};

/// A light grey circle or square with a thin grey outline, in the middle of a cell and under its
/// digit. The outline tells the circle from a bulb, and the filling tells it from a ring.
struct BadgeMark {
    static constexpr double kRadius = 0.37;
    static constexpr double kHalfSide = 0.33;

    Cell cell = 0;
    bool is_square = false;
};

/// A small black sign on the middle of the line between two cells. It hides the line behind it.
struct SignMark {
    enum class Sign {
        /// A white bar with a black outline, 0.44 cells along the line and 0.15 across it.
        Bar,
        /// An upright capital letter, 0.24 cells high, on a white patch.
        LetterX,
        LetterV,
        /// A chevron, 0.3 cells wide and 0.16 deep, that opens towards `cells.first`.
        Greater,
    };

    CellPair cells;
    Sign sign = Sign::Bar;

    [[nodiscard]] constexpr CellPoint centre(int size) const { return DotMark{cells}.centre(size); }
};

/// A number outside the grid, with a small arrow that points along a diagonal. The diagonal starts
/// in `first` and goes on by `down` rows and `right` columns, each 1 or -1. The number stands one
/// such step before `first`, which may be at a corner, and its arrow ends at the corner of `first`.
struct DiagonalLabel {
    Cell first = 0;
    int down = 1;
    int right = 1;
    int number = 0;

    /// The middle of the square outside the grid that holds the number and the arrow.
    [[nodiscard]] constexpr CellPoint centre(int size) const {
        const CellPoint inside = centre_of(first, size);
        return {inside.x - right, inside.y - down};
    }
};

/// A number outside the grid, beside row or column `index`.
struct EdgeLabel {
    Side side = Side::Left;
    int index = 0;
    int number = 0;

    [[nodiscard]] constexpr HouseName line() const {
        const bool of_row = side == Side::Left || side == Side::Right;
        return {of_row ? HouseType::Row : HouseType::Column, index};
    }
};

/// What a rule can draw a clue with. Drawing and preflight know these, and no rule.
using Mark = std::variant<LineMark, DiscMark, OutlineMark, DotMark, EdgeLabel, BadgeMark, SignMark,
                          DiagonalLabel>;

struct DrawnClue {
    Clue clue;
    std::vector<Mark> marks;
};

/// The side of the grid at which the number of a clue whose shape is `Line` stands.
Side side_of(const Clue& clue, int size);
/// The counts of a fleet as clues, each to the right of its row or under its column.
Clues count_clues(const Fleet& fleet);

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

/// All that is drawn of a puzzle, in cells. It knows nothing of millimetres, fonts or ink.
struct Figure {
    /// The number of digits, which is also the width unless there are several grids.
    int size = 0;
    Arrangement grids;
    /// Heavy lines run between cells of different regions. Region 0 is where there is no cell.
    Grid regions;
    bool has_irregular_regions = false;
    std::vector<DigitMark> digits;
    std::vector<PencilMarks> pencil_marks;
    std::vector<DrawnClue> clues;
    /// The sides that keep room for labels, shown or not, so that a kind's grids are one size.
    std::vector<Side> label_sides;
    Cells tinted;
    /// A line runs through each further house that cannot be shaded, as shading has another use.
    std::vector<LineMark> house_lines;
    std::vector<ShipMark> ships;
    std::vector<RevealMark> reveals;
    std::vector<ListedShip> fleet_list;
    /// False for ships alone, where there is nothing to write on a ship.
    bool has_digits = true;
    /// An example's facts, for the placeholders of its caption.
    std::map<std::string, std::string> caption;

    [[nodiscard]] Extent extent() const { return extent_of(grids, size); }
    /// The marks of one type, in the order of their clues.
    template <typename Type>
    [[nodiscard]] std::vector<const Type*> marks() const {
        std::vector<const Type*> found;
        for (const DrawnClue& drawn : clues) {
            for (const Mark& mark : drawn.marks) {
                if (const Type* typed = std::get_if<Type>(&mark)) {
                    found.push_back(typed);
                }
            }
        }
        return found;
    }
    /// Whether small numbers stand in the corners of cells, so that digits must leave them room.
    [[nodiscard]] bool has_corner_numbers() const { return !marks<OutlineMark>().empty(); }
};

}  // namespace gridpress
