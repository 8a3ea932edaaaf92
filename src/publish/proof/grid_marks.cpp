#include "publish/proof/grid_marks.hpp"

#include <algorithm>
#include <cmath>

#include "art/shapes.hpp"

namespace gridpress {
namespace {

Rect rect_of(const std::array<double, 4>& box) {
    return {mm(box[0]), mm(box[1]), mm(box[2]), mm(box[3])};
}

double fraction(double value) {
    return value - std::floor(value);
}

bool is_on_grid_line(Spot spot) {
    return std::max(std::abs(fraction(spot.x) - 0.5), std::abs(fraction(spot.y) - 0.5)) > 0.47;
}

/// The same corners round the origin, and one unit high.
std::vector<Spot> at_unit_height(std::vector<Spot> corners) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Spot::y);
    const double height = bottom.y - top.y;
    for (Spot& corner : corners) {
        corner = {(corner.x - (left.x + right.x) / 2) / height,
                  (corner.y - (top.y + bottom.y) / 2) / height};
    }
    return corners;
}

bool each_is_among(const std::vector<Spot>& corners, const std::vector<Spot>& others) {
    return std::ranges::all_of(corners, [&](Spot corner) {
        return std::ranges::any_of(others, [&](Spot other) {
            return std::hypot(corner.x - other.x, corner.y - other.y) < 0.03;
        });
    });
}

/// A drawing is known by its corners and by being solid or hollow, at any size.
Digit digit_pictured(const std::vector<Spot>& corners, bool is_solid) {
    const std::vector<Spot> printed = at_unit_height(corners);
    for (int index = 0; index < std::ssize(picture_names()); ++index) {
        const Shape shape = picture(index, {}, pt(1), {});
        std::vector<Spot> known{{shape.start.x.points(), shape.start.y.points()}};
        for (const Shape::Piece& piece : shape.pieces) {
            known.push_back({piece.to.x.points(), piece.to.y.points()});
        }
        known = at_unit_height(known);
        if (shape.fill.has_value() == is_solid && each_is_among(printed, known) &&
            each_is_among(known, printed)) {
            return index + 1;
        }
    }
    return 0;
}

}  // namespace

GridPlace::GridPlace(const ManifestGrid& grid, int cells_a_side)
    : box(rect_of(grid.box_mm)),
      panel(rect_of(grid.panel_mm).grown(pt(0.5))),
      cell(box.width / cells_a_side),
      size(cells_a_side),
      upside_down(grid.upside_down) {}

Spot GridPlace::spot_of(Point point) const {
    const Spot spot{(point.x - box.left) / cell, (point.y - box.top) / cell};
    return upside_down ? Spot{size - spot.x, size - spot.y} : spot;
}

GridMarks::GridMarks(const PrintedPage& page, const GridPlace& place) : size_(place.size) {
    const Rect area = place.box.grown(place.cell * 0.02);
    for (const PrintedMark& printed : page.marks) {
        const Rect bounds = printed.bounds.grown(-printed.weight / 2);
        if (!area.contains(bounds)) {
            const bool is_solid = printed.fill > 0.9 && printed.weight == Length() &&
                                  bounds.height > place.cell * 0.3;
            parts_listed_ += is_solid && place.panel.contains(printed.bounds) &&
                                     place.spot_of(printed.bounds.centre()).y > size_
                                 ? 1
                                 : 0;
            continue;
        }
        // A white filling cannot be told from none.
        const std::optional<double> fill =
            printed.fill > kFaintestInk ? printed.fill : std::nullopt;
        if (!fill && printed.weight == Length()) {
            continue;
        }
        const Spot one = place.spot_of(bounds.corner());
        const Spot other = place.spot_of({bounds.right(), bounds.bottom()});
        Mark& mark = marks_.emplace_back(
            Mark{place.upside_down ? other : one, place.upside_down ? one : other, fill,
                 printed.weight / place.cell,
                 printed.weight > Length() && printed.stroke_darkness > kDarkInk});
        for (std::size_t i = 0; i < printed.point_count; ++i) {
            mark.points.push_back(place.spot_of(page.points[printed.first_point + i]));
        }
    }
}

Cell GridMarks::cell_at(Spot spot) const {
    const auto index = [&](double value) {
        return std::clamp(static_cast<int>(std::floor(value)), 0, size_ - 1);
    };
    return index(spot.y) * size_ + index(spot.x);
}

CellSet GridMarks::covered(bool by_tint) const {
    CellSet cells;
    for (const Mark& mark : marks_) {
        if (std::min(mark.width(), mark.height()) + mark.weight < 0.3 ||
            mark.is_tint() != by_tint) {
            continue;
        }
        for (Cell cell = 0; cell < size_ * size_; ++cell) {
            const int row = cell / size_;
            const Spot middle{cell % size_ + 0.5, row + 0.5};
            if (middle.x > mark.least.x && middle.x < mark.most.x && middle.y > mark.least.y &&
                middle.y < mark.most.y) {
                cells.insert(cell);
            }
        }
    }
    return cells;
}

CellSet GridMarks::shaded() const {
    return covered(true);
}

CellSet GridMarks::drawn() const {
    return covered(false);
}

