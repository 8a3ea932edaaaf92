#include "publish/daily/daily_panel.hpp"

#include <cmath>

#include <fmt/core.h>

#include "art/qr_code.hpp"
#include "layout/slots.hpp"
#include "publish/daily/issues.hpp"
#include "publish/fitting.hpp"
#include "publish/sentences.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

constexpr Length kEndless = inch(1000);

/// Frames one under another.
class Column {
public:
    explicit Column(Length width) : frame_{.size = {width, {}}} {}

    void add(Frame child, Length gap, Align align = Align::Left) {
        if (child.items.empty()) {
            return;
        }
        const Size size = child.size;
        const Length top = frame_.size.height + (frame_.items.empty() ? Length() : gap);
        frame_.place(std::move(child), {offset_for(align, size.width, frame_.size.width), top});
        frame_.size.height = top + size.height;
    }
    [[nodiscard]] Length height() const { return frame_.size.height; }
    Frame take() { return std::move(frame_); }

private:
    Frame frame_;
};

Frame side_by_side(Frame left, Frame right, Length width) {
    Frame both{.size = {width, std::max(left.size.height, right.size.height)}};
    const Length start = width - right.size.width;
    both.place(std::move(left), {});
    both.place(std::move(right), {start, {}});
    return both;
}

/// Something does not fit. The caller finds the size that would do, and says so.
struct TooSmall : Error {
    TooSmall() : Error("the panel is too small") {}
};

/// Draws one date's panel at one width.
class Composer {
public:
    Composer(const DailySpec& daily, Edition& edition, Date date, Length width)
        : daily_(daily),
          edition_(edition),
          studio_(edition.studio()),
          wording_(edition.wording()),
          date_(date),
          width_(width),
          column_(daily.wide ? width * 0.55 : width),
          text_(studio_.size(pt(7) * std::clamp(std::sqrt(column_ / mm(70)), 1.0, 1.6))),
          gap_(text_ * 0.7) {}

    /// `scale` shrinks the puzzles; `spare` is height to share out between the parts.
    Frame panel(const Paper& paper, const Paper* solved, double scale, Length spare) {
        Column whole(width_);
        whole.add(head(), {});
        if (daily_.wide) {
            const Length side = width_ - column_ - gap_ * 2;
            Column notes(side);
            notes.add(rules(paper, side), {});
            if (solved != nullptr) {
                notes.add(solutions(*solved, side, side * 0.72), gap_ * 1.5);
            }
            whole.add(side_by_side(puzzles(paper, scale), notes.take(), width_), gap_ + spare / 2);
        } else {
            whole.add(puzzles(paper, scale), gap_ + spare / 4);
            whole.add(foot(paper, solved), gap_ * 1.2 + spare / 4);
        }
        return closed(whole, spare / 2);
    }

    Frame solutions_alone(const Paper& solved) {
        Column whole(width_);
        whole.add(solutions(solved, width_, width_), {}, Align::Centre);
        return whole.take();
    }

private:
    [[nodiscard]] Frame rule(Length weight) const {
        return {.size = {width_, weight},
                .items = {Lines{{{{weight / 2, weight / 2}, {width_ - weight / 2, weight / 2}}},
                                weight}}};
    }

    Frame head() {
        Column column(width_);
        column.add(rule(studio_.weight(text_ * 0.3)), {});
        const TextStyle heading = studio_.style(Face::Heading, text_ * 1.9);
        const Frame title = studio_.type().line(daily_.title, heading);
        Frame date = studio_.line(wording_.date("date.long", date_), Face::Text, text_);
        if (date.size.width > width_) {
            date = paragraph(studio_.type(), wording_.date("date.long", date_),
                             studio_.style(Face::Text, text_), width_);
        }
        // Judged by the longest date, so that the head keeps one form all year.
        if (title.size.width + std::max(date.size.width, text_ * 15) + text_ <= width_) {
            Frame line{.size = {width_, title.size.height}};
            line.place(title, {});
            line.place(date, {width_ - date.size.width, title.baseline - date.baseline});
            column.add(std::move(line), gap_ * 0.8);
        } else {
            column.add(fitted(studio_.type(), daily_.title, heading, {width_, 3, text_}),
                       gap_ * 0.8);
            column.add(std::move(date), gap_ * 0.35);
        }
        column.add(rule(studio_.weight(pt(0.3))), gap_ * 0.6);
        return column.take();
    }

