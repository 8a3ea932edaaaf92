#include "art/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridpress {
namespace {

/// How far a Bezier handle reaches to make a quarter of a circle.
constexpr double kQuarter = 0.5523;

/// Draws in multiples of a unit from an origin, with the axes swapped if asked.
class Pen {
public:
    Pen(Point origin, Length unit, bool swapped = false)
        : origin_(origin), unit_(unit), swapped_(swapped) {}

    Pen& from(double x, double y) {
        shape_.start = at(x, y);
        return *this;
    }
    Pen& line(double x, double y) {
        shape_.pieces.push_back({at(x, y), std::nullopt});
        return *this;
    }
    Pen& curve(double x1, double y1, double x2, double y2, double x, double y) {
        shape_.pieces.push_back({at(x, y), Segment{at(x1, y1), at(x2, y2)}});
        return *this;
    }
    [[nodiscard]] Shape shape() const { return shape_; }

private:
    [[nodiscard]] Point at(double x, double y) const {
        return origin_ + (swapped_ ? Point{unit_ * y, unit_ * x} : Point{unit_ * x, unit_ * y});
    }

    Point origin_;
    Length unit_;
    bool swapped_;
    Shape shape_;
};

Shape star(Point centre, Length radius) {
    Pen pen(centre + Point{{}, radius * 0.09}, radius * 1.12);
    pen.from(0, -1);
    for (int corner = 1; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double reach = corner % 2 == 0 ? 1 : 0.45;
        pen.line(reach * std::sin(angle), -reach * std::cos(angle));
    }
    return pen.shape();
}

Shape cross(Point centre, Length radius) {
    constexpr double kArm = 0.34;
    Pen pen(centre, radius * 0.95);
    pen.from(-kArm, -1)
        .line(kArm, -1)
        .line(kArm, -kArm)
        .line(1, -kArm)
        .line(1, kArm)
        .line(kArm, kArm);
    pen.line(kArm, 1)
        .line(-kArm, 1)
        .line(-kArm, kArm)
        .line(-1, kArm)
        .line(-1, -kArm)
        .line(-kArm, -kArm);
    return pen.shape();
}

Shape picture_outline(int index, Point centre, Length radius) {
    Pen pen(centre, radius);
    switch (index) {
        case 0:
            return star(centre, radius);
        case 1:
            return circle(centre, radius * 0.9);
        case 2:
            return pen.from(0, -0.9).line(1, 0.8).line(-1, 0.8).shape();
        case 3:
            return pen.from(-0.8, -0.8).line(0.8, -0.8).line(0.8, 0.8).line(-0.8, 0.8).shape();
        case 4:
            pen.from(0, 0.95)
                .curve(-0.6, 0.45, -1, 0.1, -1, -0.35)
                .curve(-1, -0.95, -0.2, -1.1, 0, -0.42);
            return pen.curve(0.2, -1.1, 1, -0.95, 1, -0.35)
                .curve(1, 0.1, 0.6, 0.45, 0, 0.95)
                .shape();
        case 5:
            return cross(centre, radius);
        case 6:
            pen.from(0.35, -0.95)
                .curve(-0.4, -1.05, -0.9, -0.55, -0.9, 0)
                .curve(-0.9, 0.9, 0.3, 1.3, 0.85, 0.55);
            return pen.curve(-0.1, 0.75, -0.55, -0.4, 0.35, -0.95).shape();
        case 7:
            return diamond(centre, radius);
        default:
            return pen.from(0, -1)
                .line(0.9, 0)
                .line(0.35, 0)
                .line(0.35, 0.95)
                .line(-0.35, 0.95)
                .line(-0.35, 0)
                .line(-0.9, 0)
                .shape();
    }
}

}  // namespace

Shape rounded_box(const Rect& rect, Length radius) {
    const double wide = rect.width / radius;
    const double high = rect.height / radius;
    const double bend = 1 - kQuarter;
    Pen pen(rect.corner(), radius);
    pen.from(1, 0).line(wide - 1, 0).curve(wide - bend, 0, wide, bend, wide, 1);
    pen.line(wide, high - 1).curve(wide, high - bend, wide - bend, high, wide - 1, high);
    pen.line(1, high).curve(bend, high, 0, high - bend, 0, high - 1);
    return pen.line(0, 1).curve(0, bend, bend, 0, 1, 0).shape();
}

