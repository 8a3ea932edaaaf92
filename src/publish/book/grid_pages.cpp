#include "publish/book/grid_pages.hpp"

#include <cmath>

#include <fmt/core.h>

#include "publish/fitting.hpp"

namespace gridpress {
namespace {

/// Grids are measured with this for their own number and for the page that they point to.
constexpr int kWidestNumber = 8888;

/// Puzzles that look alike take the same room.
std::string shape_of(const StyledPuzzle& styled) {
    const std::size_t ships = styled.puzzle.fleet ? styled.puzzle.fleet->lengths.size() : 0;
    return fmt::format("{} {} {} {}", styled.puzzle.kind, styled.puzzle.size, ships,
                       joined(styled.symbols.names, " "));
}

std::string grid_anchor(Role role, int number) {
    return fmt::format("{} {}", role_name(role), number);
}

/// `other_page` is the page of a puzzle's answer, or of an answer's puzzle.
Panel numbered_panel(const StyledPuzzle& styled, int number, int other_page,
                     const GridPageStyle& style, Edition& edition) {
    const BookParts& parts = style.parts;
    const Wording& wording = edition.wording();
    Captions captions = style.role == Role::Puzzle && parts.level_marks
                            ? edition.level_captions(styled.puzzle)
                            : Captions();
    captions.label = std::to_string(number);
    captions.link_page = other_page;
    if (style.role == Role::Answer) {
        return Edition::panel(styled, style.role, captions, style.scale.text * 0.95);
    }
    captions.url = edition.qr_url(edition.labelled(captions.label, {}));
    if (parts.date_line) {
        captions.blanks.push_back(wording.say("blank.date"));
    }
    if (parts.time_line) {
        captions.blanks.push_back(wording.say("blank.time"));
    }
    if (parts.answers && parts.answer_pages && parts.page_numbers) {
        captions.note = wording.say("book.answer-on", {{"page", std::to_string(other_page)}});
    }
    return Edition::panel(
        styled, style.role, captions,
        style.scale.subheading * (edition.context().is_large_print() ? 1.15 : 0.95));
}

/// A book's puzzle or answer. Its panel is made only when it is needed, since the caption names a
/// page, and since a long book has tens of thousands.
class NumberedGridArt : public content::GridArt {
public:
    NumberedGridArt(const StyledPuzzle& styled, int number, Length cell,
                    std::shared_ptr<const GridPageStyle> style, Edition& edition)
        : styled_(styled),
          number_(number),
          cell_(cell),
          style_(std::move(style)),
          edition_(edition) {}

    [[nodiscard]] Size size() const override {
        return panel_size(edition_.context(),
                          numbered_panel(styled_, number_, kWidestNumber, *style_, edition_),
                          cell_);
    }

    [[nodiscard]] Frame draw(const content::PageNumbers& pages) const override {
        const Role role = style_->role;
        const auto other =
            pages.find(grid_anchor(role == Role::Puzzle ? Role::Answer : Role::Puzzle, number_));
        const int other_page = other == pages.end() ? 0 : other->second;
        Panel panel = numbered_panel(styled_, number_, other_page, *style_, edition_);
        const ManifestGrid entry{.role = role,
                                 .answer_page = panel.captions.note.empty() ? 0 : other_page};
        return draw_panel(edition_.context(),
                          edition_.listed(std::move(panel), styled_.puzzle, entry), cell_);
    }

private:
    const StyledPuzzle& styled_;
    int number_;
    Length cell_;
    std::shared_ptr<const GridPageStyle> style_;
    Edition& edition_;
};

}  // namespace

std::vector<GridPage> grid_pages(std::span<const Chapter> chapters,
                                 const std::optional<Layout>& layout, const GridPageStyle& style,
                                 Edition& edition) {
    std::map<std::string, std::size_t> shapes;
    std::vector<Panel> samples;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            if (shapes.emplace(shape_of(styled), samples.size()).second) {
                samples.push_back(
                    numbered_panel(styled, kWidestNumber, kWidestNumber, style, edition));
            }
        }
    }
    const Fitted fitted =
        fit_layout(edition.context(), samples, layout, style.body,
                   style.role == Role::Puzzle ? Purpose::Solving : Purpose::Checking);

    const auto shared_style = std::make_shared<const GridPageStyle>(style);
    std::vector<GridPage> pages;
    std::shared_ptr<content::Blocks> slots;
    Length last_width;
    for (const Chapter& chapter : chapters) {
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const Length cell = fitted.cells[shapes.at(shape_of(styled))];
            const Length width = cell * styled.puzzle.size;
            // Grids of another size start a new row.
            const bool differs = std::abs(std::exchange(last_width, width) / width - 1) > 0.02;
            while (slots && differs && slots->size() % fitted.layout.columns != 0) {
                slots->emplace_back(content::Space());
            }
            if (!slots || std::ssize(*slots) == fitted.layout.slots()) {
                slots = std::make_shared<content::Blocks>();
                pages.push_back({{fitted.layout, slots}, number});
            }
            const content::Grid grid{
                std::make_shared<NumberedGridArt>(styled, number, cell, shared_style, edition)};
            slots->push_back(content::Block(grid).anchored(grid_anchor(style.role, number)));
            pages.back().last_number = number++;
        }
    }
    return pages;
}

}  // namespace gridpress