    Frame closed(Column& whole, Length spare) {
        const std::string& credit = daily_.credit.empty() ? edition_.job().author : daily_.credit;
        whole.add(rule(studio_.weight(pt(0.3))), gap_ + spare);
        if (!credit.empty()) {
            Frame line = paragraph(studio_.type(), credit, studio_.style(Face::Text, text_ * 0.85),
                                   width_, Align::Right);
            line.size.height += text_ * 0.1;
            whole.add(std::move(line), gap_ * 0.5);
        }
        return whole.take();
    }

    Frame drawn(const Panel& panel, const Puzzle& puzzle, ManifestGrid entry, Length cell) {
        entry.date = date_text(date_);
        return draw_panel(studio_, edition_.listed(panel, puzzle, std::move(entry)), cell);
    }

    [[nodiscard]] std::string url_of(const Paper& paper, std::size_t index) const {
        return edition_.qr_url(edition_.dated(date_, paper.label_of(index), {}));
    }

    Frame with_byline(Frame puzzle, const std::string& byline) {
        if (byline.empty()) {
            return puzzle;
        }
        const Length width = puzzle.size.width;
        Column column(width);
        column.add(std::move(puzzle), {});
        column.add(paragraph(studio_.type(), byline, studio_.style(Face::Text, text_), width,
                             Align::Right),
                   gap_ * 0.6);
        return column.take();
    }

    Frame puzzles(const Paper& paper, double scale) {
        // Two go abreast where each keeps a good size.
        const std::size_t abreast = paper.puzzles.size() > 1 && column_ >= mm(110) ? 2 : 1;
        const Length each = abreast == 2 ? column_ / 2 - gap_ : column_;
        Column column(column_);
        Frame waiting;
        for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
            const Shown& shown = paper.puzzles[i];
            Captions captions = edition_.level_captions(shown.puzzle);
            captions.label = wording_.say("daily.number", {{"n", paper.label_of(i)}});
            captions.label_is_number = false;
            captions.url = paper.puzzles.size() > 1 ? url_of(paper, i) : "";
            Panel panel = Edition::panel(shown, Role::Puzzle, captions, text_ * 1.2);
            const Length cell = panel_cell_to_fit(studio_, panel, {each * scale, kEndless});
            if (cell < least_cell_for(studio_, panel, Purpose::Solving)) {
                throw TooSmall();
            }
            const ManifestGrid entry{.role = Role::Puzzle,
                                     .number = paper.number,
                                     .restarts_numbers = paper.restarts_numbers};
            Frame frame = with_byline(drawn(panel, shown.puzzle, entry, cell), shown.byline);
            if (abreast == 2 && i % 2 == 0 && i + 1 < paper.puzzles.size()) {
                waiting = std::move(frame);
            } else {
                column.add(i % abreast == 1
                               ? side_by_side(std::exchange(waiting, {}), std::move(frame), column_)
                               : std::move(frame),
                           gap_ * 1.5, Align::Centre);
            }
        }
        return column.take();
    }

    Frame rules(const Paper& paper, Length width) {
        Column column(width);
        std::set<std::string> said;
        for (const Shown& shown : paper.puzzles) {
            const std::string title = kind_title(shown.puzzle, wording_);
            if (!daily_.rules || !said.insert(title).second) {
                continue;
            }
            const std::vector<Span> spans{
                {title + ". ", Face::Bold},
                {rules_for(shown.puzzle, "short", wording_, shown.symbols), Face::Text}};
            column.add(stacked(studio_.type().lines(spans, text_, Ink::black(), width), width,
                               Align::Left, 1.25),
                       gap_ * 0.6);
        }
        // A lone puzzle's code goes here, where the solution beside it leaves room to spare.
        if (const std::string url = url_of(paper, 0); paper.puzzles.size() == 1 && !url.empty()) {
            column.add(draw_qr_code(url), {});
        }
        return column.take();
    }

    Frame solution(const Paper& solved, std::size_t index, Length room, Length wanted) {
        const Shown& shown = solved.puzzles[index];
        std::string label =
            wording_.say("daily.solution", {{"date", wording_.date("date.short", solved.date)}});
        if (solved.puzzles.size() > 1) {
            label += fmt::format(" ({})", static_cast<char>('A' + index));
        }
        const Panel panel =
            Edition::panel(shown, Role::Answer, {.label = label, .label_is_number = false}, text_);
        const Length least = least_cell_for(studio_, panel, Purpose::Checking);
        const Length cell =
            std::max(least * 1.04, panel_cell_to_fit(studio_, panel, {wanted, kEndless}));
        Frame frame = drawn(panel, shown.puzzle,
                            {.role = Role::Answer,
                             .solves = date_text(solved.date),
                             .upside_down = daily_.upside_down},
                            cell);
        if (frame.size.width > room + pt(0.001)) {
            throw TooSmall();
        }
        if (!daily_.upside_down) {
            return frame;
        }
        Frame turned{.size = frame.size};
        turned.place_turned(std::move(frame), {}, 2);
        return turned;
    }

    Frame solutions(const Paper& solved, Length room, Length wanted) {
        std::vector<Frame> all(solved.puzzles.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = solution(solved, i, room, wanted);
        }
        return in_rows(std::move(all), room, {gap_ * 1.5, gap_});
    }

    Frame foot(const Paper& paper, const Paper* solved) {
        if (solved == nullptr) {
            return rules(paper, width_);
        }
        Frame answers = solutions(*solved, width_, std::min(width_ * 0.44, mm(42)));
        const Length beside = width_ - answers.size.width - gap_ * 1.6;
        if (daily_.rules && beside >= text_ * 11) {
            return side_by_side(rules(paper, beside), std::move(answers), width_);
        }
        Column column(width_);
        column.add(rules(paper, width_), {});
        column.add(std::move(answers), gap_ * 1.2, Align::Centre);
        return column.take();
    }

    const DailySpec& daily_;
    Edition& edition_;
    Studio& studio_;
    const Wording& wording_;
    Date date_;
    Length width_;
    /// The width that the puzzles have.
    Length column_;
    Length text_;
    Length gap_;
};

