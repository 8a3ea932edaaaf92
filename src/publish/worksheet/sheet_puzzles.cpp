#include "publish/worksheet/sheet_puzzles.hpp"

#include <fmt/core.h>

#include "layout/engine.hpp"
#include "layout/slots.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/worksheet/tiles.hpp"

namespace gridpress {
namespace {

constexpr Length kPuzzleGap = mm(8);
constexpr Length kLargestCell = mm(24);

class SheetPuzzles {
public:
    SheetPuzzles(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet,
                 PuzzleRange range, Length text)
        : worksheet_(worksheet),
          edition_(edition),
          context_(edition.context()),
          sheet_(sheet),
          range_(range),
          text_(text) {}

    content::Block filling(Size room) {
        const std::vector<Panel> panels = all_panels();
        // Tiles are as large as the cells, so the two give way to each other by degrees.
        for (Size grids = room;; grids.height -= mm(2)) {
            const Layout layout = best_layout(panels, grids);
            const auto [cells, comfort] = cells_in(panels, layout, grids);
            if (comfort < 1) {
                throw Error(
                    fmt::format("{} of this size will not fit under the rules on a page of {}",
                                counted(std::ssize(panels), "puzzle"), size_text(worksheet_.page)),
                    "ask for fewer, or for a larger page; or leave out the rules, tiles or pencil "
                    "marks");
            }
            content::Block cut_outs = tiles(cells, layout.columns, room.width);
            if (grids.height + measure(context_.type(), cut_outs, room.width).height >
                room.height) {
                continue;
            }
            const auto slots = std::make_shared<content::Blocks>();
            for (std::size_t i = 0; i < panels.size(); ++i) {
                slots->push_back(
                    grid_block(edition_, panels[i], sheet_.puzzles[range_.first + i].puzzle,
                               {.role = Role::Puzzle, .pupil = sheet_.pupil}, cells[i]));
            }
            const content::Column both{
                {content::Block(content::Slots{layout, slots}).high(grids.height),
                 std::move(cut_outs).stretched(1)}};
            return content::Block(both).high(room.height);
        }
    }

private:
    [[nodiscard]] std::vector<Panel> all_panels() const {
        std::vector<Panel> panels;
        for (std::size_t i = range_.first; i < range_.end; ++i) {
            Captions captions = worksheet_.show_level
                                    ? edition_.level_captions(sheet_.puzzles[i].puzzle)
                                    : Captions();
            captions.label = std::to_string(i + 1);
            captions.url = edition_.qr_url(edition_.labelled(sheet_.label_of(i), {}));
            panels.push_back(
                Edition::panel(sheet_.puzzles[i], Role::Puzzle, captions, text_ * 1.25));
            // The tiles show which symbols to use.
            panels.back().has_symbol_strip &= !worksheet_.tiles;
        }
        return panels;
    }

    /// Each puzzle has its own tiles, under its number, in as many columns as the puzzles have.
    content::Block tiles(const std::vector<Length>& cells, int columns, Length width) {
        if (!worksheet_.tiles) {
            return content::Column();
        }
        const Length each = (width + kPuzzleGap) / columns - kPuzzleGap;
        content::Wrap all{.width = width, .gap = {kPuzzleGap, text_ * 0.7}};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t index = range_.first + i;
            Frame frame = draw_tiles(context_, sheet_.puzzles[index], cells[i], each);
            if (frame.items.empty()) {
                continue;
            }
            const Length own_width = frame.size.width;
            content::Blocks blocks{content::drawing(std::move(frame)).called("the tiles")};
            if (sheet_.puzzles.size() > 1) {
                const content::Label number{std::to_string(index + 1),
                                            context_.style(Face::Heading, text_)};
                blocks.insert(blocks.begin(), content::Block(number).below(text_ * 0.25));
            }
            content::Block group = content::Block(content::Column{std::move(blocks)})
                                       .wide(own_width)
                                       .aligned(Align::Centre);
            all.children.push_back(content::Block(content::Column{{std::move(group)}}).wide(each));
        }
        const std::string words = edition_.wording().say("sheet.tiles");
        return content::Column{
            {content::Space{text_},
             content::paragraph(words, context_.style(Face::Text, text_ * 0.9))
                 .aligned(Align::Centre),
             content::Block(std::move(all)).aligned(Align::Centre).above(text_ * 0.7)}};
    }

    /// Returns the cell size of each panel in a layout, and the smallest ratio of such a size to
    /// the least that its panel needs.
    std::pair<std::vector<Length>, double> cells_in(const std::vector<Panel>& panels,
                                                    const Layout& layout, Size room) {
        std::vector<Length> cells;
        double comfort = 1000;
        for (const Panel& panel : panels) {
            cells.push_back(std::min(layout.largest_cell,
                                     panel_cell_to_fit(context_, panel, slot_size(layout, room))));
            comfort =
                std::min(comfort, cells.back() / least_cell_for(context_, panel, Purpose::Solving));
        }
        return {cells, comfort};
    }

    Layout best_layout(const std::vector<Panel>& panels, Size room) {
        const int count = static_cast<int>(panels.size());
        if (worksheet_.layout && !worksheet_.booklet) {
            if (worksheet_.layout->slots() >= count) {
                return *worksheet_.layout;
            }
            throw Error(fmt::format("the layout `{}` has no room for {} puzzles",
                                    worksheet_.layout->name, count),
                        "leave `layout` out, and one is chosen to suit");
        }
        Layout best{"", 1, count, kPuzzleGap, kLargestCell};
        for (int columns = 2; columns <= count; ++columns) {
            const Layout other{"", columns, (count + columns - 1) / columns, kPuzzleGap,
                               kLargestCell};
            if (cells_in(panels, other, room).second > cells_in(panels, best, room).second * 1.02) {
                best = other;
            }
        }
        return best;
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    DrawContext& context_;
    const Sheet& sheet_;
    PuzzleRange range_;
    Length text_;
};

}  // namespace

content::Block sheet_puzzles(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet,
                             PuzzleRange range, Size room, Length text) {
    return SheetPuzzles(worksheet, edition, sheet, range, text).filling(room);
}

}  // namespace gridpress
