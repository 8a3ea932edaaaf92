#include "publish/cover/canvas.hpp"

#include <algorithm>

#include "scene/rects.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

/// Letters overhang their boxes a little, so we stay this far inside the printer's margins.
constexpr Length kOverhang = mm(1.5);

}  // namespace

Length Canvas::units(double count) const {
    const Rect& front = geometry.front;
    return std::min(front.width, front.height * 0.74) * (count / 100);
}

Rect Canvas::front_within(double margin) const {
    return shared_part(geometry.front.grown(-units(margin)), geometry.front_safe.grown(-kOverhang));
}

Rect Canvas::back_within(double margin) const {
    return shared_part(geometry.back.grown(-units(margin)), geometry.back_safe.grown(-kOverhang));
}

Rect Canvas::back_above_barcode(double margin) const {
    const Rect whole = back_within(margin);
    const Length barcode = std::min(geometry.barcode_space.top, geometry.own_barcode.top);
    return between(whole, whole.top, barcode - units(3));
}

Rect Canvas::band(Length top, Length bottom) const {
    return between(geometry.with_bleed(), top, bottom);
}

Rect between(const Rect& rect, Length top, Length bottom) {
    return {rect.left, top, rect.width, bottom - top};
}

Frame cropped(Frame artwork, const Rect& window) {
    Frame frame{.size = window.size(), .clips = true};
    frame.place(std::move(artwork), {-window.left, -window.top});
    return frame;
}

Rect place_in(Frame& sheet, const Frame& frame, const Rect& area, Align align) {
    const Rect place{area.left + offset_for(align, frame.size.width, area.width),
                     area.top + (area.height - frame.size.height) / 2, frame.size.width,
                     frame.size.height};
    sheet.place(frame, place.corner());
    return place;
}

}  // namespace gridpress
