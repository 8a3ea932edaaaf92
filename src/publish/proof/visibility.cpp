#include "publish/proof/visibility.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "scene/rects.hpp"

namespace gridpress {
namespace {

using Paint = PrintedPaint;
using Sort = PrintedPaint::Sort;

/// The least difference in darkness at which type can be read. Themes' tints stop at 45%.
constexpr double kLeastContrast = 0.5;
/// In cells: the distance between the points at which a mark is tested.
constexpr double kSampleStep = 0.05;
/// In cells: the radius of a disc that fits in no line of ours, the heaviest being 0.3 wide.
constexpr double kSolidRadius = 0.16;
/// In cells: filled shapes that overlap by less than this only touch.
constexpr double kTouching = 0.03;
/// In cells: the most that a sign between two cells measures, with its outline.
constexpr double kLargestSign = 0.55;
/// In ems: a line that is thinner than a letter's stem leaves the letter readable.
constexpr double kHairline = 0.15;

enum class Tone { White, Tint, Dark, Unknown };

Tone tone_of(const Paint& paint) {
    if (paint.sort == Sort::Picture || paint.sort == Sort::Annotation) {
        return Tone::Unknown;
    }
    if (paint.darkness > kDarkInk) {
        return Tone::Dark;
    }
    return paint.darkness < kFaintestInk ? Tone::White : Tone::Tint;
}

std::string name_of_cover(const Paint& paint) {
    if (paint.sort == Sort::Picture) {
        return "a picture";
    }
    if (paint.sort == Sort::Annotation) {
        return "an annotation";
    }
    if (paint.sort == Sort::Glyph) {
        return "other text";
    }
    const Tone tone = tone_of(paint);
    const char* shade = tone == Tone::White ? "white" : tone == Tone::Tint ? "grey" : "dark";
    return fmt::format("a {} {}", shade, paint.sort == Sort::Stroke ? "line" : "shape");
}

/// The part of a glyph's bounds that its ink is sure to span.
Rect core_of(const Rect& glyph) {
    return {glyph.left + glyph.width * 0.15, glyph.top + glyph.height * 0.05, glyph.width * 0.7,
            glyph.height * 0.9};
}

/// When one paint makes another unreadable.
struct Hiding {
    /// In cells: it counts only where a disc of this radius fits inside it.
    double radius = 0;
    /// It must lie on more than this share of the other.
    double share = 0;
};

class VisibilityCheck {
public:
    VisibilityCheck(const PrintedPage& page, const GridPlace& place, const AllowedOverlaps& allowed)
        : page_(page),
          place_(place),
          allowed_(allowed),
          glyphs_in_cell_(static_cast<std::size_t>(place.size) * place.rows) {
        for (const Paint& paint : page.paints) {
            if (overlap(paint.bounds, place.panel) && !is_symbol_picture(paint) &&
                (paint.sort != Sort::Glyph || !trimmed(glyph_of(paint).text).empty())) {
                paints_.push_back(&paint);
            }
        }
        Length smallest_type = place.cell;
        for (const Paint* paint : paints_) {
            if (paint->sort == Sort::Glyph) {
                smallest_type = std::min(smallest_type, glyph_of(*paint).size);
                ++glyphs_in_cell_[nearest_cell(paint->bounds.centre())];
            }
        }
        for (const Paint* paint : paints_) {
            if (can_hide(*paint, smallest_type)) {
                covers_.push_back(paint);
            }
        }
    }

    [[nodiscard]] Strings faults() const {
        Strings found;
        for (const Paint* paint : paints_) {
            if (!must_show(*paint)) {
                continue;
            }
            if (std::string fault = fault_of(*paint); !fault.empty()) {
                found.push_back(std::move(fault));
            }
        }
        for (const Paint* picture : allowed_.symbol_pictures) {
            if (std::string fault = picture_fault(*picture); !fault.empty()) {
                found.push_back(std::move(fault));
            }
        }
        for (const Paint* cover : covers_) {
            if (const auto point = blot_in_cells(*cover)) {
                found.push_back(
                    fmt::format("there is {} {}", name_of_cover(*cover), where(*point)));
            }
        }
        return found;
    }

private:
    [[nodiscard]] const PrintedGlyph& glyph_of(const Paint& paint) const {
        return page_.glyphs[paint.glyph];
    }

    [[nodiscard]] bool is_symbol_picture(const Paint& paint) const {
        return paint.sort == Sort::Picture &&
               std::ranges::count(allowed_.symbol_pictures, &paint) > 0;
    }

    /// A white filling says nothing by itself.
    [[nodiscard]] bool must_show(const Paint& paint) const {
        const Tone tone = tone_of(paint);
        return tone != Tone::Unknown && (tone != Tone::White || paint.sort != Sort::Fill) &&
               place_.panel.contains(paint.bounds.centre());
    }

