#pragma once

#include "formats/manifest.hpp"
#include "model/figure.hpp"
#include "output/printed.hpp"
#include "scene/frame.hpp"

namespace gridpress {

/// Where a grid lies on its page.
struct GridPlace {
    /// The number of rows follows from the shape of the grid's box.
    GridPlace(const ManifestGrid& grid, int columns);

    /// A point of the page in the cells of the grid, as the reader sees it.
    [[nodiscard]] CellPoint in_cells(Point point) const;
    /// The cell that a point lies in, or the nearest one if it lies outside the grid.
    [[nodiscard]] Cell cell_at(CellPoint point) const;

    Rect box;
    Rect panel;
    Length cell;
    /// The number of columns.
    int size = 0;
    int rows = 0;
    bool upside_down = false;
};

/// The cell that a point lies in, or the nearest one if it lies outside the grid.
Cell cell_at(CellPoint point, Extent extent);
inline Cell cell_at(CellPoint point, int size) {
    return cell_at(point, Extent{size, size});
}

/// Returns a rectangle that a manifest gives in millimetres.
Rect manifest_rect(const std::array<double, 4>& box);

/// Returns the ends of the pieces of a shape that was drawn with cells of one point.
std::vector<CellPoint> corners_in_cells(const Shape& shape);

/// A rectangle in cells.
struct CellBounds {
    CellPoint least;
    CellPoint most;

    static CellBounds of(const std::vector<CellPoint>& points);
    [[nodiscard]] double width() const { return most.x - least.x; }
    [[nodiscard]] double height() const { return most.y - least.y; }
    [[nodiscard]] CellPoint centre() const {
        return {(least.x + most.x) / 2, (least.y + most.y) / 2};
    }
};

/// How a path is painted. White paint is left out, as it shows nothing by itself.
enum class Inking { DarkLine, GreyLine, DarkFill, GreyFill };

/// A path that is printed inside a grid. One that is filled and outlined counts as two.
struct GridPath {
    Inking inking = Inking::DarkLine;
    /// The ends of its straight and curved pieces.
    std::vector<CellPoint> points;
    CellBounds bounds;
    /// The weight of a line, in cells.
    double weight = 0;
    /// It is a dark filling, or the outline of one.
    bool is_solid = false;
};

/// `margin` is how many cells outside the grid a path may reach.
std::vector<GridPath> paths_in_grid(const PrintedPage& page, const GridPlace& place,
                                    double margin = 0);
/// How many solid shapes stand under the grid, where a fleet is listed.
int solid_shapes_under_grid(const PrintedPage& page, const GridPlace& place);

/// One of our plain shapes, as it was printed.
struct PrintedShape {
    /// The digit that it stands for, or 0 if it is none of ours.
    Digit digit = 0;
    /// In cells. It is the same for all the shapes of one type size.
    double radius = 0;
};

PrintedShape shape_printed(const GridPath& path);

}  // namespace gridpress
