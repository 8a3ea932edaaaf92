#include "publish/worksheet/key_pages.hpp"

#include <cmath>

#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/worksheet/sheet_page.hpp"

namespace gridpress {
namespace {

constexpr Length kKeyGap = mm(3);

/// Builds the content of the key: a block of answers for each pupil, in the order of the class
/// list.
class KeyContent {
public:
    /// `room` is what a page has under its heading, and `text` is the type size.
    KeyContent(const WorksheetSpec& worksheet, Edition& edition, Size room, Length text)
        : worksheet_(worksheet),
          edition_(edition),
          context_(edition.context()),
          room_(room),
          text_(text) {}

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
        const auto across = std::max<std::size_t>(
            1, static_cast<std::size_t>((room_.width + kKeyGap * 2) / (widest + kKeyGap * 2)));
        const Length spare = room_.width - widest * static_cast<double>(across);
        const Length gap =
            across == 1 ? Length() : std::min(spare / static_cast<double>(across - 1), kKeyGap * 5);
        content::Column all;
        for (std::size_t first = 0; first < blocks.size(); first += across) {
            // Names of one line and of two share a row, so it is levelled by the lines under them.
            content::Row row{.gap = gap, .level = content::Row::Level::Baselines};
            const std::string name = blocks[first].name;
            for (std::size_t i = first; i < std::min(first + across, blocks.size()); ++i) {
                row.children.push_back(
                    content::Block(content::Column{{std::move(blocks[i])}}).wide(widest));
            }
            all.children.push_back(content::Block(std::move(row)).above(text_ * 1.6).called(name));
        }
        return all;
    }

private:
    Length cell_for(const Panel& panel) {
        if (!worksheet_.answer_layout) {
            return std::max(
                least_cell_for(context_, panel, Purpose::Checking),
                std::min(mm(6), mm(37) / panel.figure.size) * (panel.figure.size == 6 ? 0.73 : 1));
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
        content::Wrap wrap{.children = std::move(grids), .gap = {kKeyGap * 0.6, kKeyGap * 0.6}};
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
            const Panel panel = Edition::panel(
                sheet.puzzles[i], Role::Answer,
                {.label = std::to_string(i + 1), .label_is_number = false}, text_ * 0.8);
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
};

}  // namespace

std::vector<Page> draw_key(const WorksheetSpec& worksheet, Edition& edition,
                           const std::vector<Sheet>& sheets) {
    DrawContext& context = edition.context();
    const Size size =
        worksheet.booklet ? Size{worksheet.page.height, worksheet.page.width * 2} : worksheet.page;
    const Rect area = printable_area(size, edition.job().printer);
    const Length text = context.size(pt(9));
    const content::Heading title{
        edition.wording().say("sheet.key", {{"title", edition.job().title}}),
        context.style(Face::Heading, text * 1.7), 2, text};
    const Box heading = lay_out(context.type(), title, area.width);
    const Length top = heading.size.height + text * 1.5;
    const Size room{area.width, area.height - top};
    const content::Block rows = KeyContent(worksheet, edition, room, text).rows(sheets);

    std::vector<Page> pages;
    for (const Box& body : lay_out_in_regions(context.type(), rows, room)) {
        Frame page{.size = size};
        page.place(heading.draw(), area.corner());
        page.place(body.draw(), area.corner() + Point{{}, top});
        pages.push_back(Page::plain(std::move(page)));
    }
    return pages;
}

}  // namespace gridpress
