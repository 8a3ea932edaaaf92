#include "publish/book/area_pages.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "layout/slots.hpp"
#include "publish/fitting.hpp"

namespace gridpress {
namespace {

using Holds = LayoutArea::Holds;

class AreaSetter {
public:
    AreaSetter(std::span<const BookGrid> grids, const Layout& layout, const AreaContents& contents,
               Size body, GridSetter& setter, const Matter& matter)
        : grids_(grids),
          layout_(layout),
          contents_(contents),
          body_(body),
          setter_(setter),
          matter_(matter) {
        for (const LayoutArea& area : layout.areas) {
            if (area.holds == Holds::Puzzle) {
                puzzle_areas_.push_back(&area);
            }
        }
    }

    AreaPages run() {
        AreaPages result;
        for (std::size_t first = 0; first < grids_.size(); first += puzzle_areas_.size()) {
            result.pages.push_back(page_from(first));
        }
        check_all_used(contents_.texts.size(), next_text_, "text");
        check_all_used(contents_.pictures.size(), next_picture_, "picture");
        const auto rest = grids_.subspan(next_answer_);
        result.unanswered.assign(rest.begin(), rest.end());
        return result;
    }

private:
    static void check_all_used(std::size_t given, std::size_t used, const std::string& noun) {
        if (used < given) {
            throw Error(fmt::format("`areas` has {}, but this section's pages have room for {}",
                                    counted(static_cast<int>(given), noun), used),
                        "raise `count`, or move the rest to another section");
        }
    }

    [[nodiscard]] Size size_of(const LayoutArea& area) const {
        return area_rect(layout_, area, body_).size();
    }

    GridPage page_from(std::size_t first) {
        const auto own =
            grids_.subspan(first, std::min(puzzle_areas_.size(), grids_.size() - first));
        // The grids come last, since they carry their rules only if no area does.
        std::vector<std::optional<content::Block>> blocks;
        blocks.reserve(layout_.areas.size());
        has_rules_area_ = false;
        for (const LayoutArea& area : layout_.areas) {
            blocks.push_back(other_content(area, own, first));
        }
        content::Areas page{body_};
        std::size_t next = 0;
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            const LayoutArea& area = layout_.areas[i];
            if (area.holds == Holds::Puzzle && next < own.size()) {
                blocks[i] = puzzle_in(own, next++);
            }
            page.areas.push_back(
                {area_rect(layout_, area, body_).corner(),
                 blocks[i] ? std::move(*blocks[i]) : matter_.notes_area(size_of(area))});
        }
        return {std::move(page), {own.begin(), own.end()}, static_cast<int>(puzzle_areas_.size())};
    }

    std::optional<content::Block> other_content(const LayoutArea& area,
                                                std::span<const BookGrid> own, std::size_t first) {
        if (area.holds == Holds::Text && next_text_ < contents_.texts.size()) {
            return matter_.text_area(*contents_.texts[next_text_++], size_of(area), area.is_tinted);
        }
        if (area.holds == Holds::Text && !has_rules_area_) {
            std::vector<const StyledPuzzle*> puzzles;
            for (const BookGrid& grid : own) {
                puzzles.push_back(grid.styled);
            }
            auto rules = matter_.rules_area(puzzles, size_of(area), area.is_tinted);
            has_rules_area_ = rules.has_value();
            return rules;
        }
        if (area.holds == Holds::Picture && next_picture_ < contents_.pictures.size()) {
            return matter_.picture_area(contents_.pictures[next_picture_++], size_of(area));
        }
        return area.holds == Holds::Answers ? answers_in(area, first) : std::nullopt;
    }

    /// No answer may be seen with its puzzle, so those of the page before must wait too.
    std::optional<content::Block> answers_in(const LayoutArea& area, std::size_t first_on_page) {
        const Size room = size_of(area);
        const Length top = matter_.area_heading_room();
        const Layout slots{.columns = area.across, .rows = area.down, .gap = layout_.gap * 0.5};
        const Size slot = slot_size(slots, {room.width, room.height - top});
        const GridStyle style = setter_.answer_style();
        content::Areas answers{room};
        for (int i = 0; contents_.has_answers && i < slots.slots() &&
                        next_answer_ + puzzle_areas_.size() < first_on_page;
             ++i) {
            const BookGrid& grid = grids_[next_answer_++];
            content::Block block = setter_.block(grid, style, cell_in(area, grid, style, slot));
            const Length spare = room.width - std::get<content::Grid>(block.kind).art->size().width;
            const int row = i / area.across;
            const Point corner{spare * (i % area.across) / std::max(1, area.across - 1),
                               top + (slot.height + slots.gap) * row};
            answers.areas.push_back({corner, std::move(block)});
        }
        if (answers.areas.empty()) {
            return std::nullopt;
        }
        answers.areas.push_back({{}, matter_.area_heading("book.answers")});
        return answers;
    }

    /// `own` holds the page's puzzles, and this one is the `index`th of them.
    content::Block puzzle_in(std::span<const BookGrid> own, std::size_t index) {
        const LayoutArea& area = *puzzle_areas_[index];
        const Size room = size_of(area);
        GridStyle style =
            setter_.puzzle_style(own, room.width < body_.width * 0.4 ? Size() : body_);
        if (has_rules_area_ && style.naming == GridStyle::Naming::NameAndRules) {
            style.naming = GridStyle::Naming::Name;
        }
        std::vector<BookGrid> peers;
        for (std::size_t other = 0; other < own.size(); ++other) {
            if (nearly_equal(size_of(*puzzle_areas_[other]), room)) {
                peers.push_back(own[other]);
            }
        }
        const BookGrid& grid = own[index];
        const Length cell =
            setter_.cell_beside(peers, grid, style, cell_in(area, grid, style, room), room);
        // A grid that is narrower than its area keeps to the page's margin, if the area does.
        const bool at_left = area.first_column == 0;
        const bool at_right = area.first_column + area.columns == layout_.columns;
        const Align side = at_left ? Align::Left : Align::Right;
        const content::Column column{
            {setter_.block(grid, style, cell).aligned(at_left == at_right ? Align::Centre : side)}};
        return content::Block(column).wide(room.width);
    }

    Length cell_in(const LayoutArea& area, const BookGrid& grid, const GridStyle& style,
                   Size room) {
        const Length cell = std::min(layout_.largest_cell, setter_.cell_to_fit(grid, style, room));
        if (setter_.suits(grid, style, cell, room)) {
            return cell;
        }
        DrawContext& context = setter_.context();
        throw too_big(
            context, setter_.samples({&grid, 1}, style).front(), cell, purpose_of(style.role),
            fmt::format("area {} of the layout `{}`", &area - layout_.areas.data() + 1,
                        layout_.name),
            layouts_that_fit(context, setter_.samples(grids_, setter_.puzzle_style(grids_, body_)),
                             body_, Purpose::Solving));
    }

    std::span<const BookGrid> grids_;
    const Layout& layout_;
    const AreaContents& contents_;
    Size body_;
    GridSetter& setter_;
    const Matter& matter_;
    std::vector<const LayoutArea*> puzzle_areas_;
    std::size_t next_text_ = 0;
    std::size_t next_picture_ = 0;
    std::size_t next_answer_ = 0;
    bool has_rules_area_ = false;
};

}  // namespace

AreaPages area_pages(std::span<const BookGrid> grids, const Layout& layout,
                     const AreaContents& contents, Size body, GridSetter& setter,
                     const Matter& matter) {
    return AreaSetter(grids, layout, contents, body, setter, matter).run();
}

}  // namespace gridpress
