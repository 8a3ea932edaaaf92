#include "publish/worksheet/whiteboard.hpp"

#include <set>

#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

constexpr Length kScreenMargin = mm(5);
constexpr Length kColumnGap = mm(11);

class Screen {
public:
    Screen(const WorksheetSpec& worksheet, Edition& edition, const Sheet& sheet, std::size_t index,
           Role role)
        : worksheet_(worksheet),
          edition_(edition),
          context_(edition.context()),
          wording_(edition.wording()),
          sheet_(sheet),
          styled_(sheet.puzzles[index]),
          index_(index),
          role_(role) {}

    [[nodiscard]] Frame draw() const {
        const Size page = worksheet_.page;
        const Rect area = Rect{{}, {}, page.width, page.height}.grown(-kScreenMargin);
        const Box grid = lay_out(context_.type(), grid_in(area.size()), area.width);
        const Length left = area.left + kScreenMargin + grid.size.width + kColumnGap;
        const Size room{area.right() - kScreenMargin - left, area.height - kScreenMargin * 2};
        Frame frame{.size = page};
        frame.place(grid.draw(), area.corner() + Point{kScreenMargin, {}});
        frame.place(largest_words(room).draw(), {left, area.top + kScreenMargin});
        return frame;
    }

private:
    [[nodiscard]] content::Block grid_in(Size room) const {
        Panel panel = Edition::panel(styled_, role_, {.label = std::to_string(index_ + 1)}, pt(13));
        panel.has_symbol_strip = false;
        panel.emphasis = role_ == Role::Answer ? Emphasis::Solved : Emphasis::Givens;
        const Length cell = panel_cell_to_fit(context_, panel, room);
        if (cell < least_cell_for(context_, panel, Purpose::Solving)) {
            throw Error("this puzzle's type would be too small for the screen",
                        "leave out the pencil marks, or choose a smaller `size`");
        }
        return grid_block(edition_, std::move(panel), styled_.puzzle,
                          {.role = role_, .pupil = sheet_.pupil}, cell);
    }

    [[nodiscard]] content::Block words(Length text, Length width) const {
        const std::string title = with_curly_apostrophes(edition_.job().title);
        const content::Heading heading{
            role_ == Role::Answer ? wording_.say("sheet.key", {{"title", title}}) : title,
            context_.style(Face::Heading, text * 1.7), 3, text};
        Strings facts{kind_title(styled_.puzzle, wording_)};
        if (worksheet_.show_level) {
            facts.push_back(wording_.level(styled_.puzzle.level));
        }
        if (!worksheet_.same_sheet && worksheet_.pupils.size() > 1) {
            facts.push_back(sheet_.pupil.empty() ? sheet_.code : sheet_.pupil);
        }
        content::Blocks blocks{
            heading, content::Block(content::Rule{context_.weight(pt(1))}).above(text * 0.6),
            content::paragraph(joined(facts, " · "), context_.style(Face::Bold, text * 0.9))
                .above(text * 0.6)};
        const auto add = [&](const std::string& paragraph) {
            blocks.push_back(
                content::paragraph(paragraph, context_.style(Face::Text, text)).above(text * 1.2));
        };
        if (role_ == Role::Puzzle && !worksheet_.instructions.empty()) {
            add(worksheet_.instructions);
        }
        if (role_ == Role::Puzzle && worksheet_.rules) {
            add(rules_for(styled_.puzzle, "child", wording_, styled_.symbols));
        }
        if (role_ == Role::Puzzle && styled_.symbols.drawn) {
            Frame strip = draw_symbol_strip(context_, styled_.symbols, mm(40), width);
            blocks.push_back(content::drawing(std::move(strip)).above(text * 1.4));
        }
        return content::Column{std::move(blocks)};
    }

    /// The type is as large as the column allows, so that the back row can read it.
    [[nodiscard]] Box largest_words(Size room) const {
        for (Length text = pt(24); text >= pt(12); text -= pt(1)) {
            Box box = lay_out(context_.type(), words(text, room.width), room.width);
            if (box.size.height <= room.height) {
                return box;
            }
        }
        throw Error("the words do not fit beside the grid on the screen",
                    "shorten `instructions`, or write `rules: false`");
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    DrawContext& context_;
    const Wording& wording_;
    const Sheet& sheet_;
    const StyledPuzzle& styled_;
    std::size_t index_;
    Role role_;
};

}  // namespace

std::vector<Page> draw_screens(const WorksheetSpec& worksheet, Edition& edition,
                               const std::vector<Sheet>& sheets, Role role) {
    std::vector<Page> pages;
    std::set<std::string> codes;
    for (const Sheet& sheet : sheets) {
        const bool is_new = codes.insert(sheet.code).second;
        for (std::size_t i = 0; is_new && i < sheet.puzzles.size(); ++i) {
            pages.push_back(Page::plain(Screen(worksheet, edition, sheet, i, role).draw()));
            pages.back().bookmark = sheet.label_of(i);
        }
    }
    return pages;
}

}  // namespace gridpress
