#pragma once

#include "model/diagram.hpp"
#include "scene/frame.hpp"

/// Where a diagram's own marks lie. All is in cells, so that drawing and preflight agree at any
/// size.
namespace gridpress {

/// The places of the pencil marks within a cell, which leave room for a figure's clues.
class NoteLayout {
public:
    explicit NoteLayout(const Figure& figure);

    /// A digit of 0 gives the middle of the cell.
    [[nodiscard]] CellPoint centre(Candidate note) const;
    [[nodiscard]] double type_size() const { return type_size_; }
    [[nodiscard]] double ring_radius() const { return type_size_ * 0.52; }

private:
    int size_;
    int across_;
    CellPoint corner_;
    CellPoint pitch_;
    double type_size_;
};

struct DiagramShape {
    /// In the order in which they are painted.
    enum class Sort {
        Shading,
        Pattern,
        Ray,
        StrongLink,
        WeakLink,
        ShipUnderDigit,
        FoundShip,
        FoundWater,
        NewShip,
        NewWater,
        DigitRing,
        NoteRing,
        Stroke,
        Cross,
        /// A ring with a stroke through it.
        NoEntry
    };

    Sort sort = Sort::Shading;
    /// It is drawn for a cell of one point, and has no ink.
    Shape outline;
    /// The cell that a message names.
    Cell cell = 0;

    [[nodiscard]] bool is_black() const { return sort >= Sort::NewShip; }
    [[nodiscard]] bool is_filled() const {
        return sort <= Sort::Pattern || sort == Sort::ShipUnderDigit || sort == Sort::FoundShip ||
               sort == Sort::NewShip;
    }
};

/// `figure` is that of the diagram's backdrop. Drawings that stand in for digits fill their cells,
/// so they get a frame in place of a ring.
std::vector<DiagramShape> diagram_shapes(const Diagram& diagram, const Figure& figure,
                                         bool has_drawings);

/// The mark of a cell that a digit cannot go in. It is a cross, unless some clues are letters,
/// among which a cross would read as an X.
DiagramShape::Sort mark_of_closed_cell(const Figure& figure);

/// The side at which the labels of the rows or the columns stand.
Side label_side(const Figure& figure, HouseType lines);
/// How far out from the grid, in cells, the clues at a side may reach. The labels lie beyond.
double clue_band(const Figure& figure, Side side);
/// "r4" or "c7", or the number alone.
std::string line_label(const Diagram& diagram, HouseName line);

}  // namespace gridpress
