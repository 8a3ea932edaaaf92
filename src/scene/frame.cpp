#include "scene/frame.hpp"

#include <algorithm>

#include "scene/rects.hpp"

namespace gridpress {

Rect Image::uncut() const {
    if (!picture->supplied) {
        return rect;
    }
    const Size trim = picture->natural_size();
    const double across = page_bleed ? 1 : rect.width / trim.width;
    const double down = page_bleed ? 1 : rect.height / trim.height;
    const Rect& artwork = picture->supplied->artwork;
    return {rect.centre().x + (artwork.left - trim.width / 2) * across,
            rect.centre().y + (artwork.top - trim.height / 2) * down, artwork.width * across,
            artwork.height * down};
}

void Frame::place(Frame child, Point corner) {
    place_turned(std::move(child), corner, 0);
}

void Frame::place_turned(Frame child, Point corner, int turns) {
    // A placed frame never grows again, and a long book keeps hundreds of thousands.
    child.items.shrink_to_fit();
    for (Item& item : child.items) {
        if (auto* run = std::get_if<GlyphRun>(&item)) {
            run->glyphs.shrink_to_fit();
            run->clusters.shrink_to_fit();
        } else if (auto* lines = std::get_if<Lines>(&item)) {
            lines->segments.shrink_to_fit();
        }
    }
    const Rect turned = Placement{{}, turns}.of(Rect{{}, {}, child.size.width, child.size.height});
    add(Placed{{corner.x - turned.left, corner.y - turned.top},
               turns,
               std::make_shared<const Frame>(std::move(child))});
}

Point Placement::of(Point point) const {
    for (int turn = 0; turn < turns; ++turn) {
        point = {-point.y, point.x};
    }
    return origin + point;
}

Rect Placement::of(const Rect& rect) const {
    const Point one = of(rect.corner());
    const Point other = of(Point{rect.right(), rect.bottom()});
    const bool sideways = turns % 2 == 1;
    return {std::min(one.x, other.x), std::min(one.y, other.y), sideways ? rect.height : rect.width,
            sideways ? rect.width : rect.height};
}

void each_item(const Frame& frame, const Placement& placement,
               const std::function<void(const Item&, const Placement&)>& visit) {
    Placement inner = placement;
    if (frame.clips) {
        const Rect own = placement.of(Rect{{}, {}, frame.size.width, frame.size.height});
        inner.clip = shared_part(own, placement.clip.value_or(own));
    }
    for (const Item& item : frame.items) {
        if (const auto* placed = std::get_if<Placed>(&item)) {
            each_item(*placed->frame,
                      {inner.of(placed->corner), (inner.turns + placed->turns) % 4, inner.clip},
                      visit);
        } else {
            visit(item, inner);
        }
    }
}

}  // namespace gridpress
