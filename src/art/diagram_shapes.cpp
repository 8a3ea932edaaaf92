#include "art/diagram_shapes.hpp"

#include <algorithm>
#include <cmath>

#include "art/clue_art.hpp"
#include "art/link_route.hpp"
#include "art/shapes.hpp"

namespace gridpress {
namespace {

using ShapeSort = DiagramShape::Sort;

constexpr double kDigitRingRadius = 0.39;

Point in_points(CellPoint point) {
    return {pt(point.x), pt(point.y)};
}

Shape line_through(const Route& route) {
    std::vector<Point> points;
    points.reserve(route.size());
    for (const CellPoint point : route) {
        points.push_back(in_points(point));
    }
    return polyline(points);
}

bool has_clues_at(const Figure& figure, Side side) {
    return std::ranges::count(figure.label_sides, side) > 0;
}

/// Returns the part that a ship cell is, or `Ship` while its neighbours leave that open.
Reveal part_at(Cell cell, const CellSet& ships, const CellSet& water, int size) {
    const auto is_in = [&](const CellSet& cells, int down, int right, bool beyond_edge) {
        const std::optional<Cell> near = neighbour(cell, size, down, right);
        return near ? cells.contains(*near) : beyond_edge;
    };
    struct Direction {
        int down;
        int right;
        Reveal end;
    };
    int wet_sides = 0;
    for (const auto [down, right, end] : {Direction{0, 1, Reveal::LeftEnd},
                                          {0, -1, Reveal::RightEnd},
                                          {1, 0, Reveal::TopEnd},
                                          {-1, 0, Reveal::BottomEnd}}) {
        if (is_in(ships, down, right, false) && is_in(ships, -down, -right, false)) {
            return Reveal::Middle;
        }
        if (is_in(ships, down, right, false) && is_in(water, -down, -right, true)) {
            return end;
        }
        wet_sides += is_in(water, down, right, true) ? 1 : 0;
    }
    return wet_sides == 4 ? Reveal::Submarine : Reveal::Ship;
}

class ShapeList {
public:
    ShapeList(const Diagram& diagram, const Figure& figure, bool has_drawings)
        : diagram_(diagram),
          figure_(figure),
          notes_(figure),
          size_(figure.size),
          has_drawings_(has_drawings) {}

    std::vector<DiagramShape> build() {
        for (const Cell cell : diagram_.shaded) {
            add(ShapeSort::Shading, ship_part(square(cell, 0), Reveal::Middle), cell);
        }
        for (const Cell cell : diagram_.pattern) {
            add(ShapeSort::Pattern, ship_part(square(cell, 0), Reveal::Middle), cell);
        }
        add_rays();
        add_links();
        add_ships();
        add_water(diagram_.water, ShapeSort::FoundWater);
        add_water(diagram_.new_water, ShapeSort::NewWater);
        add_rings();
        add_strokes_and_crosses();
        std::ranges::stable_sort(shapes_, {}, &DiagramShape::sort);
        return std::move(shapes_);
    }

private:
    void add(ShapeSort sort, Shape outline, Cell cell) {
        shapes_.push_back({sort, std::move(outline), cell});
    }

    [[nodiscard]] Rect square(Cell cell, double inset) const {
        const Point middle = in_points(centre_of(cell, size_));
        return Rect{middle.x, middle.y}.grown(pt(0.5 - inset));
    }

    void add_rays() {
        for (const auto& [from, to] : diagram_.rays) {
            const CellPoint start = centre_of(from, size_);
            const CellPoint end = centre_of(to, size_);
            const double length = std::max(1.0, std::hypot(end.x - start.x, end.y - start.y));
            const double share = (has_drawings_ ? 0.5 : kDigitRingRadius + 0.04) / length;
            const CellPoint edge{start.x + (end.x - start.x) * share,
                                 start.y + (end.y - start.y) * share};
            add(ShapeSort::Ray, line_through({edge, end}), from);
        }
    }

