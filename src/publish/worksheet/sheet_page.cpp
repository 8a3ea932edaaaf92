#include "publish/worksheet/sheet_page.hpp"

#include <cmath>

#include <fmt/core.h>

#include "kinds/registry.hpp"
#include "layout/flow.hpp"
#include "layout/slots.hpp"
#include "publish/fitting.hpp"
#include "publish/sentences.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

constexpr Length kPuzzleGap = mm(8);
constexpr Length kLargestCell = mm(24);

class SheetPainter {
public:
    SheetPainter(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet)
        : worksheet_(worksheet),
          edition_(edition),
          studio_(edition.studio()),
          wording_(edition.wording()),
          sheet_(sheet),
          area_(printable_area(worksheet.page, edition.job().printer)),
          text_(studio_.size(pt(11.5) * std::sqrt(worksheet.page.width / mm(210)))) {}

    std::vector<Frame> paint() {
        Flow flow(area_.size());
        add_head(flow);
        if (worksheet_.rules) {
            add_rules(flow);
        }
        if (worksheet_.sums_table) {
            add_tables(flow);
        }
        flow.space(text_ * 1.5);
        const std::size_t count = sheet_.puzzles.size();
        if (worksheet_.booklet) {
            // The front has the name and the rules; the other three pages share the puzzles.
            const std::size_t each = (count + 2) / 3;
            for (std::size_t first = 0; first < count; first += each) {
                flow.add(puzzles(first, std::min(count, first + each), area_.size()));
            }
        } else {
            flow.add(puzzles(0, count, {area_.width, flow.room() - pt(0.01)}));
        }
        std::vector<Frame> pages;
        for (Frame& body : flow.take_pages()) {
            pages.emplace_back(Frame{.size = worksheet_.page})
                .place(std::move(body), area_.corner());
        }
        if (!worksheet_.booklet && pages.size() > 1) {
            throw Error("the rules do not leave room for the puzzles",
                        "choose a larger page, or `rules: false`");
        }
        return pages;
    }

private:
    /// A word and its line, with `value` written on the line if there is one.
    Frame field(const char* key, const std::string& value, Length width) {
        const Frame blank = draw_blank(studio_, wording_.say(key), text_ * 0.9, width);
        const Length start =
            studio_.line(wording_.say(key), Face::Text, text_ * 0.9).size.width + text_ * 0.7;
        const Frame written = fitted(studio_.type(), value, studio_.style(Face::Bold, text_ * 1.2),
                                     {width - start, 4, studio_.size(text_ * 0.75)});
        Frame frame{.size = {width, std::max(written.size.height, text_ * 1.2)}};
        frame.place(blank, {{}, frame.size.height - blank.size.height});
        frame.place(written, {start, frame.size.height - written.size.height - text_ * 0.1});
        return frame;
    }

    void add_head(Flow& flow) {
        const Frame code = studio_.line(wording_.say("sheet.code", {{"code", sheet_.code}}),
                                        Face::Label, text_ * 0.8);
        Frame title =
            fitted(studio_.type(), edition_.job().title, studio_.style(Face::Heading, text_ * 2),
                   {area_.width - code.size.width - text_, 2, text_});
        title.size.width = area_.width;
        title.place(code, {area_.width - code.size.width, title.baseline - code.baseline});
        flow.add(std::move(title));
        flow.space(text_ * 1.4);

        const bool one_row = area_.width >= text_ * 40;
        const Length name_width = one_row ? area_.width * 0.5 : area_.width;
        const Length rest = one_row ? area_.width * 0.25 - text_ : (area_.width - text_) / 2;
        std::vector<Frame> fields{field("blank.name", sheet_.pupil, name_width),
                                  field("blank.class", worksheet_.class_name, rest),
                                  field("blank.date", "", rest)};
        if (!one_row) {
            flow.add(fields.front());
            flow.space(text_ * 1.2);
            fields.erase(fields.begin());
        }
        Frame row;
        for (const Frame& one : fields) {
            row.size.height = std::max(row.size.height, one.size.height);
        }
        for (const Frame& one : fields) {
            row.place(one, {row.size.width, row.size.height - one.size.height});
            row.size.width += one.size.width + text_;
        }
        flow.add(std::move(row));
    }

    /// The first puzzle of each sort on the sheet.
    [[nodiscard]] std::vector<const Shown*> sorts() const {
        std::set<std::string> seen;
        std::vector<const Shown*> found;
        for (const Shown& shown : sheet_.puzzles) {
            if (seen.insert(kind_title(shown.puzzle, wording_) + joined(shown.symbols.names, " "))
                    .second) {
                found.push_back(&shown);
            }
        }
        return found;
    }

