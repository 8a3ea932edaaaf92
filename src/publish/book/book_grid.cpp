#include "publish/book/book_grid.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "model/named_arrangements.hpp"
#include "publish/book/screen_links.hpp"
#include "publish/fitting.hpp"
#include "publish/sentences.hpp"

namespace gridpress {
namespace {

using Naming = GridStyle::Naming;

/// Returns the label with which a grid is measured, so that many numbers share one measurement.
std::string widest_label(const BookGrid& grid) {
    return std::string(std::max<std::size_t>(3, std::to_string(grid.number).size()), '8');
}

/// Grids that look alike take the same room.
std::string look_of(const BookGrid& grid, const GridStyle& style) {
    const Puzzle& puzzle = grid.styled->puzzle;
    const std::size_t ships = puzzle.fleet ? puzzle.fleet->lengths.size() : 0;
    const Strings complete(puzzle.complete.begin(), puzzle.complete.end());
    return fmt::format(
        "{} {} {} {} {} {} {} {} {} {}", puzzle.kind, puzzle.size, arrangement_text(puzzle.grids),
        ships, joined(complete, ","), joined(grid.styled->symbols.names, " "), widest_label(grid),
        role_name(style.role), style.type_size.points(), static_cast<int>(style.naming));
}

std::string room_key(const BookGrid& grid, const GridStyle& style, Size room) {
    return fmt::format("{} {} {}", look_of(grid, style), room.width.points(), room.height.points());
}

Panel numbered_panel(const StyledPuzzle& styled, const std::string& label, const GridStyle& style,
                     const BookParts& parts, Edition& edition) {
    if (style.role == Role::Answer) {
        return Edition::panel(styled, style.role, {.label = label}, style.type_size);
    }
    const Wording& wording = edition.wording();
    Captions captions{.label = label};
    if (parts.level_marks) {
        captions.level = wording.level(styled.puzzle.level);
        captions.marks = style.marks;
        captions.most_marks = style.most_marks;
    }
    captions.url = edition.qr_url(edition.labelled(label, {}));
    if (parts.date_line) {
        captions.blanks.push_back(wording.say("blank.date"));
    }
    if (parts.time_line) {
        captions.blanks.push_back(wording.say("blank.time"));
    }
    if (style.naming != Naming::None) {
        captions.title = kind_title(styled.puzzle, wording);
    }
    if (style.naming == Naming::NameAndRules) {
        captions.rules = rules_for(styled.puzzle, "short", wording,
                                   symbols_in_rules(styled.puzzle, styled.symbols));
    }
    return Edition::panel(styled, style.role, captions, style.type_size);
}

/// Returns the links that stand under a grid on a screen. In print the frame is empty.
Frame links_under(const BookGrid& grid, const GridStyle& style, const content::PageNumbers& pages,
                  Edition& edition) {
    const PuzzlePart part = style.role == Role::Answer ? PuzzlePart::Answer : PuzzlePart::Puzzle;
    const std::vector<PageLink> links = screen_links(part, grid.number, edition.job(), pages);
    if (links.empty()) {
        return {};
    }
    const Length size = edition.context().size(style.type_size * 0.7);
    Frame row = draw_page_links(edition.context(), links, size);
    Frame spaced{.size = {row.size.width, row.size.height + size * 0.5}};
    spaced.place(std::move(row), {{}, size * 0.5});
    return spaced;
}

/// Returns what is left of `room` for a grid's panel.
Size above_links(Size room, const BookGrid& grid, const GridStyle& style, Edition& edition) {
    return {room.width, room.height - links_under(grid, style, {}, edition).size.height};
}

/// Adds the links to a drawn panel, at its right, and to the panel that the manifest gives.
Frame with_links(Frame panel, Frame links) {
    if (links.items.empty()) {
        return panel;
    }
    const Point corner{std::max(Length(), panel.size.width - links.size.width), panel.size.height};
    panel.size.height += links.size.height;
    for (Item& item : panel.items) {
        if (auto* tag = std::get_if<GridTag>(&item)) {
            tag->panel.height = panel.size.height;
        }
    }
    panel.place(std::move(links), corner);
    return panel;
}

/// A book's puzzle or answer. Its panel is made only when it is needed, since it links to a page,
/// and since a long book has tens of thousands.
class NumberedGridArt : public content::GridArt {
public:
    NumberedGridArt(const BookGrid& grid, const GridStyle& style, Length cell,
                    const BookParts& parts, Edition& edition)
        : grid_(grid), style_(style), cell_(cell), parts_(parts), edition_(edition) {}

    [[nodiscard]] Size size() const override {
        const Size size = panel_size(edition_.context(), panel(), cell_);
        return {size.width, size.height + links_under(grid_, style_, {}, edition_).size.height};
    }