Shape circle(Point centre, Length radius) {
    Pen pen(centre, radius);
    pen.from(1, 0).curve(1, kQuarter, kQuarter, 1, 0, 1).curve(-kQuarter, 1, -1, kQuarter, -1, 0);
    return pen.curve(-1, -kQuarter, -kQuarter, -1, 0, -1)
        .curve(kQuarter, -1, 1, -kQuarter, 1, 0)
        .shape();
}

Shape diamond(Point centre, Length radius) {
    return Pen(centre, radius).from(0, -1).line(0.8, 0).line(0, 1).line(-0.8, 0).shape();
}

Shape capsule(const Rect& rect) {
    return rounded_box(rect, std::min(rect.width, rect.height) / 2);
}

Shape polyline(const std::vector<Point>& points) {
    Shape line{.start = points.front(), .is_open = true};
    for (std::size_t i = 1; i < points.size(); ++i) {
        line.pieces.push_back({points[i], std::nullopt});
    }
    return line;
}

Shape polygon(const std::vector<Point>& points) {
    Shape shape = polyline(points);
    shape.is_open = false;
    return shape;
}

Shape round_ended(const Rect& rect, Side side) {
    const bool across = side == Side::Left || side == Side::Right;
    const Length radius = (across ? rect.height : rect.width) / 2;
    const double length = (across ? rect.width : rect.height) / radius;
    const double bend = 1 - kQuarter;
    // Drawn with its round end at 0; from the far corner, a negative unit turns it about.
    const bool is_far = side == Side::Right || side == Side::Bottom;
    Pen pen(is_far ? Point{rect.right(), rect.bottom()} : rect.corner(), is_far ? -radius : radius,
            !across);
    pen.from(length, 0).line(1, 0).curve(bend, 0, 0, bend, 0, 1);
    return pen.curve(0, 2 - bend, bend, 2, 1, 2).line(length, 2).shape();
}

std::array<Shape, 2> waves(Point centre, Length width) {
    const auto wave = [&](double y) {
        Pen pen(centre, width / 2);
        pen.from(-1, y)
            .curve(-0.6, y - 0.5, -0.4, y + 0.5, 0, y)
            .curve(0.4, y - 0.5, 0.6, y + 0.5, 1, y);
        Shape line = pen.shape();
        line.is_open = true;
        return line;
    };
    return {wave(-0.3), wave(0.3)};
}

Shape hull(const Rect& rect, bool across) {
    const Length beam = across ? rect.height : rect.width;
    const double length = (across ? rect.width : rect.height) / beam;
    const double stern = 0.36;
    const double bend = stern * (1 - kQuarter);
    const double bow = std::min(0.85, length - stern);
    const double shoulder = length - bow * 0.45;
    const double stem = length - bow * 0.16;
    Pen pen(rect.corner(), beam, !across);
    pen.from(stern, 0).line(length - bow, 0).curve(shoulder, 0, stem, 0.2, length, 0.5);
    pen.curve(stem, 0.8, shoulder, 1, length - bow, 1)
        .line(stern, 1)
        .curve(bend, 1, 0, 1 - bend, 0, 1 - stern);
    return pen.line(0, stern).curve(0, bend, bend, 0, stern, 0).shape();
}

const Strings& picture_names() {
    static const Strings names{"star",  "circle", "triangle", "square", "heart",
                               "cross", "moon",   "diamond",  "arrow"};
    return names;
}

Shape picture(int index, Point centre, Length radius, Length weight) {
    const Shape outline = picture_outline(index, centre, radius);
    return outlined(index % 2 == 0 ? filled(outline, Ink::black()) : outline, weight);
}

Shape filled(Shape shape, Ink ink) {
    shape.fill = ink;
    return shape;
}

Shape outlined(Shape shape, Length weight, Ink ink) {
    shape.weight = weight;
    shape.stroke = ink;
    return shape;
}

}  // namespace gridpress
