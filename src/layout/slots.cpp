#include "layout/slots.hpp"

#include <algorithm>

namespace gridpress {

Size slot_size(const Layout& layout, Size body) {
    return {(body.width + layout.gap) / layout.columns - layout.gap,
            (body.height + layout.gap) / layout.rows - layout.gap};
}

Rect area_rect(const Layout& layout, const LayoutArea& area, Size body) {
    const Size slot = slot_size(layout, body);
    const Size pitch{slot.width + layout.gap, slot.height + layout.gap};
    return {pitch.width * area.first_column, pitch.height * area.first_row,
            pitch.width * area.columns - layout.gap, pitch.height * area.rows - layout.gap};
}

Frame fill_slots(const Layout& layout, Size body, std::vector<Frame> frames) {
    Size largest;
    for (const Frame& frame : frames) {
        largest = {std::max(largest.width, frame.size.width),
                   std::max(largest.height, frame.size.height)};
    }
    const Size slot = slot_size(layout, body);
    const Length spare_across = (slot.width - largest.width) * layout.columns;
    // Narrow grids would look torn apart if they stood at the margins.
    const bool is_flush = layout.is_flush && layout.columns > 1 &&
                          spare_across / (layout.columns - 1) < largest.width * 0.65;
    const Length between_columns = spare_across / (layout.columns + (is_flush ? -1 : 1));
    const Length spare_down = (slot.height - largest.height) * layout.rows;
    // The grids look centred when they sit a little high.
    const Length between_rows = spare_down / (layout.rows + 1);
    const Length above = between_rows * 0.7;

    Frame page{.size = body};
    for (int i = 0; i < static_cast<int>(frames.size()); ++i) {
        const int row = i / layout.columns;
        const Length left = (is_flush ? Length() : between_columns) +
                            (largest.width + layout.gap + between_columns) * (i % layout.columns);
        const Length inset = (largest.width - frames[i].size.width) / 2;
        page.place(std::move(frames[i]),
                   {left + inset, above + (largest.height + layout.gap + between_rows) * row});
    }
    return page;
}

}  // namespace gridpress
