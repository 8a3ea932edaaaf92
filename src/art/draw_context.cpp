#include "art/draw_context.hpp"

namespace gridpress {

Ink DrawContext::shading(double wanted) const {
    const Ink grey = tint(wanted);
    const Ink& full = theme_.accents.tints;
    if (full.is_grey()) {
        return grey;
    }
    if (full.as<Ink::Spot>() != nullptr) {
        return Ink::spot(full.on_screen(), grey.darkness());
    }
    return Ink::white().towards(full, grey.darkness());
}

}  // namespace gridpress