    [[nodiscard]] Frame draw(const content::PageNumbers& pages) const override {
        const bool is_puzzle = style_.role == Role::Puzzle;
        const auto other =
            pages.find(grid_anchor(is_puzzle ? Role::Answer : Role::Puzzle, grid_.number));
        Panel linked = panel();
        linked.captions.link_page = other == pages.end() ? 0 : other->second;
        const ManifestGrid entry{.role = style_.role,
                                 .answer_page = is_puzzle && parts_.names_answer_pages()
                                                    ? linked.captions.link_page
                                                    : 0};
        Frame frame =
            draw_panel(edition_.context(),
                       edition_.listed(std::move(linked), grid_.styled->puzzle, entry), cell_);
        return with_links(std::move(frame), links_under(grid_, style_, pages, edition_));
    }

private:
    [[nodiscard]] Panel panel() const {
        return numbered_panel(*grid_.styled, std::to_string(grid_.number), style_, parts_,
                              edition_);
    }

    BookGrid grid_;
    GridStyle style_;
    Length cell_;
    const BookParts& parts_;
    Edition& edition_;
};

}  // namespace

std::vector<BookGrid> grids_of(std::span<const Chapter> chapters) {
    std::vector<BookGrid> grids;
    for (const Chapter& chapter : chapters) {
        const bool is_mixed = chapter.is_mixed();
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            grids.push_back({&styled, &chapter, number++, is_mixed});
        }
    }
    return grids;
}

bool is_mixture(std::span<const BookGrid> grids) {
    return std::ranges::any_of(grids, [&](const BookGrid& grid) {
        return grid.is_in_mixed_chapter ||
               !have_same_rules(grid.styled->puzzle, grids.front().styled->puzzle);
    });
}

std::string grid_anchor(Role role, int number) {
    return fmt::format("{} {}", role_name(role), number);
}

GridStyle GridSetter::with_marks(GridStyle style, const BookGrid& grid) const {
    style.marks = levels_.marks(grid.styled->puzzle);
    style.most_marks = levels_.most_marks();
    return style;
}

GridStyle GridSetter::answer_style() const {
    return {Role::Answer, scale_.text * 0.95};
}

GridStyle GridSetter::puzzle_style(std::span<const BookGrid> grids, Size room) const {
    const Length usual = scale_.subheading * (edition_.context().is_large_print() ? 1.15 : 0.95);
    // Where room is short, a smaller number leaves more of it to the grid.
    GridStyle style{Role::Puzzle, std::clamp(room.height * 0.05, scale_.text, usual)};
    if (parts_.rules.value_or(is_mixture(grids))) {
        style.naming = Naming::NameAndRules;
    } else if (is_mixture(grids)) {
        style.naming = Naming::Name;
    }
    return style;
}

std::vector<Panel> GridSetter::samples(std::span<const BookGrid> grids,
                                       const GridStyle& style) const {
    std::set<std::string> looks;
    std::vector<Panel> panels;
    for (const BookGrid& grid : grids) {
        if (looks.insert(look_of(grid, style)).second) {
            panels.push_back(numbered_panel(*grid.styled, widest_label(grid),
                                            with_marks(style, grid), parts_, edition_));
        }
    }
    return panels;
}

Length GridSetter::cell_to_fit(const BookGrid& grid, const GridStyle& style, Size room) {
    const auto [known, is_new] = cells_.try_emplace(room_key(grid, style, room));
    if (is_new) {
        known->second = panel_cell_to_fit(context(), samples({&grid, 1}, style).front(),
                                          above_links(room, grid, style, edition_));
    }
    return known->second;
}

Length GridSetter::cell_beside(std::span<const BookGrid> peers, const BookGrid& grid,
                               const GridStyle& style, Length largest, Size room) {
    Length chosen = largest;
    for (const BookGrid& peer : peers) {
        const Puzzle& other = peer.styled->puzzle;
        if (other.size != grid.styled->puzzle.size || have_same_rules(other, grid.styled->puzzle)) {
            continue;
        }
        const Length cell = cell_to_fit(peer, style, room);
        if (cell < chosen && cell > largest * kNearlyAlike && suits(grid, style, cell, room)) {
            chosen = cell;
        }
    }
    return chosen;
}

bool GridSetter::suits(const BookGrid& grid, const GridStyle& style, Length cell, Size room) {
    const auto [known, is_new] =
        verdicts_.try_emplace(fmt::format("{} {}", room_key(grid, style, room), cell.points()));
    if (is_new) {
        const Panel panel = samples({&grid, 1}, style).front();
        known->second = cell >= least_cell_for(context(), panel, purpose_of(style.role)) &&
                        panel_size(context(), panel, cell).height <=
                            above_links(room, grid, style, edition_).height + pt(0.001);
    }
    return known->second;
}

content::Block GridSetter::block(const BookGrid& grid, const GridStyle& style, Length cell) const {
    const content::Grid art{
        std::make_shared<NumberedGridArt>(grid, with_marks(style, grid), cell, parts_, edition_)};
    return content::Block(art).anchored(grid_anchor(style.role, grid.number));
}

}  // namespace gridpress