    void add_links() {
        std::vector<Obstacle> obstacles;
        obstacles.reserve(figure_.digits.size() + diagram_.crossed.size());
        for (const DigitMark& mark : figure_.digits) {
            obstacles.push_back({centre_of(mark.cell, size_), 0.3});
        }
        for (const Candidate crossed : diagram_.crossed) {
            obstacles.push_back({centre_of(crossed.cell, size_), 0.3});
        }
        for (const PencilMarks& marks : diagram_.notes) {
            for (const Digit digit : marks.digits) {
                obstacles.push_back({notes_.centre({marks.cell, digit}), notes_.ring_radius()});
            }
        }
        // Each link keeps away from those before it, so their order must not depend on the list's.
        for (const bool strong_ones : {true, false}) {
            for (const DiagramLink& link : diagram_.links) {
                if (link.is_strong == strong_ones) {
                    add_link(link, obstacles);
                }
            }
        }
    }

    void add_link(const DiagramLink& link, std::vector<Obstacle>& obstacles) {
        const bool joins_notes = link.from.digit != 0;
        const double clearance = joins_notes ? notes_.ring_radius() + 0.03 : 0.16;
        const Route route = route_between(notes_.centre(link.from), notes_.centre(link.to),
                                          clearance, obstacles, size_);
        if (route.empty()) {
            return;
        }
        for (std::size_t i = 0; i < route.size(); i += 3) {
            obstacles.push_back({route[i], 0.13});
        }
        if (link.is_strong) {
            return add(ShapeSort::StrongLink, line_through(route), link.from.cell);
        }
        const double scale = joins_notes ? 1 : 1.7;
        for (const Route& dash : dashes_along(route, 0.07 * scale, 0.14 * scale)) {
            add(ShapeSort::WeakLink, line_through(dash), link.from.cell);
        }
    }

    void add_ships() {
        CellSet ships = CellSet::of(diagram_.ships) | CellSet::of(diagram_.new_ships);
        CellSet water = CellSet::of(diagram_.water) | CellSet::of(diagram_.new_water);
        const CellSet found = ships;
        for (const RevealMark& reveal : figure_.reveals) {
            (reveal.shape == Reveal::Water ? water : ships).insert(reveal.cell);
        }
        const double inset = figure_.has_digits ? 0.08 : 0.12;
        for (const Cell cell : found) {
            const Reveal part = part_at(cell, ships, water, size_);
            const bool is_new = std::ranges::count(diagram_.new_ships, cell) > 0;
            const ShapeSort alone = is_new ? ShapeSort::NewShip : ShapeSort::FoundShip;
            add(figure_.has_digits ? ShapeSort::ShipUnderDigit : alone,
                part == Reveal::Ship ? rounded_box(square(cell, inset + 0.07), pt(0.14))
                                     : ship_part(square(cell, inset), part),
                cell);
        }
    }

    void add_water(const Cells& cells, ShapeSort sort) {
        for (const Cell cell : cells) {
            const Point middle = in_points(centre_of(cell, size_));
            if (!figure_.has_digits) {
                for (const Shape& wave :
                     waves(middle, pt(sort == ShapeSort::NewWater ? 0.62 : 0.46))) {
                    add(sort, wave, cell);
                }
            } else if (std::ranges::count(diagram_.notes, cell, &PencilMarks::cell) == 0) {
                // One wave lies at the foot of the cell, under any digit.
                add(sort, waves(middle + Point{{}, pt(0.27)}, pt(0.5)).back(), cell);
            }
        }
    }

    void add_rings() {
        Cells cells = diagram_.ringed_digits;
        for (const Candidate placed : diagram_.placed) {
            cells.push_back(placed.cell);
        }
        const bool is_crowded = figure_.has_corner_numbers();
        for (const Cell cell : cells) {
            const Point middle =
                in_points(centre_of(cell, size_)) + Point{{}, pt(is_crowded ? 0.075 : 0)};
            add(ShapeSort::DigitRing,
                has_drawings_ ? rounded_box(square(cell, 0.06), pt(0.16))
                              : circle(middle, pt(is_crowded ? 0.28 : kDigitRingRadius)),
                cell);
        }
        for (const Candidate note : diagram_.ringed_notes) {
            add(ShapeSort::NoteRing,
                circle(in_points(notes_.centre(note)), pt(notes_.ring_radius())), note.cell);
        }
    }