    [[nodiscard]] bool is_grid_line(const Paint& paint) const {
        const CellPoint middle = place_.in_cells(paint.bounds.centre());
        const auto is_along = [&](Length breadth, double position) {
            return breadth / place_.cell < 2 * kSolidRadius &&
                   std::abs(position - std::round(position)) < 0.02;
        };
        return is_along(paint.bounds.width, middle.x) || is_along(paint.bounds.height, middle.y);
    }

    [[nodiscard]] Cell nearest_cell(Point point) const {
        return place_.cell_at(place_.in_cells(point));
    }

    [[nodiscard]] bool has_cell_to_itself(const Paint& glyph) const {
        const Cell cell = nearest_cell(glyph.bounds.corner());
        return cell == nearest_cell({glyph.bounds.right(), glyph.bounds.bottom()}) &&
               glyphs_in_cell_[cell] == 1 && glyph_of(glyph).size <= place_.cell;
    }

    /// Most of a panel is thin dark lines and lone digits, which hide nothing. Leaving them out
    /// keeps the check quick.
    [[nodiscard]] bool can_hide(const Paint& paint, Length smallest_type) const {
        if (paint.sort == Sort::Glyph) {
            // Pencil marks may run into each other.
            return overlap(paint.bounds, place_.box) && glyph_of(paint).size > place_.cell * 0.35 &&
                   !has_cell_to_itself(paint);
        }
        if (paint.sort == Sort::Stroke && tone_of(paint) == Tone::Dark) {
            return paint.weight >= smallest_type * kHairline && !is_grid_line(paint);
        }
        return true;
    }

    [[nodiscard]] bool is_clipped(const Paint& paint, Point point) const {
        for (auto clip = paint.clip; clip; clip = page_.clips[*clip].outer) {
            if (!page_.clips[*clip].path.encloses(point)) {
                return true;
            }
        }
        return false;
    }

    /// Whether it inks `point`, and the four points that are `radius` cells away.
    [[nodiscard]] bool inks(const Paint& paint, Point point, double radius = 0) const {
        const auto inks_at = [&](double x, double y) {
            const Point moved = point + Point{place_.cell * x, place_.cell * y};
            return paint.reaches(moved) && !is_clipped(paint, moved);
        };
        return inks_at(0, 0) && (radius == 0 || (inks_at(radius, 0) && inks_at(-radius, 0) &&
                                                 inks_at(0, radius) && inks_at(0, -radius)));
    }

    /// The last thing but text that was painted at `point` before `paint`; null for bare paper.
    [[nodiscard]] const Paint* ground_of(const Paint& paint, Point point) const {
        const Paint* ground = nullptr;
        for (const Paint* other : covers_) {
            if (other < &paint && other->sort != Sort::Glyph && inks(*other, point)) {
                ground = other;
            }
        }
        return ground;
    }

    [[nodiscard]] int steps_in(Length length) const {
        // The upper limit is for marks that run far beyond the panel.
        return static_cast<int>(std::clamp(length / place_.cell / kSampleStep, 5.0, 2000.0));
    }

