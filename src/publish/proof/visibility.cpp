#include "publish/proof/visibility.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "publish/proof/hiding_rules.hpp"
#include "publish/proof/paint_sampler.hpp"
#include "scene/rects.hpp"

namespace gridpress {
namespace {

using Paint = PrintedPaint;
using Sort = PrintedPaint::Sort;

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

class VisibilityCheck {
public:
    VisibilityCheck(const PrintedPage& page, const GridPlace& place, const AllowedOverlaps& allowed)
        : page_(page),
          place_(place),
          allowed_(allowed),
          sampler_(page, place),
          rules_(page, place, allowed),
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

    /// The last thing but text that was painted at `point` before `paint`; null for bare paper.
    [[nodiscard]] const Paint* ground_of(const Paint& paint, Point point) const {
        const Paint* ground = nullptr;
        for (const Paint* other : covers_) {
            if (other < &paint && other->sort != Sort::Glyph && sampler_.inks(*other, point)) {
                ground = other;
            }
        }
        return ground;
    }

    /// A point at which `cover` makes `paint` unreadable, if there is one.
    [[nodiscard]] std::optional<Point> hidden_at(const Paint& paint, const Paint& cover) const {
        const std::optional<Hiding> hiding = rules_.hiding_of(paint, cover);
        if (!hiding) {
            return std::nullopt;
        }
        std::vector<Point> points =
            sampler_.samples_of(paint, hiding->share > 0 ? paint.bounds : cover.bounds);
        const auto tested = static_cast<double>(points.size());
        std::erase_if(points, [&](Point point) {
            return (paint.sort == Sort::Stroke && rules_.is_between_joined_cells(point)) ||
                   !sampler_.inks(cover, point, hiding->radius) ||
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
        for (const Point point : sampler_.samples_of(paint, paint.bounds)) {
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
        for (const Point point : sampler_.samples_of(paint, paint.bounds)) {
            if (whole_points.contains(point) && sampler_.is_clipped(paint, point)) {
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
        if (picture.clip && std::ranges::any_of(sampler_.samples_in(core), [&](Point point) {
                return sampler_.is_clipped(picture, point);
            })) {
            return name + " is cut off by a clipping path";
        }
        for (const Paint* cover : covers_) {
            if (cover > &picture && overlap(cover->bounds, core) &&
                std::ranges::any_of(sampler_.samples_in(core),
                                    [&](Point point) { return sampler_.inks(*cover, point); })) {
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
        for (const Point point : sampler_.samples_in(shared_part(cover.bounds, place_.box))) {
            if (sampler_.inks(cover, point, is_foreign ? 0 : kSolidRadius) &&
                !is_painted_over(cover, point)) {
                return point;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_painted_over(const Paint& paint, Point point) const {
        return std::ranges::any_of(covers_, [&](const Paint* other) {
            return other > &paint && other->sort == Sort::Fill && sampler_.inks(*other, point);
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
    PaintSampler sampler_;
    HidingRules rules_;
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