    void add_strokes_and_crosses() {
        const auto diagonal = [](CellPoint middle, double across, double down) {
            return line_through(
                {{middle.x - across, middle.y - down}, {middle.x + across, middle.y + down}});
        };
        const double reach = notes_.type_size() * 0.45;
        for (const Candidate note : diagram_.struck) {
            // This slope crosses the stems of 2, 4 and 7, where the other would run along them.
            add(ShapeSort::Stroke, diagonal(notes_.centre(note), reach, reach), note.cell);
        }
        CellSet crossed;
        for (const Candidate candidate : diagram_.crossed) {
            crossed.insert(candidate.cell);
        }
        constexpr double kArm = 0.15;
        const ShapeSort sort = mark_of_closed_cell(figure_);
        for (const Cell cell : crossed) {
            const CellPoint middle = centre_of(cell, size_);
            add(sort, diagonal(middle, kArm, kArm), cell);
            add(sort,
                sort == ShapeSort::Cross ? diagonal(middle, kArm, -kArm)
                                         : circle(in_points(middle), pt(std::hypot(kArm, kArm))),
                cell);
        }
    }

    const Diagram& diagram_;
    const Figure& figure_;
    NoteLayout notes_;
    int size_;
    bool has_drawings_;
    std::vector<DiagramShape> shapes_;
};

}  // namespace

NoteLayout::NoteLayout(const Figure& figure)
    : size_(figure.size),
      across_(figure.size <= 4   ? 2
              : figure.size <= 9 ? 3
                                 : 4) {
    const bool has_signs = !figure.marks<DotMark>().empty() || !figure.marks<SignMark>().empty();
    const bool has_numbers = figure.has_corner_numbers();
    const double inset = has_signs || has_numbers ? 0.13 : 0.055;
    const int down = (size_ + across_ - 1) / across_;
    corner_ = {inset, has_numbers ? 0.28 : inset};
    pitch_ = {(1 - 2 * inset) / across_, (1 - inset - corner_.y) / down};
    type_size_ = std::min({0.28, pitch_.x * 0.95, pitch_.y * 1.08});
}

CellPoint NoteLayout::centre(Candidate note) const {
    const CellPoint middle = centre_of(note.cell, size_);
    if (note.digit == 0) {
        return middle;
    }
    const int row = (note.digit - 1) / across_;
    return {middle.x - 0.5 + corner_.x + pitch_.x * ((note.digit - 1) % across_ + 0.5),
            middle.y - 0.5 + corner_.y + pitch_.y * (row + 0.5)};
}

std::vector<DiagramShape> diagram_shapes(const Diagram& diagram, const Figure& figure,
                                         bool has_drawings) {
    return ShapeList(diagram, figure, has_drawings).build();
}

DiagramShape::Sort mark_of_closed_cell(const Figure& figure) {
    const auto is_letter = [](const SignMark* mark) {
        return mark->sign == SignMark::Sign::LetterX || mark->sign == SignMark::Sign::LetterV;
    };
    return std::ranges::any_of(figure.marks<SignMark>(), is_letter) ? ShapeSort::NoEntry
                                                                    : ShapeSort::Cross;
}

Side label_side(const Figure& figure, HouseType lines) {
    const Side usual = lines == HouseType::Row ? Side::Left : Side::Top;
    const Side opposite = lines == HouseType::Row ? Side::Right : Side::Bottom;
    const bool is_free = !has_clues_at(figure, opposite) && figure.fleet_list.empty();
    return has_clues_at(figure, usual) && is_free ? opposite : usual;
}

double clue_band(const Figure& figure, Side side) {
    return has_clues_at(figure, side) ? 1 : 0;
}

std::string line_label(const Diagram& diagram, HouseName line) {
    std::string label = line.type == HouseType::Row ? diagram.row_letter : diagram.column_letter;
    if (diagram.has_plain_labels) {
        label.clear();
    }
    return label + std::to_string(line.index + 1);
}

}  // namespace gridpress
