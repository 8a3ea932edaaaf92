#include "publish/worksheet/sheet_page.hpp"

#include <cmath>

#include "art/border.hpp"
#include "kinds/registry.hpp"
#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"
#include "publish/worksheet/sheet_parts.hpp"
#include "publish/worksheet/sheet_puzzles.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

/// Builds the content of one pupil's sheet.
class SheetContent {
public:
    SheetContent(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet, Size area)
        : worksheet_(worksheet),
          edition_(edition),
          context_(edition.context()),
          wording_(edition.wording()),
          sheet_(sheet),
          area_(area),
          text_(context_.size(pt(11.5) * std::sqrt(worksheet.page.width / mm(210)))) {}

    content::Block whole() {
        content::Blocks blocks = all_before_puzzles();
        const std::size_t count = sheet_.puzzles.size();
        if (worksheet_.booklet) {
            // The front has the name and the rules; the other three pages share the puzzles.
            const std::size_t each = (count + 2) / 3;
            for (std::size_t first = 0; first < count; first += each) {
                blocks.push_back(sheet_puzzles(worksheet_, edition_, sheet_,
                                               {first, std::min(count, first + each)}, area_,
                                               text_));
            }
            return content::Column{std::move(blocks)};
        }
        const Length gap = text_ * 1.5;
        const Length used = measure(context_.type(), content::Column{blocks}, area_.width).height;
        if (used > area_.height) {
            throw Error("the rules do not leave room for the puzzles",
                        worksheet_.instructions.empty()
                            ? "choose a larger page, or `rules: false`"
                            : "shorten `instructions`, choose a larger page, or `rules: false`");
        }
        const Size room{area_.width, area_.height - used - gap - kLayoutTolerance};
        blocks.push_back(
            sheet_puzzles(worksheet_, edition_, sheet_, {0, count}, room, text_).above(gap));
        return content::Column{std::move(blocks)};
    }

private:
    content::Blocks all_before_puzzles() {
        content::Blocks blocks{title(), fields().above(text_ * 1.4)};
        if (!worksheet_.instructions.empty()) {
            const TextStyle style = context_.style(Face::Text, text_ * 1.1);
            blocks.push_back(content::paragraph(worksheet_.instructions, style)
                                 .above(text_ * 1.6)
                                 .called("the text of the instructions"));
        }
        const std::vector<const StyledPuzzle*> all = sorts();
        for (std::size_t i = 0; worksheet_.rules && i < all.size(); ++i) {
            blocks.push_back(rules(*all[i], all.size() > 1).above(text_ * 1.6));
        }
        for (std::size_t i = 0; worksheet_.sums_table && i < all.size(); ++i) {
            const Puzzle& puzzle = all[i]->puzzle;
            const std::vector<Strings> rows = kind_named(puzzle.kind).learning_table(puzzle.size);
            if (!rows.empty()) {
                blocks.push_back(table(rows).above(text_));
            }
        }
        return blocks;
    }

    [[nodiscard]] content::Block title() const {
        const content::Heading words{with_curly_apostrophes(edition_.job().title),
                                     context_.style(Face::Heading, text_ * 2), 2, text_};
        const content::Label code{wording_.say("sheet.code", {{"code", sheet_.code}}),
                                  context_.style(Face::Label, text_ * 0.8)};
        return content::Row{{words, code}, text_, content::Row::Level::Baselines};
    }

    content::Block blank(const char* key, const std::string& value, Length width) {
        return field(context_, wording_.say(key), value, text_, width);
    }

    content::Block fields() {
        const bool in_one_row = area_.width >= text_ * 40;
        const Length rest = in_one_row ? area_.width * 0.25 - text_ : (area_.width - text_) / 2;
        content::Block name =
            blank("blank.name", sheet_.pupil, area_.width * (in_one_row ? 0.5 : 1));
        const std::string date = sheet_.date ? wording_.date("date.short", *sheet_.date) : "";
        content::Row row{
            {blank("blank.class", worksheet_.class_name, rest), blank("blank.date", date, rest)},
            text_,
            content::Row::Level::Bottoms};
        if (in_one_row) {
            row.children.insert(row.children.begin(), std::move(name));
            return row;
        }
        return content::Column{{std::move(name).below(text_ * 1.2), std::move(row)}};
    }

    /// Returns the first puzzle of each sort on the sheet.
    [[nodiscard]] std::vector<const StyledPuzzle*> sorts() const {
        std::vector<const StyledPuzzle*> all;
        all.reserve(sheet_.puzzles.size());
        for (const StyledPuzzle& styled : sheet_.puzzles) {
            all.push_back(&styled);
        }
        return first_of_each_sort(all, wording_);
    }