    void add_rules(Flow& flow) {
        const std::vector<const Shown*> all = sorts();
        for (const Shown* shown : all) {
            const Shown example = edition_.example_for(*shown);
            Panel panel = Edition::panel(
                example, Role::Example,
                {.label = wording_.say("example.label"), .label_is_number = false}, text_ * 0.72);
            panel.figure.fleet_list.clear();
            const Length cell = std::max(least_cell_for(studio_, panel, Purpose::Checking),
                                         text_ * (all.size() > 1 ? 5.6 : 7) / example.puzzle.size);
            Frame grid = draw_panel(studio_,
                                    edition_.listed(panel, example.puzzle,
                                                    {.role = Role::Example, .pupil = sheet_.pupil}),
                                    cell);

            const Length width = area_.width - grid.size.width - text_ * 2;
            if (width < text_ * 8) {
                throw Error("the rules and their example do not fit across this page",
                            "choose a larger page, or `rules: false`");
            }
            const std::string lead = all.size() > 1 ? kind_title(shown->puzzle, wording_)
                                                    : wording_.say("book.how-to-play");
            const std::string rules = rules_for(shown->puzzle, "child", wording_, shown->symbols) +
                                      " " +
                                      example_caption(example.puzzle, wording_, example.symbols);
            const Length size = studio_.size(text_ * (all.size() > 1 ? 0.85 : 1));
            Frame words = stacked(studio_.type().lines({{lead + "\n", Face::Bold}, {rules}}, size,
                                                       Ink::black(), width),
                                  width, Align::Left, 1.42);
            Frame block{.size = {area_.width, std::max(words.size.height, grid.size.height)}};
            const Point corner{area_.width - grid.size.width, {}};
            block.place(std::move(words), {});
            block.place(std::move(grid), corner);
            flow.space(text_ * 1.6);
            flow.add(std::move(block));
        }
    }

    Frame table(const std::vector<Strings>& rows) {
        const TextStyle style = studio_.style(Face::Text, text_ * 0.85);
        const auto columns = static_cast<double>(rows.front().size() - 1);
        Length heads;
        for (const Strings& row : rows) {
            heads = std::max(
                heads, studio_.line(wording_.say(row[0]), Face::Label, style.size).size.width +
                           style.size * 1.4);
        }
        const Length weight = studio_.weight(pt(0.4));
        const Length each = std::min(style.size * 5, (area_.width - heads - weight) / columns);
        if (each < style.size * 2.9) {
            throw Error("the table of sums does not fit across this page",
                        "choose a larger page, or `sums_table: false`");
        }
        const Length height = style.size * 1.8;
        Frame frame{.size = {heads + each * columns, height * static_cast<double>(rows.size())}};
        Lines lines{{{{}, {frame.size.width, {}}}, {{}, {{}, frame.size.height}}}, weight};
        Length top;
        for (const Strings& row : rows) {
            frame.place(studio_.line(wording_.say(row[0]), Face::Label, style.size),
                        {style.size * 0.7, top + style.size * 0.38});
            for (std::size_t i = 1; i < row.size(); ++i) {
                studio_.type().centre(
                    frame, row[i], style,
                    {heads + each * (static_cast<double>(i) - 0.5), top + height / 2});
            }
            top += height;
            lines.segments.push_back({{{}, top}, {frame.size.width, top}});
        }
        for (int i = 0; i <= columns; ++i) {
            lines.segments.push_back(
                {{heads + each * i, {}}, {heads + each * i, frame.size.height}});
        }
        frame.add(lines);
        return frame;
    }

    void add_tables(Flow& flow) {
        for (const Shown* shown : sorts()) {
            const std::vector<Strings> rows =
                kind_named(shown->puzzle.kind).learning_table(shown->puzzle.size);
            if (rows.empty()) {
                continue;
            }
            flow.space(text_);
            flow.add(table(rows));
        }
    }

