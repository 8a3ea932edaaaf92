#include "layout/slots.hpp"

#include <algorithm>

namespace gridpress {

Size slot_size(const Layout& layout, Size body) {
    return {(body.width + layout.gap) / layout.columns - layout.gap,
            (body.height + layout.gap) / layout.rows - layout.gap};
}

Frame fill_slots(const Layout& layout, Size body, std::vector<Frame> frames) {
    Size largest;
    for (const Frame& frame : frames) {
        largest = {std::max(largest.width, frame.size.width),
                   std::max(largest.height, frame.size.height)};
    }
    const Size slot = slot_size(layout, body);
    const Length spare_across =
        (slot.width - largest.width) * layout.columns / (layout.columns + 1);
    const Length spare_down = (slot.height - largest.height) * layout.rows;
    // The grids look centred when they sit a little high.
    const Length between_rows = spare_down / (layout.rows + 1);
    const Length above = between_rows * 0.7;

    Frame page{.size = body};
    for (int i = 0; i < static_cast<int>(frames.size()); ++i) {
        const int row = i / layout.columns;
        const Length left =
            spare_across + (largest.width + layout.gap + spare_across) * (i % layout.columns);
        const Length inset = (largest.width - frames[i].size.width) / 2;
        page.place(std::move(frames[i]),
                   {left + inset, above + (largest.height + layout.gap + between_rows) * row});
    }
    return page;
}

}  // namespace gridpress
