#include "publish/worksheet/key_pages.hpp"

#include <algorithm>
#include <cmath>

#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/worksheet/sheet_page.hpp"
#include "publish/worksheet/sheet_parts.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

constexpr Length kKeyGap = mm(3);
constexpr Length kLargestKeyCell = mm(24);

/// Builds the content of the key: a block of answers for each pupil, in the order of the class
/// list.
class KeyContent {
public:
    /// `room` is what a page has under its heading, and `text` is the type size. `scale` enlarges
    /// the grids from the smallest size at which they are easy to mark.
    KeyContent(const WorksheetSpec& worksheet, Edition& edition, Size room, Length text,
               double scale)
        : worksheet_(worksheet),
          edition_(edition),
          context_(edition.context()),
          room_(room),
          text_(text),
          scale_(scale) {}

    content::Block rows(const std::vector<Sheet>& sheets) {
        content::Blocks blocks;
        std::set<std::string> codes;
        Length widest;
        for (const Sheet& sheet : sheets) {
            if (codes.insert(sheet.code).second) {
                blocks.push_back(answers_of(sheet));
                widest = std::max(widest, blocks.back().width.value());
            }
        }
        const auto across = std::clamp<std::size_t>(
            static_cast<std::size_t>((room_.width + kKeyGap * 2) / (widest + kKeyGap * 2)), 1,
            blocks.size());
        const Length spare = room_.width - widest * static_cast<double>(across);
        const Length gap =
            across == 1 ? Length() : std::min(spare / static_cast<double>(across - 1), kKeyGap * 5);
        const Length row_width = (widest + gap) * static_cast<double>(across) - gap;
        content::Column all;
        for (std::size_t first = 0; first < blocks.size(); first += across) {
            // Names of one line and of two share a row, so it is levelled by the lines under them.
            content::Row row{.gap = gap, .level = content::Row::Level::Baselines};
            const std::string name = blocks[first].name;
            for (std::size_t i = first; i < std::min(first + across, blocks.size()); ++i) {
                row.children.push_back(
                    content::Block(content::Column{{std::move(blocks[i])}}).wide(widest));
            }
            all.children.push_back(content::Block(std::move(row))
                                       .wide(row_width)
                                       .aligned(Align::Centre)
                                       .above(text_ * 1.6)
                                       .called(name));
        }
        return all;
    }

private:
    Length cell_for(const Panel& panel) {
        if (!worksheet_.answer_layout) {
            const Length smallest = std::min(mm(6), mm(3 + 12.0 / panel.figure.extent().columns));
            return std::max(least_cell_for(context_, panel, Purpose::Checking),
                            std::min(smallest * scale_, kLargestKeyCell));
        }
        return fit_layout(context_, {panel}, worksheet_.answer_layout,
                          {room_.width, room_.height * 0.85}, Purpose::Checking)
            .cells.front();
    }

    [[nodiscard]] Size size_of(const content::Block& block) const {
        return measure(context_.type(), block, room_.width);
    }

    /// Returns the grids in as many rows as lets the most pupils share a page.
    [[nodiscard]] content::Wrap packed(content::Blocks grids) const {
        content::Wrap wrap{.children = std::move(grids), .gap = {kKeyGap, kKeyGap * 0.6}};
        Length best_width;
        double most_pupils = -1;
        for (const int across : {1, 2, 3}) {
            wrap.width = (room_.width + kKeyGap * 2) / across - kKeyGap * 2;
            const Size size = size_of(wrap);
            const double pupils =
                std::floor((room_.width + kKeyGap * 2) / (size.width + kKeyGap * 2)) *
                std::floor(room_.height / (size.height + kKeyGap * 3.5));
            if (pupils > most_pupils) {
                most_pupils = pupils;
                best_width = wrap.width;
            }
        }
        wrap.width = best_width;
        return wrap;
    }

    [[nodiscard]] content::Block name_of(const Sheet& sheet) const {
        const bool is_named = !sheet.pupil.empty() && !worksheet_.same_sheet;
        const content::Heading name{
            is_named ? sheet.pupil : edition_.wording().say("sheet.code", {{"code", sheet.code}}),
            context_.style(Face::Bold, text_), 12, context_.size(text_ * 0.85)};
        if (!is_named) {
            return name;
        }
        const content::Label code{sheet.code, context_.style(Face::Text, text_)};
        return content::Row{{name, code}, text_ * 0.6, content::Row::Level::Bottoms};
    }

