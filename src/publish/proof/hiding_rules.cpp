#include "publish/proof/hiding_rules.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {
namespace {

using Sort = PrintedPaint::Sort;

/// In cells: filled shapes that overlap by less than this only touch.
constexpr double kTouching = 0.03;
/// In cells: the most that a sign between two cells measures, with its outline.
constexpr double kLargestSign = 0.55;

}  // namespace

Tone tone_of(const PrintedPaint& paint) {
    if (paint.sort == Sort::Picture || paint.sort == Sort::Annotation) {
        return Tone::Unknown;
    }
    if (paint.darkness > kDarkInk) {
        return Tone::Dark;
    }
    return paint.darkness < kFaintestInk ? Tone::White : Tone::Tint;
}

std::optional<Hiding> HidingRules::hiding_of(const PrintedPaint& paint,
                                             const PrintedPaint& cover) const {
    if (tone_of(cover) == Tone::Unknown) {
        return Hiding();
    }
    if (paint.sort == Sort::Glyph) {
        return hiding_of_text(paint, cover);
    }
    // A dot is meant to lie over lines and shading, but not over text or another dot.
    if (is_dot(cover) && !is_dot(paint)) {
        return std::nullopt;
    }
    return hiding_of_mark(paint, cover);
}

bool HidingRules::is_between_joined_cells(Point point) const {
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

std::optional<Hiding> HidingRules::hiding_of_text(const PrintedPaint& text,
                                                  const PrintedPaint& cover) const {
    const bool is_later = &cover > &text;
    if (cover.sort == Sort::Glyph) {
        return is_later ? std::optional(Hiding{.share = 0.5}) : std::nullopt;
    }
    if (std::abs(cover.darkness - text.darkness) >= kLeastContrast) {
        return is_later ? std::optional(Hiding()) : std::nullopt;
    }
    // Ink like its own hides text from above or below, but may touch it.
    const bool is_hairline =
        cover.sort == Sort::Stroke && cover.weight < page_.glyphs[text.glyph].size * kHairline;
    return is_hairline ? std::nullopt : std::optional(Hiding{.share = 0.2});
}

std::optional<Hiding> HidingRules::hiding_of_mark(const PrintedPaint& mark,
                                                  const PrintedPaint& cover) const {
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
    const bool is_shading = mark.sort == Sort::Fill &&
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

bool HidingRules::is_same_shape(const PrintedPaint& one, const PrintedPaint& other) const {
    const Rect first = one.path.bounds();
    const Rect second = other.path.bounds();
    const Length rounding = pt(0.02);
    return std::max(one.weight, other.weight) < place_.cell * 2 * kSolidRadius + rounding &&
           first.grown(rounding).contains(second) && second.grown(rounding).contains(first);
}

bool HidingRules::is_dot(const PrintedPaint& paint) const {
    const CellPoint centre = place_.in_cells(paint.bounds.centre());
    const double breadth = std::max(paint.bounds.width, paint.bounds.height) / place_.cell;
    const auto is_here = [&](CellPoint mark) {
        return std::hypot(mark.x - centre.x, mark.y - centre.y) < 0.02;
    };
    return (breadth < 3 * DotMark::kRadius && std::ranges::any_of(allowed_.dots, is_here)) ||
           (breadth < kLargestSign && std::ranges::any_of(allowed_.signs, is_here));
}

}  // namespace gridpress