template <typename Draw>
std::optional<Frame> if_it_fits(Draw draw) {
    try {
        return draw();
    } catch (const TooSmall&) {
        return std::nullopt;
    }
}

template <typename Draw>
Frame at_stated_width(const DailySpec& daily, Draw draw) {
    const Length start = std::max(daily.width, mm(25));
    if (auto frame =
            daily.width == start ? if_it_fits([&] { return draw(daily.width); }) : std::nullopt) {
        return std::move(*frame);
    }
    Length enough = mm(std::ceil(start.millimetres()));
    while (!if_it_fits([&] { return draw(enough); })) {
        enough += mm(1);
    }
    const Error error(
        fmt::format("a panel {} wide is too narrow for these puzzles at the printer's least type",
                    length_text(daily.width)),
        fmt::format("make it at least {} wide", length_text(enough)), daily.size_place);
    throw PanelTooSmall(error, {enough, {}});
}

}  // namespace

std::string Paper::label_of(std::size_t index) const {
    return running_number(number, index, puzzles.size());
}

Frame draw_daily_panel(const DailySpec& daily, Edition& edition, const Paper& paper,
                       const Paper* solved) {
    Frame frame = at_stated_width(daily, [&](Length width) {
        return Composer(daily, edition, paper.date, width).panel(paper, solved, 1, {});
    });
    if (!daily.height) {
        return frame;
    }
    const Length height = *daily.height;
    Composer composer(daily, edition, paper.date, daily.width);
    double scale = 1;
    while (frame.size.height > height) {
        scale -= std::clamp((frame.size.height - height) / daily.width / 4, 0.004, 0.04);
        auto smaller = if_it_fits([&] { return composer.panel(paper, solved, scale, {}); });
        if (!smaller) {
            const Error error(fmt::format("the panel of {} does not fit a height of {}",
                                          date_text(paper.date), length_text(height)),
                              fmt::format("make it at least {:.0f} mm high, widen it with `layout: "
                                          "wide`, or leave `height` out",
                                          std::ceil(frame.size.height.millimetres())),
                              daily.size_place);
            throw PanelTooSmall(error, {{}, frame.size.height});
        }
        frame = std::move(*smaller);
    }
    frame = composer.panel(paper, solved, scale, height - frame.size.height);
    frame.size.height = height;
    return frame;
}

Frame draw_solutions_panel(const DailySpec& daily, Edition& edition, Date date,
                           const Paper& solved) {
    return at_stated_width(daily, [&](Length width) {
        return Composer(daily, edition, date, width).solutions_alone(solved);
    });
}

}  // namespace gridpress