    [[nodiscard]] std::vector<Point> samples_in(const Rect& area) const {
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

    /// Points within `area` that stand for a paint: along the middle of a line, or all over a
    /// shape.
    [[nodiscard]] std::vector<Point> samples_of(const Paint& paint, const Rect& area) const {
        if (paint.sort != Sort::Stroke) {
            const Rect inked = paint.sort == Sort::Glyph ? core_of(paint.bounds) : paint.bounds;
            std::vector<Point> points =
                samples_in(shared_part(shared_part(inked, area), place_.panel));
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

    [[nodiscard]] std::optional<Hiding> hiding_of_text(const Paint& text,
                                                       const Paint& cover) const {
        const bool is_later = &cover > &text;
        if (cover.sort == Sort::Glyph) {
            return is_later ? std::optional(Hiding{.share = 0.5}) : std::nullopt;
        }
        if (std::abs(cover.darkness - text.darkness) >= kLeastContrast) {
            return is_later ? std::optional(Hiding()) : std::nullopt;
        }
        // Ink like its own hides text from above or below, but may touch it.
        const bool is_hairline =
            cover.sort == Sort::Stroke && cover.weight < glyph_of(text).size * kHairline;
        return is_hairline ? std::nullopt : std::optional(Hiding{.share = 0.2});
    }

    [[nodiscard]] std::optional<Hiding> hiding_of_mark(const Paint& mark,
                                                       const Paint& cover) const {
        const bool is_later = &cover > &mark;
        const bool is_dark = tone_of(mark) == Tone::Dark;
        const Hiding where_solid{.radius = kSolidRadius};
        // A shape may be outlined in its own ink, or painted twice.
        const bool is_same_ink = std::abs(cover.darkness - mark.darkness) < 0.02;
        if (cover.sort == Sort::Glyph || (is_same_ink && is_same_shape(mark, cover))) {
            return std::nullopt;
        }
        if (is_dark && tone_of(cover) == Tone::Dark) {
            const bool may_cross = cover.sort == Sort::Stroke || allowed_.solid_symbols;
            return may_cross ? where_solid : Hiding{.radius = kTouching};
        }
        if (!is_later) {
            return std::nullopt;
        }
        if (is_dark || tone_of(cover) == Tone::White) {
            return Hiding();
        }
        // The mark is a tint. Other marks lie on a shaded cell, and a line runs into its own bulb.
        const bool is_shading =
            mark.sort == Sort::Fill &&
            std::min(mark.bounds.width, mark.bounds.height) > place_.cell * 0.98;
        const bool is_under_symbol = allowed_.solid_symbols && tone_of(cover) == Tone::Dark;
        const bool is_under_clue = allowed_.marks_on_ships && mark.sort == Sort::Fill &&
                                   tone_of(cover) == Tone::Tint && cover.darkness > mark.darkness;
        if (is_shading || is_under_symbol || is_under_clue ||
            (is_same_ink && mark.sort == Sort::Stroke)) {
            return std::nullopt;
        }
        return where_solid;
    }

    [[nodiscard]] bool is_same_shape(const Paint& one, const Paint& other) const {
        const Rect first = one.path.bounds();
        const Rect second = other.path.bounds();
        const Length rounding = pt(0.02);
        return std::max(one.weight, other.weight) < place_.cell * 2 * kSolidRadius + rounding &&
               first.grown(rounding).contains(second) && second.grown(rounding).contains(first);
    }

    [[nodiscard]] bool is_between_joined_cells(Point point) const {
        const CellPoint spot = place_.in_cells(point);
        return std::ranges::any_of(allowed_.joined_cells, [&](const std::pair<Cell, Cell>& cells) {
            const int size = place_.size;
            const int columns = cells.first % size + cells.second % size;
            const int rows = cells.first / size + cells.second / size;
            const double x = std::abs(spot.x - (columns + 1) / 2.0);
            const double y = std::abs(spot.y - (rows + 1) / 2.0);
            const bool is_upright = columns % 2 == 1;
            return (is_upright ? x : y) < 0.02 && (is_upright ? y : x) < 0.48;
        });
    }

    [[nodiscard]] bool is_dot(const Paint& paint) const {
        const CellPoint centre = place_.in_cells(paint.bounds.centre());
        const double breadth = std::max(paint.bounds.width, paint.bounds.height) / place_.cell;
        const auto is_here = [&](CellPoint mark) {
            return std::hypot(mark.x - centre.x, mark.y - centre.y) < 0.02;
        };
        return (breadth < 3 * DotMark::kRadius && std::ranges::any_of(allowed_.dots, is_here)) ||
               (breadth < kLargestSign && std::ranges::any_of(allowed_.signs, is_here));
    }

    /// A point at which `cover` makes `paint` unreadable, if there is one.
    [[nodiscard]] std::optional<Point> hidden_at(const Paint& paint, const Paint& cover) const {
        // A dot is meant to lie over lines and shading, but not over text or another dot.
        if (paint.sort != Sort::Glyph && tone_of(cover) != Tone::Unknown && is_dot(cover) &&
            !is_dot(paint)) {
            return std::nullopt;
        }
        const auto hiding = tone_of(cover) == Tone::Unknown ? Hiding()
                            : paint.sort == Sort::Glyph     ? hiding_of_text(paint, cover)
                                                            : hiding_of_mark(paint, cover);
        if (!hiding) {
            return std::nullopt;
        }
        std::vector<Point> points =
            samples_of(paint, hiding->share > 0 ? paint.bounds : cover.bounds);
        const auto tested = static_cast<double>(points.size());
        std::erase_if(points, [&](Point point) {
            return (paint.sort == Sort::Stroke && is_between_joined_cells(point)) ||
                   !inks(cover, point, hiding->radius) ||
                   (&cover < &paint && ground_of(paint, point) != &cover);
        });
        if (static_cast<double>(points.size()) <= tested * hiding->share) {
            return std::nullopt;
        }
        return points[points.size() / 2];
    }

    /// Pale text and white lines show only on something darker.
    [[nodiscard]] std::optional<Point> too_pale_at(const Paint& paint) const {
        const double needed = paint.sort == Sort::Glyph ? kLeastContrast : kFaintestInk;
        if (paint.darkness >= needed) {
            return std::nullopt;
        }
        for (const Point point : samples_of(paint, paint.bounds)) {
            const Paint* ground = ground_of(paint, point);
            if (ground == nullptr || ground->darkness - paint.darkness < needed) {
                return point;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Point> clipped_at(const Paint& paint) const {
        if (!paint.clip) {
            return std::nullopt;
        }
        // Our earlier files clip the last fraction of a point off the sheet's right and bottom.
        const Rect whole_points = Rect{{},
                                       {},
                                       pt(std::floor(page_.size.width.points())),
                                       pt(std::floor(page_.size.height.points()))}
                                      .grown(-pt(0.01));
        for (const Point point : samples_of(paint, paint.bounds)) {
            if (whole_points.contains(point) && is_clipped(paint, point)) {
                return point;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string fault_of(const Paint& paint) const {
        if (const auto point = clipped_at(paint)) {
            return name_at(paint, *point) + " is cut off by a clipping path";
        }
        for (const Paint* cover : covers_) {
            if (cover == &paint || !overlap(cover->bounds, paint.bounds)) {
                continue;
            }
            if (const auto point = hidden_at(paint, *cover)) {
                return fmt::format("{} {} {}", name_at(paint, *point),
                                   cover > &paint ? "is covered by" : "cannot be seen against",
                                   name_of_cover(*cover));
            }
        }
        if (const auto point = too_pale_at(paint)) {
            return name_at(paint, *point) + " is too pale to be seen";
        }
        return "";
    }

    [[nodiscard]] std::string picture_fault(const Paint& picture) const {
        const std::string name = "the picture " + where(picture.bounds.centre());
        const Rect core = core_of(picture.bounds);
        if (picture.clip && std::ranges::any_of(samples_in(core), [&](Point point) {
                return is_clipped(picture, point);
            })) {
            return name + " is cut off by a clipping path";
        }
        for (const Paint* cover : covers_) {
            if (cover > &picture && overlap(cover->bounds, core) &&
                std::ranges::any_of(samples_in(core),
                                    [&](Point point) { return inks(*cover, point); })) {
                return name + " is covered by " + name_of_cover(*cover);
            }
        }
        return "";
    }

    /// An empty cell has nothing to hide, but it must stay clear for the reader's answer.
    [[nodiscard]] std::optional<Point> blot_in_cells(const Paint& cover) const {
        const bool is_foreign = tone_of(cover) == Tone::Unknown ||
                                (cover.sort == Sort::Glyph && glyph_of(cover).size > place_.cell);
        const bool is_dark = tone_of(cover) == Tone::Dark && cover.sort != Sort::Glyph &&
                             !allowed_.solid_cells && !allowed_.solid_symbols;
        if (!is_foreign && !is_dark) {
            return std::nullopt;
        }
        for (const Point point : samples_in(shared_part(cover.bounds, place_.box))) {
            if (inks(cover, point, is_foreign ? 0 : kSolidRadius) &&
                !is_painted_over(cover, point)) {
                return point;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_painted_over(const Paint& paint, Point point) const {
        return std::ranges::any_of(covers_, [&](const Paint* other) {
            return other > &paint && other->sort == Sort::Fill && inks(*other, point);
        });
    }

    [[nodiscard]] std::string where(Point point) const {
        const CellPoint spot = place_.in_cells(point);
        const double middle = place_.size / 2.0;
        if (spot.y < -kSolidRadius || spot.y > place_.rows + kSolidRadius) {
            return spot.y < 0 ? "above the grid" : "under the grid";
        }
        if (std::abs(spot.x - middle) > middle + kSolidRadius) {
            return fmt::format("beside row {}", nearest_cell(point) / place_.size + 1);
        }
        return "at " + cell_name(nearest_cell(point), place_.size);
    }

    [[nodiscard]] std::string name_at(const Paint& paint, Point point) const {
        if (paint.sort == Sort::Glyph) {
            return fmt::format("the `{}` {}", glyph_of(paint).text, where(point));
        }
        return (paint.sort == Sort::Stroke ? "a line " : "a shape ") + where(point);
    }

    const PrintedPage& page_;
    const GridPlace& place_;
    const AllowedOverlaps& allowed_;
    std::vector<int> glyphs_in_cell_;
    /// Those that reach into the panel. All point into the page's list, so the lower of two
    /// pointers was painted first.
    std::vector<const Paint*> paints_;
    /// Those of them that could hide another.
    std::vector<const Paint*> covers_;
};

}  // namespace

Strings visibility_faults(const PrintedPage& page, const GridPlace& place,
                          const AllowedOverlaps& allowed) {
    return VisibilityCheck(page, place, allowed).faults();
}

}  // namespace gridpress