    /// A tile for each empty cell, a little smaller than the cell and sorted so as to give nothing
    /// away.
    Frame tiles(std::size_t first, std::size_t end, Length cell) {
        if (!worksheet_.tiles) {
            return {};
        }
        std::vector<std::pair<Digit, const Symbols*>> wanted;
        for (std::size_t i = first; i < end; ++i) {
            const Puzzle& puzzle = sheet_.puzzles[i].puzzle;
            for (std::size_t at = 0; at < puzzle.givens.size(); ++at) {
                if (puzzle.givens[at] == 0) {
                    wanted.emplace_back(puzzle.solution[at], &sheet_.puzzles[i].symbols);
                }
            }
        }
        std::stable_sort(wanted.begin(), wanted.end(), [](const auto& one, const auto& other) {
            return one.first < other.first;
        });
        const Length side = cell * 0.92;
        const int count = static_cast<int>(wanted.size());
        const int most_across = std::max(1, static_cast<int>(area_.width / side));
        const int rows = (count + most_across - 1) / most_across;
        const int across = (count + rows - 1) / std::max(1, rows);
        const Frame words =
            paragraph(studio_.type(), wording_.say("sheet.tiles"),
                      studio_.style(Face::Text, text_ * 0.9), area_.width, Align::Centre);
        const Point start{(area_.width - side * across) / 2,
                          text_ + words.size.height + text_ * 0.7};
        Frame frame{.size = {area_.width, start.y + side * rows}};
        frame.place(words, {{}, text_});
        Lines cuts{.weight = studio_.weight(pt(0.4))};
        for (int i = 0; i < count; ++i) {
            const int row = i / across;
            const Rect tile{start.x + side * (i % across), start.y + side * row, side, side};
            const Point far{tile.right(), tile.bottom()};
            for (const Point corner : {Point{far.x, tile.top}, Point{tile.left, far.y}}) {
                cuts.segments.insert(cuts.segments.end(), {{tile.corner(), corner}, {corner, far}});
            }
            const Length size = std::min(cell * studio_.theme().digit_size,
                                         side * 0.8 / widest_symbol(studio_, *wanted[i].second));
            draw_symbol(studio_, frame, *wanted[i].second, wanted[i].first,
                        studio_.style(Face::Given, size), tile.centre());
        }
        frame.add(cuts);
        return frame;
    }

    /// The cell size of each panel in a layout, and the least share of what any of them needs.
    std::pair<std::vector<Length>, double> cells_in(const std::vector<Panel>& panels,
                                                    const Layout& layout, Size room) {
        std::vector<Length> cells;
        double comfort = 1000;
        for (const Panel& panel : panels) {
            cells.push_back(std::min(layout.largest_cell,
                                     panel_cell_to_fit(studio_, panel, slot_size(layout, room))));
            comfort =
                std::min(comfort, cells.back() / least_cell_for(studio_, panel, Purpose::Solving));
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

    Frame puzzles(std::size_t first, std::size_t end, Size room) {
        std::vector<Panel> panels;
        for (std::size_t i = first; i < end; ++i) {
            Captions captions = worksheet_.show_level
                                    ? edition_.level_captions(sheet_.puzzles[i].puzzle)
                                    : Captions();
            captions.label = std::to_string(i + 1);
            captions.url = edition_.qr_url(edition_.labelled(sheet_.label_of(i), {}));
            panels.push_back(
                Edition::panel(sheet_.puzzles[i], Role::Puzzle, captions, text_ * 1.25));
        }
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
            Frame cut_outs = tiles(first, end, *std::min_element(cells.begin(), cells.end()));
            if (grids.height + cut_outs.size.height > room.height) {
                continue;
            }
            std::vector<Frame> frames;
            for (std::size_t i = 0; i < panels.size(); ++i) {
                const Panel panel = edition_.listed(panels[i], sheet_.puzzles[first + i].puzzle,
                                                    {.role = Role::Puzzle, .pupil = sheet_.pupil});
                frames.push_back(draw_panel(studio_, panel, cells[i]));
            }
            Frame block{.size = room};
            const Point corner{{}, room.height - cut_outs.size.height};
            block.place(fill_slots(layout, grids, std::move(frames)), {});
            block.place(std::move(cut_outs), corner);
            return block;
        }
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    Studio& studio_;
    const Wording& wording_;
    const Sheet& sheet_;
    Rect area_;
    Length text_;
};

}  // namespace

Rect printable_area(Size page, const Printer& printer) {
    return Rect{{}, {}, page.width, page.height}.grown(
        -std::max(printer.margin + mm(2), page.width * 0.075));
}

std::vector<Frame> draw_sheet(const WorksheetSpec& worksheet, Edition& edition,
                              const Sheet& sheet) {
    return SheetPainter(worksheet, edition, sheet).paint();
}

}  // namespace gridpress