Grid GridMarks::pictures() const {
    Grid digits(static_cast<std::size_t>(size_) * size_);
    for (const Mark& mark : marks_) {
        if (mark.height() < 0.2 || mark.height() > 0.95 || mark.is_tint()) {
            continue;
        }
        if (const Digit digit = digit_pictured(mark.points, mark.fill > 0.5); digit != 0) {
            digits[cell_at(mark.centre())] = digit;
        }
    }
    return digits;
}

std::vector<Reveal> GridMarks::reveals() const {
    std::vector<Reveal> shapes(static_cast<std::size_t>(size_) * size_, Reveal::Unknown);
    for (const Mark& mark : marks_) {
        if (mark.width() < 0.5 || mark.width() > 1.1) {
            continue;
        }
        Reveal& shape = shapes[cell_at(mark.centre())];
        if (!mark.fill) {
            shape = mark.height() < 0.1 ? Reveal::Water : shape;
            continue;
        }
        // A shape is told by which corners of its box it reaches: top left 1, top right 2,
        // bottom left 4, bottom right 8.
        unsigned corners = 0;
        for (const Spot point : mark.points) {
            const double x = point.x - mark.centre().x;
            const double y = point.y - mark.centre().y;
            if (std::min(std::abs(x), std::abs(y)) > mark.width() * 0.45) {
                corners |= 1U << ((x > 0 ? 1 : 0) + (y > 0 ? 2 : 0));
            }
        }
        constexpr std::string_view kByCorners = "o..v.>....<.^..+";
        shape = mark.width() > 0.95                  ? Reveal::Ship
                : mark.is_tint() || mark.weight == 0 ? static_cast<Reveal>(kByCorners[corners])
                                                     : shape;
    }
    return shapes;
}

std::vector<Cells> GridMarks::paths(bool from_bulbs) const {
    CellSet starts;
    std::vector<Cells> lines;
    for (const Mark& mark : marks_) {
        Cells cells;
        for (const Spot point : mark.points) {
            // A straight stretch is stored by its two ends alone.
            const Cell end = cell_at(point);
            const auto sign = [](int number) { return std::clamp(number, -1, 1); };
            while (!cells.empty() && cells.back() != end) {
                const Cell last = cells.back();
                cells.push_back(last + sign(end / size_ - last / size_) * size_ +
                                sign(end % size_ - last % size_));
            }
            if (cells.empty()) {
                cells.push_back(end);
            }
        }
        const bool in_one_cell = cells.size() == 1;
        if (in_one_cell && std::min(mark.width(), mark.height()) > 0.7 &&
            mark.fill.has_value() == from_bulbs) {
            starts.insert(cells.front());
        }
        if (!in_one_cell && !mark.fill && !is_on_grid_line(mark.points.front())) {
            lines.push_back(cells);
        }
    }
    std::erase_if(lines, [&](const Cells& line) { return !starts.contains(line.front()); });
    std::sort(lines.begin(), lines.end());
    return lines;
}

std::vector<SmallSet> GridMarks::dashed_sides() const {
    std::vector<SmallSet> sides(static_cast<std::size_t>(size_) * size_);
    for (const Mark& mark : marks_) {
        const bool level = mark.width() > mark.height();
        const Spot centre = mark.centre();
        const double along = fraction(level ? centre.x : centre.y);
        const double across = fraction(level ? centre.y : centre.x);
        // Near a corner a dash may belong to the next cell's side.
        if (mark.fill || mark.width() + mark.height() > 0.5 || along < 0.2 || along > 0.85) {
            continue;
        }
        const Side side =
            across < 0.5 ? (level ? Side::Top : Side::Left) : (level ? Side::Bottom : Side::Right);
        sides[cell_at(centre)].insert(static_cast<int>(side));
    }
    return sides;
}

bool GridMarks::has_all_lines() const {
    SmallSet upright;
    SmallSet level;
    for (const Mark& mark : marks_) {
        if (!mark.has_dark_stroke || std::min(mark.width(), mark.height()) > 0.01 ||
            std::max(mark.width(), mark.height()) < size_ - 0.01) {
            continue;
        }
        const bool is_level = mark.width() > mark.height();
        const double position = is_level ? mark.least.y : mark.least.x;
        if (std::abs(position - std::round(position)) < 0.02) {
            (is_level ? level : upright).insert(static_cast<int>(std::lround(position)));
        }
    }
    return upright.size() == size_ + 1 && level.size() == size_ + 1;
}

std::vector<SmallSet> GridMarks::heavy_sides() const {
    double lightest = 1;
    for (const Mark& mark : marks_) {
        lightest = mark.weight > 0 && mark.width() + mark.height() > size_ - 0.1
                       ? std::min(lightest, mark.weight)
                       : lightest;
    }
    std::vector<SmallSet> sides(static_cast<std::size_t>(size_) * size_);
    for (const Mark& mark : marks_) {
        if (mark.weight < lightest * 1.5 || std::min(mark.width(), mark.height()) > 0.01 ||
            !is_on_grid_line(mark.least)) {
            continue;
        }
        const bool level = mark.width() > mark.height();
        for (int i = 0; i < std::lround(mark.width() + mark.height()); ++i) {
            const Spot inside{mark.least.x + 0.5 + (level ? i : 0),
                              mark.least.y + 0.5 + (level ? 0 : i)};
            if (inside.x < size_ && inside.y < size_) {
                sides[cell_at(inside)].insert(static_cast<int>(level ? Side::Top : Side::Left));
            }
        }
    }
    return sides;
}

}  // namespace gridpress
