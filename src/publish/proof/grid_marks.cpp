#include "publish/proof/grid_marks.hpp"

#include <algorithm>
#include <cmath>

#include "art/shapes.hpp"

namespace gridpress {
namespace {

/// Moves some corners round the origin, and scales them to be one unit high.
std::vector<CellPoint> at_unit_height(std::vector<CellPoint> corners) {
    const CellBounds bounds = CellBounds::of(corners);
    for (CellPoint& corner : corners) {
        corner = {(corner.x - bounds.centre().x) / bounds.height(),
                  (corner.y - bounds.centre().y) / bounds.height()};
    }
    return corners;
}

bool each_is_among(const std::vector<CellPoint>& corners, const std::vector<CellPoint>& others) {
    return std::ranges::all_of(corners, [&](CellPoint corner) {
        return std::ranges::any_of(others, [&](CellPoint other) {
            return std::hypot(corner.x - other.x, corner.y - other.y) < 0.03;
        });
    });
}

}  // namespace

Rect manifest_rect(const std::array<double, 4>& box) {
    return {mm(box[0]), mm(box[1]), mm(box[2]), mm(box[3])};
}

std::vector<CellPoint> corners_in_cells(const Shape& shape) {
    std::vector<CellPoint> corners{{shape.start.x.points(), shape.start.y.points()}};
    for (const Shape::Piece& piece : shape.pieces) {
        corners.push_back({piece.to.x.points(), piece.to.y.points()});
    }
    return corners;
}

GridPlace::GridPlace(const ManifestGrid& grid, int columns)
    : box(manifest_rect(grid.box_mm)),
      panel(manifest_rect(grid.panel_mm).grown(pt(0.5))),
      cell(box.width / columns),
      size(columns),
      rows(static_cast<int>(std::lround(box.height / cell))),
      upside_down(grid.upside_down) {}

CellPoint GridPlace::in_cells(Point point) const {
    const CellPoint spot{(point.x - box.left) / cell, (point.y - box.top) / cell};
    return upside_down ? CellPoint{size - spot.x, rows - spot.y} : spot;
}

Cell GridPlace::cell_at(CellPoint point) const {
    return gridpress::cell_at(point, Extent{rows, size});
}

Cell cell_at(CellPoint point, Extent extent) {
    const auto index = [](double value, int count) {
        return std::clamp(static_cast<int>(std::floor(value)), 0, count - 1);
    };
    return index(point.y, extent.rows) * extent.columns + index(point.x, extent.columns);
}

CellBounds CellBounds::of(const std::vector<CellPoint>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &CellPoint::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &CellPoint::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

std::vector<GridPath> paths_in_grid(const PrintedPage& page, const GridPlace& place,
                                    double margin) {
    const Rect area = place.box.grown(place.cell * (margin + 0.02));
    std::vector<GridPath> paths;
    for (const PrintedMark& mark : page.marks) {
        if (mark.point_count < 2 || !area.contains(mark.bounds.grown(-mark.weight / 2))) {
            continue;
        }
        GridPath path{.is_solid = mark.fill > kDarkInk};
        for (std::size_t i = 0; i < mark.point_count; ++i) {
            path.points.push_back(place.in_cells(page.points[mark.first_point + i]));
        }
        path.bounds = CellBounds::of(path.points);
        if (mark.fill > kFaintestInk) {
            path.inking = path.is_solid ? Inking::DarkFill : Inking::GreyFill;
            paths.push_back(path);
        }
        if (mark.weight > Length() && mark.stroke_darkness > kFaintestInk) {
            path.inking = mark.stroke_darkness > kDarkInk ? Inking::DarkLine : Inking::GreyLine;
            path.weight = mark.weight / place.cell;
            paths.push_back(std::move(path));
        }
    }
    return paths;
}

int solid_shapes_under_grid(const PrintedPage& page, const GridPlace& place) {
    return static_cast<int>(std::ranges::count_if(page.marks, [&](const PrintedMark& mark) {
        return mark.fill > 0.9 && mark.weight == Length() &&
               mark.bounds.height > place.cell * 0.3 && place.panel.contains(mark.bounds) &&
               place.in_cells(mark.bounds.centre()).y > place.rows;
    }));
}

// A drawing is known by its corners, and by being solid or hollow.
PrintedShape shape_printed(const GridPath& path) {
    const std::vector<CellPoint> printed = at_unit_height(path.points);
    for (int index = 0; index < std::ssize(picture_names()); ++index) {
        const Shape shape = picture(index, {}, pt(1), {});
        std::vector<CellPoint> known = corners_in_cells(shape);
        const double radius = path.bounds.height() / CellBounds::of(known).height();
        known = at_unit_height(known);
        if (shape.fill.has_value() == path.is_solid && each_is_among(printed, known) &&
            each_is_among(known, printed)) {
            return {index + 1, radius};
        }
    }
    return {.radius = std::min(path.bounds.width(), path.bounds.height()) / 2};
}

}  // namespace gridpress
