#pragma once

#include <algorithm>

#include "scene/length.hpp"

namespace gridpress {

/// Rectangles that only touch do not overlap.
constexpr bool overlap(const Rect& one, const Rect& other) {
    return one.left < other.right() && other.left < one.right() && one.top < other.bottom() &&
           other.top < one.bottom();
}

/// Returns the part that lies in both. It has no area if they do not overlap.
constexpr Rect shared_part(const Rect& one, const Rect& other) {
    const Length left = std::max(one.left, other.left);
    const Length top = std::max(one.top, other.top);
    return {left, top, std::max(Length(), std::min(one.right(), other.right()) - left),
            std::max(Length(), std::min(one.bottom(), other.bottom()) - top)};
}

}  // namespace gridpress