    /// Returns the rules of one sort of puzzle, beside a solved example.
    content::Block rules(const StyledPuzzle& styled, bool is_one_of_several) {
        const StyledPuzzle example = edition_.example_for(styled);
        Panel panel = Edition::panel(
            example, Role::Example,
            {.label = wording_.say("example.label"), .label_is_number = false}, text_ * 0.72);
        panel.figure.fleet_list.clear();
        const Length cell = std::max(least_cell_for(context_, panel, Purpose::Checking),
                                     text_ * (is_one_of_several ? 5.6 : 7) / example.puzzle.size);
        const Length gap = text_ * 2;
        if (area_.width - panel_size(context_, panel, cell).width - gap < text_ * 8) {
            throw Error("the rules and their example do not fit across this page",
                        "choose a larger page, or `rules: false`");
        }
        const std::string kind = kind_title(styled.puzzle, wording_);
        const std::string lead = is_one_of_several ? kind : wording_.say("book.how-to-play");
        const std::string words = rules_for(styled.puzzle, "child", wording_,
                                            symbols_in_rules(styled.puzzle, styled.symbols)) +
                                  " " + example_caption(example.puzzle, wording_, example.symbols);
        const content::Paragraph text{{{lead + "\n", Face::Bold}, {words}},
                                      context_.size(text_ * (is_one_of_several ? 0.85 : 1)),
                                      Ink::black(),
                                      1.42};
        content::Block grid = grid_block(edition_, std::move(panel), example.puzzle,
                                         {.role = Role::Example, .pupil = sheet_.pupil}, cell);
        return content::Block(content::Row{{text, std::move(grid)}, gap})
            .called("the text of the rules of " + kind);
    }

    /// The first text of each row is the key of its heading in the wording.
    content::Block table(const std::vector<Strings>& rows) {
        const TextStyle style = context_.style(Face::Text, text_ * 0.85);
        const auto columns = static_cast<double>(rows.front().size() - 1);
        Length heads;
        for (const Strings& row : rows) {
            heads = std::max(
                heads, context_.line(wording_.say(row[0]), Face::Label, style.size).size.width +
                           style.size * 1.4);
        }
        const Length weight = context_.weight(pt(0.4));
        const Length each = std::min(style.size * 5, (area_.width - heads - weight) / columns);
        if (each < style.size * 2.9) {
            throw Error("the table of sums does not fit across this page",
                        "choose a larger page, or `sums_table: false`");
        }
        const Length height = style.size * 1.8;
        content::Table cells{.widths = std::vector(rows.front().size(), each), .lines = {weight}};
        cells.widths.front() = heads;
        for (const Strings& row : rows) {
            const content::Label heading{wording_.say(row[0]),
                                         context_.style(Face::Label, style.size)};
            content::Blocks& blocks = cells.rows.emplace_back();
            blocks.emplace_back(content::Areas{{heads, height},
                                               {{{style.size * 0.7, style.size * 0.38}, heading}}});
            for (std::size_t i = 1; i < row.size(); ++i) {
                Frame number{.size = {each, height}};
                context_.type().centre(number, row[i], style, {each / 2, height / 2});
                blocks.push_back(content::drawing(std::move(number)));
            }
        }
        return content::Block(std::move(cells)).kept_together().called("the table of sums");
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    DrawContext& context_;
    const Wording& wording_;
    const Sheet& sheet_;
    Size area_;
    Length text_;
};

}  // namespace

Rect printable_area(Size page, const Printer& printer) {
    return Rect{{}, {}, page.width, page.height}.grown(
        -std::max(printer.margin + mm(2), page.width * 0.075));
}

std::vector<Frame> draw_sheet(const WorksheetSpec& worksheet, Edition& edition,
                              const Sheet& sheet) {
    const Length depth = border_depth(edition.job().theme, worksheet.page);
    const Rect printable = printable_area(worksheet.page, edition.job().printer);
    const Rect whole_page{{}, {}, worksheet.page.width, worksheet.page.height};
    const Rect bordered =
        whole_page.grown(-std::max(edition.job().printer.margin + mm(2), printable.left - depth));
    const Rect area = depth > Length() ? bordered.grown(-depth) : printable;
    const content::Block whole = SheetContent(worksheet, edition, sheet, area.size()).whole();
    std::vector<Frame> pages;
    for (const Box& body : lay_out_in_regions(edition.context().type(), whole, area.size())) {
        Frame& page = pages.emplace_back(Frame{.size = worksheet.page});
        if (depth > Length()) {
            page.place(draw_border(edition.context(), worksheet.page, bordered.size()),
                       bordered.corner());
        }
        page.place(body.draw(), area.corner());
    }
    return pages;
}

Frame side_by_side(std::span<const Frame> sheets, const Printer& printer) {
    const Size half = sheets.front().size;
    Frame paper{.size = {half.width * 2, half.height}};
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        paper.place(sheets[i], {half.width * static_cast<double>(i), {}});
    }
    Lines cut{.weight = std::max(pt(0.5), printer.least.line)};
    const Length margin = printer.margin + cut.weight;
    add_dashes(cut, {half.width, margin}, {half.width, half.height - margin});
    paper.add(cut);
    return paper;
}

}  // namespace gridpress
