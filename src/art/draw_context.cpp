#include "art/draw_context.hpp"

namespace gridpress {

Ink DrawContext::shading(double wanted) const {
    constexpr double kStrongestTint = 0.55;
    const Ink grey = tint(wanted);
    const Ink& full = theme_.accents.tints;
    if (full.is_grey()) {
        return grey;
    }
    // The tint looks as dark as the grey would, as far as a pale ink and the printer allow.
    const double share = std::min({grey.darkness() / full.darkness(), kStrongestTint, most_tint_});
    return inks().accent(full, share);
}

}  // namespace gridpress
