#pragma once

#include <optional>
#include <vector>

#include "scene/length.hpp"

namespace gridpress {

/// There must be at least one point.
Rect bounds_of(const std::vector<Point>& points);

/// A path as it lies on the sheet, with its curves cut into short straight pieces.
struct PrintedPath {
    /// A closed contour ends with its first point.
    std::vector<std::vector<Point>> contours;
    /// Which of PDF's two rules says what is inside: even-odd, or else non-zero winding.
    bool even_odd = false;

    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] bool encloses(Point point) const;
};

/// Paint shows only inside a clip's path, and inside every clip that was set before it.
struct PrintedClip {
    PrintedPath path;
    /// Its place among the page's clips.
    std::optional<std::size_t> outer;
};

/// One act of putting opaque ink on the page. A later one hides an earlier one.
struct PrintedPaint {
    enum class Sort { Fill, Stroke, Glyph, Picture, Annotation };
    /// In the order of PDF's numbers for them.
    enum class Cap { Butt, Round, Square };

    Sort sort = Sort::Fill;
    Rect bounds;
    /// From 0 for white to 1 for black. It is not known for a picture or an annotation.
    double darkness = 0;
    /// A glyph and an annotation have none, and are taken to fill their bounds.
    PrintedPath path;
    /// The width and the ends of a stroke.
    Length weight;
    Cap cap = Cap::Butt;
    /// A glyph's place among the page's glyphs.
    std::size_t glyph = 0;
    /// A picture's place among the page's pictures.
    std::size_t picture = 0;
    /// The place of its innermost clip among the page's clips.
    std::optional<std::size_t> clip;

    /// Whether it would put ink on `point` if it had no clip.
    [[nodiscard]] bool reaches(Point point) const;
};

}  // namespace gridpress
