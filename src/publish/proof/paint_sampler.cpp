#include "publish/proof/paint_sampler.hpp"

#include <algorithm>
#include <cmath>

#include "scene/rects.hpp"

namespace gridpress {
namespace {

/// In cells: the distance between the points at which a mark is tested.
constexpr double kSampleStep = 0.05;

}  // namespace

Rect core_of(const Rect& glyph) {
    return {glyph.left + glyph.width * 0.15, glyph.top + glyph.height * 0.05, glyph.width * 0.7,
            glyph.height * 0.9};
}

bool PaintSampler::is_clipped(const PrintedPaint& paint, Point point) const {
    for (auto clip = paint.clip; clip; clip = page_.clips[*clip].outer) {
        if (!page_.clips[*clip].path.encloses(point)) {
            return true;
        }
    }
    return false;
}

bool PaintSampler::inks(const PrintedPaint& paint, Point point, double radius) const {
    const auto inks_at = [&](double x, double y) {
        const Point moved = point + Point{place_.cell * x, place_.cell * y};
        return paint.reaches(moved) && !is_clipped(paint, moved);
    };
    return inks_at(0, 0) && (radius == 0 || (inks_at(radius, 0) && inks_at(-radius, 0) &&
                                             inks_at(0, radius) && inks_at(0, -radius)));
}

std::vector<Point> PaintSampler::samples_in(const Rect& area) const {
    std::vector<Point> points;
    // Shapes that only meet can overlap by the rounding of the file's numbers.
    if (std::min(area.width, area.height) < pt(0.02)) {
        return points;
    }
    const int columns = steps_in(area.width);
    const int rows = steps_in(area.height);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            points.push_back({area.left + area.width * ((column + 0.5) / columns),
                              area.top + area.height * ((row + 0.5) / rows)});
        }
    }
    return points;
}

std::vector<Point> PaintSampler::samples_of(const PrintedPaint& paint, const Rect& area) const {
    if (paint.sort != PrintedPaint::Sort::Stroke) {
        const Rect inked =
            paint.sort == PrintedPaint::Sort::Glyph ? core_of(paint.bounds) : paint.bounds;
        std::vector<Point> points = samples_in(shared_part(shared_part(inked, area), place_.panel));
        std::erase_if(points, [&](Point point) { return !paint.reaches(point); });
        return points;
    }
    std::vector<Point> points;
    const std::vector<Point>& line = paint.path.contours.front();
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Length across = line[i].x - line[i - 1].x;
        const Length down = line[i].y - line[i - 1].y;
        const int steps = steps_in(pt(std::hypot(across.points(), down.points())));
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            const Point point = line[i - 1] + Point{across * share, down * share};
            if (area.contains(point)) {
                points.push_back(point);
            }
        }
    }
    return points;
}

int PaintSampler::steps_in(Length length) const {
    // The upper limit is for marks that run far beyond the panel.
    return static_cast<int>(std::clamp(length / place_.cell / kSampleStep, 5.0, 2000.0));
}

}  // namespace gridpress
