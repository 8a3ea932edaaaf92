#include "publish/worksheet/key_pages.hpp"

#include <cmath>

#include "layout/flow.hpp"
#include "layout/slots.hpp"
#include "publish/fitting.hpp"
#include "publish/worksheet/sheet_page.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

constexpr Length kGap = mm(3);

/// The answers, a block a pupil, in the order of the class list.
class KeyPainter {
public:
    KeyPainter(const WorksheetSpec& worksheet, Edition& edition)
        : worksheet_(worksheet),
          edition_(edition),
          studio_(edition.studio()),
          page_(worksheet.booklet ? Size{worksheet.page.height, worksheet.page.width * 2}
                                  : worksheet.page),
          area_(printable_area(page_, edition.job().printer)),
          text_(studio_.size(pt(9))) {}

    std::vector<Page> paint(const std::vector<Sheet>& sheets) {
        const Frame heading = fitted(
            studio_.type(), edition_.wording().say("sheet.key", {{"title", edition_.job().title}}),
            studio_.style(Face::Heading, text_ * 1.7), {area_.width, 2, text_});
        const Length top = heading.size.height + text_ * 1.5;
        std::vector<Frame> blocks;
        std::set<std::string> codes;
        Length widest;
        for (const Sheet& sheet : sheets) {
            if (!codes.insert(sheet.code).second) {
                continue;
            }
            blocks.push_back(block(sheet, {area_.width, area_.height - top}));
            widest = std::max(widest, blocks.back().size.width);
        }
        const auto across = std::max<std::size_t>(
            1, static_cast<std::size_t>((area_.width + kGap * 2) / (widest + kGap * 2)));
        const Length pitch =
            across == 1 ? Length()
                        : std::min((area_.width - widest) / static_cast<double>(across - 1),
                                   widest + kGap * 5);
        Flow flow({area_.width, area_.height - top});
        for (std::size_t first = 0; first < blocks.size(); first += across) {
            Frame row{.size = {area_.width, {}}};
            const std::size_t end = std::min(first + across, blocks.size());
            // Names of one line and of two share a row, so its grids line up by their tops.
            Length lowest;
            for (std::size_t i = first; i < end; ++i) {
                lowest = std::max(lowest, blocks[i].baseline);
            }
            for (std::size_t i = first; i < end; ++i) {
                const Length drop = lowest - blocks[i].baseline;
                row.size.height = std::max(row.size.height, drop + blocks[i].size.height);
                row.place(std::move(blocks[i]), {pitch * static_cast<double>(i - first), drop});
            }
            flow.add(std::move(row));
            flow.space(text_ * 1.6);
        }
        std::vector<Page> pages;
        for (Frame& body : flow.take_pages()) {
            Frame page{.size = page_};
            page.place(heading, area_.corner());
            page.place(std::move(body), area_.corner() + Point{{}, top});
            pages.push_back(Page::plain(std::move(page)));
        }
        return pages;
    }

private:
    Length cell_for(const Panel& panel, Size room) {
        if (!worksheet_.answer_layout) {
            return std::max(
                least_cell_for(studio_, panel, Purpose::Checking),
                std::min(mm(6), mm(37) / panel.figure.size) * (panel.figure.size == 6 ? 0.73 : 1));
        }
        return fit_layout(studio_, {panel}, worksheet_.answer_layout,
                          {room.width, room.height * 0.85}, Purpose::Checking)
            .cells.front();
    }

    /// The grids in as many rows as lets most pupils share a page.
    [[nodiscard]] static Frame packed(const std::vector<Frame>& grids, Size room) {
        const auto pupils_a_page = [&](const Frame& frame) {
            return std::floor((room.width + kGap * 2) / (frame.size.width + kGap * 2)) *
                   std::floor(room.height / (frame.size.height + kGap * 3.5));
        };
        Frame best;
        for (const int across : {1, 2, 3}) {
            Frame other = in_rows(grids, (room.width + kGap * 2) / across - kGap * 2,
                                  {kGap * 0.6, kGap * 0.6});
            if (across == 1 || pupils_a_page(other) > pupils_a_page(best)) {
                best = std::move(other);
            }
        }
        return best;
    }

    Frame block(const Sheet& sheet, Size room) {
        std::vector<Frame> answers;
        for (std::size_t i = 0; i < sheet.puzzles.size(); ++i) {
            const Panel panel = Edition::panel(
                sheet.puzzles[i], Role::Answer,
                {.label = std::to_string(i + 1), .label_is_number = false}, text_ * 0.8);
            const ManifestGrid entry{.role = Role::Answer, .pupil = sheet.pupil};
            Frame grid = draw_panel(studio_, edition_.listed(panel, sheet.puzzles[i].puzzle, entry),
                                    cell_for(panel, room));
            if (grid.size.width > room.width) {
                throw Error("an answer is wider than the key's page", "choose a larger page");
            }
            answers.push_back(std::move(grid));
        }
        Frame grids = packed(answers, room);
        const Length width = std::max(grids.size.width, text_ * 10);
        const Frame code = studio_.line(sheet.code, Face::Text, text_);
        const bool named = !sheet.pupil.empty() && !worksheet_.same_sheet;
        const std::string name =
            named ? sheet.pupil : edition_.wording().say("sheet.code", {{"code", sheet.code}});
        Frame frame = fitted(studio_.type(), name, studio_.style(Face::Bold, text_),
                             {width - (named ? code.size.width + text_ * 0.6 : Length()), 12,
                              studio_.size(text_ * 0.85)});
        if (named) {
            frame.place(code, {width - code.size.width, frame.size.height - code.size.height});
        }
        frame.baseline = frame.size.height + text_ * 0.25;
        frame.add(
            Lines{{{{{}, frame.baseline}, {width, frame.baseline}}}, studio_.weight(pt(0.4))});
        const Length top = frame.baseline + text_ * 0.35;
        frame.size = {width, top + grids.size.height};
        frame.place(std::move(grids), {{}, top});
        return frame;
    }

    const WorksheetSpec& worksheet_;
    Edition& edition_;
    Studio& studio_;
    Size page_;
    Rect area_;
    Length text_;
};

}  // namespace

std::vector<Page> draw_key(const WorksheetSpec& worksheet, Edition& edition,
                           const std::vector<Sheet>& sheets) {
    return KeyPainter(worksheet, edition).paint(sheets);
}

}  // namespace gridpress
