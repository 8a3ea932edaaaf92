#pragma once

#include "formats/manifest.hpp"
#include "output/printed.hpp"

namespace gridpress {

/// In cells from a grid's top left corner, as the reader sees it.
struct Spot {
    double x = 0;
    double y = 0;
};

/// Where a grid lies on its page.
struct GridPlace {
    GridPlace(const ManifestGrid& grid, int cells_a_side);

    [[nodiscard]] Spot spot_of(Point point) const;

    Rect box;
    Rect panel;
    Length cell;
    int size = 0;
    bool upside_down = false;
};

/// What the lines and shapes that are printed in and under a grid say.
class GridMarks {
public:
    GridMarks(const PrintedPage& page, const GridPlace& place);

    /// The cells whose middle lies under a tint, or under any other shape.
    [[nodiscard]] CellSet shaded() const;
    [[nodiscard]] CellSet drawn() const;
    /// The digit for which the drawing in each cell stands; 0 where there is none that we know.
    [[nodiscard]] Grid pictures() const;
    /// What the shape in each cell shows of a fleet.
    [[nodiscard]] std::vector<Reveal> reveals() const;
    /// The cells of each line that starts in a filled bulb, or else in a ring; sorted.
    [[nodiscard]] std::vector<Cells> paths(bool from_bulbs) const;
    /// For each cell, the sides that have dashes just inside them, as a set of `Side`.
    [[nodiscard]] std::vector<SmallSet> dashed_sides() const;
    /// For each cell, its left and top sides where they are heavier than the lightest line.
    [[nodiscard]] std::vector<SmallSet> heavy_sides() const;
    /// Whether a dark line runs the whole way along each side of every row and column.
    [[nodiscard]] bool has_all_lines() const;
    /// The solid shapes under the grid.
    [[nodiscard]] int parts_listed() const { return parts_listed_; }

private:
    struct Mark {
        Spot least;
        Spot most;
        std::optional<double> fill;
        double weight = 0;
        bool has_dark_stroke = false;
        std::vector<Spot> points;

        [[nodiscard]] double width() const { return most.x - least.x; }
        [[nodiscard]] double height() const { return most.y - least.y; }
        [[nodiscard]] Spot centre() const {
            return {(least.x + most.x) / 2, (least.y + most.y) / 2};
        }
        [[nodiscard]] bool is_tint() const { return fill && *fill > 0.01 && *fill < 0.9; }
    };

    [[nodiscard]] Cell cell_at(Spot spot) const;
    [[nodiscard]] CellSet covered(bool by_tint) const;

    int size_;
    std::vector<Mark> marks_;
    int parts_listed_ = 0;
};

}  // namespace gridpress
