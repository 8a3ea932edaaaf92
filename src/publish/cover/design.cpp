#include "publish/cover/design.hpp"

#include <map>

#include "core/error.hpp"

namespace gridpress {

Design design_named(const std::string& name) {
    static const std::map<std::string, Design> designs{
        {"autumn", autumn_design()},     {"bestseller", bestseller_design()},
        {"children", children_design()}, {"framed", framed_design()},
        {"gift", gift_design()},         {"literary", literary_design()},
        {"magazine", magazine_design()}, {"paper", paper_design()},
        {"spring", spring_design()},     {"summer", summer_design()},
        {"tiles", tiles_design()},       {"winter", winter_design()}};
    const auto found = designs.find(name);
    if (found == designs.end()) {
        throw Error("the cover design `" + name + "` has a file but no drawing",
                    "keep a design of your own beside the job, and start it with `like`");
    }
    return found->second;
}

void draw_spine_band(const Canvas& canvas, const Ink& ink, Frame& sheet) {
    const CoverGeometry& geometry = canvas.geometry;
    if (geometry.spine_safe.width > canvas.context.least().type * 0.8) {
        const Rect whole = geometry.with_bleed();
        sheet.add(Block{between(geometry.spine.grown(canvas.units(1.5)), whole.top, whole.bottom()),
                        ink});
    }
}

BackLook draw_plain_ground(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    sheet.add(Block{canvas.geometry.with_bleed(), palette.ground});
    return {canvas.back_above_barcode(10),
            palette.text,
            palette.accent,
            Align::Left,
            palette.ground,
            palette.ground};
}

}  // namespace gridpress
