#include "layout/engine.hpp"

#include <algorithm>
#include <iterator>

#include "core/cancellation.hpp"
#include "layout/leaves.hpp"
#include "layout/paragraphs.hpp"
#include "layout/slots.hpp"
#include "layout/table_widths.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

using content::Blocks;

constexpr Length kEndlessHeight = inch(10'000);

template <typename... Sorts>
bool is_one_of(const content::Block& block) {
    return (std::holds_alternative<Sorts>(block.kind) || ...);
}

/// Whether it is as wide as the room that it is given, rather than as wide as its content.
bool fills_its_width(const content::Block& block) {
    using namespace content;
    return !block.width &&
           is_one_of<Paragraph, Heading, ContentsLine, Rule, Column, ListItem, Table, Slots>(block);
}

bool can_be_divided(const content::Block& block) {
    using namespace content;
    return !block.height && !block.is_upside_down &&
           is_one_of<Paragraph, Column, ListItem, Table, Break>(block);
}

/// Gives errors the block's place, if it has one. An Overflow otherwise keeps its type, which
/// `at_place` would not, so that a product can catch it.
template <typename Work>
auto at_place_of(const content::Block& block, Work work) {
    return block.place.file.empty() ? work() : at_place(block.place, work);
}

/// Each sort of block has either a `set` that makes one box, or a `divide` that makes pieces.
class Engine {
public:
    explicit Engine(Typesetter& type) : type_(type) {}

    /// Returns the block as one box. Its indent, alignment and spaces are left to the caller.
    Box box_of(const content::Block& block, Size room) {
        const Size inner = inner_room(block, room);
        Box box = at_place_of(block, [&] {
            return std::visit([&](const auto& sort) { return whole(sort, block, inner); },
                              block.kind);
        });
        if (box.size.width > inner.width + kLayoutTolerance) {
            throw Overflow(block, box.size.width, inner.width, "wide");
        }
        if (block.height && box.size.height > *block.height + kLayoutTolerance) {
            throw Overflow(block, box.size.height, *block.height, "high");
        }
        box.size = {block.width.value_or(box.size.width), block.height.value_or(box.size.height)};
        if (!block.anchor.empty()) {
            box.anchors.push_back(block.anchor);
        }
        if (!block.is_upside_down) {
            return box;
        }
        Box turned(box.size);
        turned.place(std::move(box), {}, 2);
        return turned;
    }

    /// Returns the block as pieces that may go on different pages.
    Pieces pieces_of(const content::Block& block, Size room) {
        throw_if_cancelled();
        room.width -= block.indent;
        Pieces pieces;
        Length width;
        if (can_be_divided(block)) {
            const Size inner = inner_room(block, room);
            width = inner.width;
            pieces = at_place_of(block, [&] {
                return std::visit([&](const auto& sort) { return divide(sort, block, inner); },
                                  block.kind);
            });
            if (!pieces.empty() && !block.anchor.empty()) {
                pieces.front().box.anchors.push_back(block.anchor);
            }
        } else {
            pieces.push_back({box_of(block, room), &block});
            width = pieces.front().box.size.width;
        }
        if (!pieces.empty()) {
            apply_settings(block, block.indent + offset_for(block.align, width, room.width),
                           pieces);
        }
        return pieces;
    }

private:
    static Size inner_room(const content::Block& block, Size room) {
        if (block.width > room.width + kLayoutTolerance) {
            throw Overflow(block, *block.width, room.width, "wide");
        }
        return {block.width.value_or(room.width), block.height.value_or(room.height)};
    }

    static void apply_settings(const content::Block& block, Length left, Pieces& pieces) {
        for (Piece& piece : pieces) {
            piece.left += left;
            piece.keeps_with_next |=
                &piece == &pieces.back() ? block.keeps_with_next : block.keeps_together;
        }
        Piece& first = pieces.front();
        first.space_above = std::max(first.space_above, block.space_above);
        first.room_needed = std::max(first.room_needed, block.room_needed);
        first.stretch += block.stretch;
        first.gives_baseline |= block.gives_baseline;
        pieces.back().space_below = std::max(pieces.back().space_below, block.space_below);
    }

    template <typename Sort>
    Box whole(const Sort& sort, const content::Block& block, Size room) {
        if constexpr (requires { leaf_box(type_, sort, block.align, room); }) {
            return leaf_box(type_, sort, block.align, room);
        } else if constexpr (requires { set(sort, room); }) {
            return set(sort, room);
        } else {
            return stack_pieces(divide(sort, block, room), room.width, block.height);
        }
    }

    /// `can_be_divided` keeps the other sorts of block from coming here.
    template <typename Sort>
    Pieces divide(const Sort& /*sort*/, const content::Block& block, Size /*room*/) {
        throw std::logic_error(content::description_of(block) + " cannot be divided");
    }

    static Pieces divide(const content::Break& /*sort*/, const content::Block& block,
                         Size /*room*/) {
        return {{.block = &block, .ends_region = true}};
    }

    Pieces divide(const content::Paragraph& text, const content::Block& block, Size room) {
        if (room.width < text.size) {
            throw Overflow(block, text.size, room.width, "wide at the least");
        }
        return paragraph_pieces(type_, text, block, room.width);
    }

    Pieces pieces_of_all(const Blocks& blocks, Size room) {
        Pieces all;
        for (const content::Block& block : blocks) {
            Pieces more = pieces_of(block, room);
            std::move(more.begin(), more.end(), std::back_inserter(all));
        }
        return all;
    }

    Pieces divide(const content::Column& column, const content::Block& /*block*/, Size room) {
        return pieces_of_all(column.children, room);
    }

    Pieces divide(const content::ListItem& item, const content::Block& /*block*/, Size room) {
        Pieces pieces = pieces_of_all(item.children, {room.width - item.indent, room.height});
        if (!pieces.empty()) {
            Piece& first = pieces.front();
            // The marker is painted first, so that a PDF's text reads in order.
            Box marked(first.box.size);
            marked.baseline = first.box.baseline;
            Box marker(type_.line(item.marker.text, item.marker.style));
            const Length left =
                item.is_right_to_left ? room.width - marker.size.width : -item.indent;
            const Length top = std::max(Length(), first.box.baseline - marker.baseline);
            marked.place(std::move(marker), {left - first.left, top});
            marked.place(std::move(first.box), {});
            first.box = std::move(marked);
        }
        for (Piece& piece : pieces) {
            piece.left += item.is_right_to_left ? Length() : item.indent;
        }
        return pieces;
    }

    Pieces divide(const content::Table& table, const content::Block& block, Size room) {
        const std::vector<Length> widths = column_widths(type_, table, block, room.width);
        Pieces pieces;
        for (const Blocks& cells : table.rows) {
            Box row = table_row(table, cells, widths);
            const Length left = offset_for(block.align, row.size.width, room.width);
            // The head stays with the first row under it.
            pieces.push_back({.box = std::move(row),
                              .block = &block,
                              .left = left,
                              .keeps_with_next = pieces.empty() && table.rows.size() > 1});
        }
        return pieces;
    }

    Box table_row(const content::Table& table, const Blocks& cells,
                  const std::vector<Length>& widths) {
        const Size padding = table.padding;
        Box row;
        std::vector<Length> edges{Length()};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            Box cell = box_of(cells[i], {widths.at(i) - padding.width * 2, kEndlessHeight});
            row.size.height = std::max(row.size.height, cell.size.height + padding.height * 2);
            row.place(std::move(cell), {edges.back() + padding.width, padding.height});
            edges.push_back(edges.back() + widths[i]);
        }
        row.size.width = edges.back();
        const Point far{row.size.width, row.size.height};
        Lines lines{{{{}, {far.x, {}}}, {{{}, far.y}, far}}, table.lines.weight, table.lines.ink};
        for (const Length edge : edges) {
            lines.segments.push_back({{edge, {}}, {edge, far.y}});
        }
        row.place(Box(Frame{.items = {lines}}), {});
        return row;
    }

    /// Sets the children that have a width of their own first, and shares the rest equally.
    std::vector<Box> boxes_in_row(const content::Row& row, Size room) {
        const Blocks& children = row.children;
        std::vector<Box> boxes(children.size());
        Length left_over = room.width - row.gap * (static_cast<double>(children.size()) - 1);
        for (std::size_t i = 0; i < children.size(); ++i) {
            if (!fills_its_width(children[i])) {
                boxes[i] = box_of(children[i], room);
                left_over -= boxes[i].size.width;
            }
        }
        const auto sharers = static_cast<double>(std::ranges::count_if(children, fills_its_width));
        for (std::size_t i = 0; i < children.size(); ++i) {
            if (fills_its_width(children[i])) {
                boxes[i] = box_of(children[i], {left_over / sharers, room.height});
            }
        }
        return boxes;
    }

    Box set(const content::Row& row, Size room) {
        using Level = content::Row::Level;
        std::vector<Box> boxes = boxes_in_row(row, room);
        const auto level_of = [&](const Box& box) {
            return row.level == Level::Tops        ? Length()
                   : row.level == Level::Baselines ? box.baseline
                                                   : box.size.height;
        };
        Length level;
        Length filled;
        for (const Box& box : boxes) {
            level = std::max(level, level_of(box));
            filled += box.size.width;
        }
        Length gap = row.gap;
        if (row.spreads && boxes.size() > 1) {
            gap = std::max(gap, (room.width - filled) / static_cast<double>(boxes.size() - 1));
        }
        Box whole_row;
        Length left;
        for (Box& box : boxes) {
            const Point corner{left, level - level_of(box)};
            if (&box == &boxes.front()) {
                whole_row.baseline = corner.y + box.baseline;
            }
            whole_row.size = {left + box.size.width,
                              std::max(whole_row.size.height, corner.y + box.size.height)};
            whole_row.place(std::move(box), corner);
            left = whole_row.size.width + gap;
        }
        return whole_row;
    }

    Box set(const content::Wrap& wrap, Size room) {
        Box all;
        Point corner;
        for (const content::Block& child : wrap.children) {
            Box box = box_of(child, room);
            const Size size = box.size;
            if (corner.x > Length() && corner.x + size.width > wrap.width + pt(1e-6)) {
                corner = {{}, all.size.height + wrap.gap.height};
            }
            all.size = {std::max(all.size.width, corner.x + size.width),
                        std::max(all.size.height, corner.y + size.height)};
            all.place(std::move(box), corner);
            corner.x += size.width + wrap.gap.width;
        }
        return all;
    }

    Box set(const content::Areas& areas, Size /*room*/) {
        Box all(areas.size);
        for (const content::Area& area : areas.areas) {
            const Size rest{areas.size.width - area.corner.x, areas.size.height - area.corner.y};
            all.place(box_of(area.block, rest), area.corner);
        }
        return all;
    }

    Box set(const content::Slots& slots, Size room) {
        Box page(room, [&type = type_, slots, room](const content::PageNumbers& pages) {
            std::vector<Frame> frames;
            for (const content::Block& child : *slots.children) {
                frames.push_back(Engine(type).in_slot(child, slot_size(slots.layout, room), pages));
            }
            return fill_slots(slots.layout, room, std::move(frames));
        });
        for (const content::Block& child : *slots.children) {
            if (!child.anchor.empty()) {
                page.anchors.push_back(child.anchor);
            }
        }
        return page;
    }

    Frame in_slot(const content::Block& block, Size slot, const content::PageNumbers& pages) {
        // A grid is drawn without being measured first, which would repeat much of the work.
        const auto* grid = std::get_if<content::Grid>(&block.kind);
        Frame frame = grid != nullptr && !block.is_upside_down ? grid->art->draw(pages)
                                                               : box_of(block, slot).draw(pages);
        if (grid == nullptr && frame.size.height > slot.height + kLayoutTolerance) {
            throw Overflow(block, frame.size.height, slot.height, "high");
        }
        return frame;
    }

    Typesetter& type_;
};

}  // namespace

Box lay_out(Typesetter& type, const content::Block& block, Length width) {
    return Engine(type).box_of(block, {width, kEndlessHeight});
}

std::vector<Box> lay_out_in_regions(Typesetter& type, const content::Block& block, Size region) {
    return flow_pieces(Engine(type).pieces_of(block, region), region);
}

}  // namespace gridpress