    content::Block answers_of(const Sheet& sheet) {
        content::Blocks answers;
        for (std::size_t i = 0; i < sheet.puzzles.size(); ++i) {
            const Captions captions{
                .label = std::to_string(i + 1),
                .label_is_number = false,
                .level = edition_.wording().level(sheet.puzzles[i].puzzle.level)};
            Panel panel = Edition::panel(sheet.puzzles[i], Role::Answer, captions, text_);
            panel.emphasis = Emphasis::Solved;
            answers.push_back(grid_block(edition_, panel, sheet.puzzles[i].puzzle,
                                         {.role = Role::Answer, .pupil = sheet.pupil},
                                         cell_for(panel)));
        }
        content::Block grids = packed(std::move(answers));
        const Length width = std::max(size_of(grids).width, text_ * 10);
        const Length weight = context_.weight(pt(0.4));
        content::Block line = content::Block(content::Rule{weight})
                                  .above(text_ * 0.25 - weight / 2)
                                  .below(text_ * 0.35 - weight / 2);
        line.gives_baseline = true;
        return content::Block(content::Column{{name_of(sheet), std::move(line), std::move(grids)}})
            .wide(width)
            .called("the key to sheet " + sheet.code);
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    DrawContext& context_;
    Size room_;
    Length text_;
    double scale_;
};

/// The title, and a line with the class, the date and the levels.
content::Block key_heading(const WorksheetSpec& worksheet, Edition& edition,
                           const std::vector<Sheet>& sheets, Length text, Length width) {
    DrawContext& context = edition.context();
    const Wording& wording = edition.wording();
    Strings levels;
    for (const Sheet& sheet : sheets) {
        for (const StyledPuzzle& styled : sheet.puzzles) {
            const std::string level = wording.level(styled.puzzle.level);
            if (std::ranges::count(levels, level) == 0) {
                levels.push_back(level);
            }
        }
    }
    // One pupil's key for a whole term has no single date.
    const std::optional<Date> date =
        sheets.front().date == sheets.back().date ? sheets.front().date : std::nullopt;
    const content::Heading title{
        wording.say("sheet.key", {{"title", with_curly_apostrophes(edition.job().title)}}),
        context.style(Face::Heading, text * 1.9), 2, text};
    const content::Heading level{joined(levels, " · "), context.style(Face::Bold, text * 1.2), 4,
                                 text};
    const content::Row facts{
        {field(context, wording.say("blank.class"), worksheet.class_name, text, width * 0.27),
         field(context, wording.say("blank.date"), date ? wording.date("date.long", *date) : "",
               text, width * 0.38),
         content::Block(level).aligned(Align::Right)},
        text,
        content::Row::Level::Bottoms};
    return content::Column{{title, content::Block(facts).above(text * 1.2)}};
}

/// Makes the grids as large as they can be without taking another page.
std::vector<Box> key_bodies(const WorksheetSpec& worksheet, Edition& edition,
                            const std::vector<Sheet>& sheets, Size room, Length text) {
    const auto at_scale = [&](double scale) {
        return lay_out_in_regions(edition.context().type(),
                                  KeyContent(worksheet, edition, room, text, scale).rows(sheets),
                                  room);
    };
    std::vector<Box> best = at_scale(1);
    double fits = 1;
    double too_large = worksheet.answer_layout ? 1 : 6;
    while (too_large / fits > 1.015) {
        const double scale = std::sqrt(fits * too_large);
        std::vector<Box> bodies;
        try {
            bodies = at_scale(scale);
        } catch (const Overflow&) {
            bodies.clear();
        }
        if (bodies.empty() || bodies.size() > best.size()) {
            too_large = scale;
        } else {
            fits = scale;
            best = std::move(bodies);
        }
    }
    return best;
}

}  // namespace

std::vector<Page> draw_key(const WorksheetSpec& worksheet, Edition& edition,
                           const std::vector<Sheet>& sheets) {
    DrawContext& context = edition.context();
    const bool is_half = worksheet.booklet || worksheet.two_to_a_page;
    const Size size =
        is_half ? Size{worksheet.page.height, worksheet.page.width * 2} : worksheet.page;
    const Rect area = printable_area(size, edition.job().printer);
    const Length text = context.size(pt(9));
    const Box heading = lay_out(
        context.type(), key_heading(worksheet, edition, sheets, text, area.width), area.width);
    const Length top = heading.size.height + text * 2;
    const Size room{area.width, area.height - top};

    std::vector<Page> pages;
    for (const Box& body : key_bodies(worksheet, edition, sheets, room, text)) {
        Frame page{.size = size};
        page.place(heading.draw(), area.corner());
        page.place(body.draw(), area.corner() + Point{{}, top});
        pages.push_back(Page::plain(std::move(page)));
    }
    return pages;
}

}  // namespace gridpress
