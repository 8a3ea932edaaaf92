#pragma once

#include <optional>

#include "publish/proof/visibility.hpp"

namespace gridpress {

/// The least difference in darkness at which type can be read. Themes' tints stop at 45%.
constexpr double kLeastContrast = 0.5;
/// In cells: the radius of a disc that fits in no line of ours, the heaviest being 0.3 wide.
constexpr double kSolidRadius = 0.16;
/// In ems: a line that is thinner than a letter's stem leaves the letter readable.
constexpr double kHairline = 0.15;

enum class Tone { White, Tint, Dark, Unknown };

Tone tone_of(const PrintedPaint& paint);

/// When one paint makes another unreadable.
struct Hiding {
    /// In cells: it counts only where a disc of this radius fits inside it.
    double radius = 0;
    /// It must lie on more than this share of the other.
    double share = 0;
};

/// Says which overlaps in a grid's panel are part of its design, and which would hide something.
class HidingRules {
public:
    /// The arguments must outlive it.
    HidingRules(const PrintedPage& page, const GridPlace& place, const AllowedOverlaps& allowed)
        : page_(page), place_(place), allowed_(allowed) {}

    /// Returns nothing if `cover` may overlap `paint` freely. Both must be in the page's list of
    /// paints, since their places there say which was painted first.
    [[nodiscard]] std::optional<Hiding> hiding_of(const PrintedPaint& paint,
                                                  const PrintedPaint& cover) const;
    /// Whether a point is on a grid line that a ship is meant to cover.
    [[nodiscard]] bool is_between_joined_cells(Point point) const;

private:
    [[nodiscard]] std::optional<Hiding> hiding_of_text(const PrintedPaint& text,
                                                       const PrintedPaint& cover) const;
    [[nodiscard]] std::optional<Hiding> hiding_of_mark(const PrintedPaint& mark,
                                                       const PrintedPaint& cover) const;
    [[nodiscard]] bool is_same_shape(const PrintedPaint& one, const PrintedPaint& other) const;
    [[nodiscard]] bool is_dot(const PrintedPaint& paint) const;

    const PrintedPage& page_;
    const GridPlace& place_;
    const AllowedOverlaps& allowed_;
};

}  // namespace gridpress
