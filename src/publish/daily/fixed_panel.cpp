#include "publish/daily/fixed_panel.hpp"

#include <algorithm>

#include "layout/engine.hpp"
#include "publish/daily/panel_content.hpp"

namespace gridpress {
namespace {

using Beside = PanelShape::Beside;

/// Tries shapes in the order of how well they look, and takes the first that is not too high.
class ShapeSearch {
public:
    ShapeSearch(Size box, const DailySpec& daily, Edition& edition, const Paper& paper,
                const Solutions& solved)
        : box_(box), daily_(daily), edition_(edition), paper_(paper), solved_(solved) {}

    [[nodiscard]] std::optional<Box> best() const {
        const bool is_wide = daily_.form == DailySpec::Form::Wide;
        std::optional<Box> panel = is_wide ? std::nullopt : at_full_width();
        if (!panel && !is_wide) {
            panel = framed();
        }
        if (!panel) {
            panel = with_notes_beside(is_wide);
        }
        return panel || is_wide ? panel : with_smaller_grid();
    }

private:
    /// The height that a shape leaves over in `room`, which is negative if it is too high. Returns
    /// nothing if some part of it would be too narrow.
    [[nodiscard]] std::optional<Length> spare_in(Size room, PanelShape shape) const {
        shape.spare_height = Length();
        try {
            const std::optional<content::Block> tight =
                PanelContent(daily_, edition_, paper_.date, room.width)
                    .panel(paper_, solved_, shape);
            if (!tight) {
                return std::nullopt;
            }
            return room.height - measure(edition_.context().type(), *tight, room.width).height;
        } catch (const Overflow&) {
            return std::nullopt;
        }
    }

    /// Returns nothing if the shape does not fit `room`.
    [[nodiscard]] std::optional<Box> filling(Size room, PanelShape shape) const {
        shape.spare_height = spare_in(room, shape);
        if (!shape.spare_height || *shape.spare_height < Length()) {
            return std::nullopt;
        }
        const PanelContent content(daily_, edition_, paper_.date, room.width);
        return lay_out(edition_.context().type(),
                       content.panel(paper_, solved_, shape).value().high(room.height), room.width);
    }

    /// The widest that the puzzles can be, up to `width`, beside the smallest solutions.
    [[nodiscard]] std::optional<Length> widest_puzzles(Beside beside, Length width) const {
        const auto count = static_cast<double>(paper_.puzzles.size());
        while (width > mm(15)) {
            const std::optional<Length> spare = spare_in(box_, {beside, width, Length()});
            if (spare && *spare >= Length()) {
                return width;
            }
            width -= spare ? std::clamp(-*spare / (2 * count), mm(0.5), width * 0.12) : mm(1.5);
        }
        return std::nullopt;
    }

    /// Makes the solutions as large as the room that the puzzles leave, up to `each`.
    [[nodiscard]] std::optional<Box> with_largest_solutions(Beside beside, Length puzzles,
                                                            Length each) const {
        std::optional<Box> smallest = filling(box_, {beside, puzzles, Length()});
        for (; smallest && !solved_.empty() && each > mm(20); each -= mm(2)) {
            if (auto panel = filling(box_, {beside, puzzles, each})) {
                return panel;
            }
        }
        return smallest;
    }

    /// The solution gives way before the puzzle does.
    [[nodiscard]] std::optional<Box> at_full_width() const {
        return with_largest_solutions(Beside::Nothing, box_.width,
                                      std::min(box_.width / 2, mm(48)));
    }

    /// A box that is a little too low gets an outline, within which the margins are drawn in.
    [[nodiscard]] std::optional<Box> framed() const {
        constexpr Length kPadding = mm(2);
        const Length most = box_.width * 0.12;
        const Size least{box_.width - most * 2, box_.height - kPadding * 2};
        if (spare_in(least, {Beside::Nothing, least.width, Length()}) < Length()) {
            return std::nullopt;
        }
        for (Length inset = kPadding; inset <= most; inset += std::max(mm(0.5), most / 20)) {
            const Size room{box_.width - inset * 2, box_.height - kPadding * 2};
            std::optional<Box> panel = filling(room, {Beside::Nothing, room.width, Length()});
            if (!panel) {
                continue;
            }
            Lines outline{.weight = edition_.context().weight(pt(0.5))};
            const Rect edge = Rect{{}, {}, box_.width, box_.height}.grown(-outline.weight / 2);
            for (const Point corner : {Point{edge.right(), edge.top}, {edge.left, edge.bottom()}}) {
                outline.segments.push_back({edge.corner(), corner});
                outline.segments.push_back({corner, {edge.right(), edge.bottom()}});
            }
            Box whole(Frame{.size = box_, .items = {outline}});
            whole.place(std::move(*panel), {inset, kPadding});
            return whole;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Box> with_notes_beside(bool is_wide) const {
        std::vector<Beside> choices{Beside::Both};
        if (!is_wide && !solved_.empty() && daily_.rules) {
            choices.insert(choices.end(), {Beside::Answers, Beside::Rules});
        }
        Beside best = Beside::Both;
        Length widest;
        for (const Beside beside : choices) {
            const Length width =
                widest_puzzles(beside, std::min(box_.width * 0.72, box_.height)).value_or(Length());
            if (width > widest * 1.05) {
                best = beside;
                widest = width;
            }
        }
        if (widest == Length()) {
            return std::nullopt;
        }
        return with_largest_solutions(best, widest, std::min(widest * 0.6, mm(48)));
    }

    /// In a single column nothing can stand beside the grid, so it is centred.
    [[nodiscard]] std::optional<Box> with_smaller_grid() const {
        const std::optional<Length> width = widest_puzzles(Beside::Nothing, box_.width);
        return width ? filling(box_, {Beside::Nothing, *width, Length()}) : std::nullopt;
    }

    Size box_;
    const DailySpec& daily_;
    Edition& edition_;
    const Paper& paper_;
    const Solutions& solved_;
};

}  // namespace

std::optional<Box> panel_filling(Size box, const DailySpec& daily, Edition& edition,
                                 const Paper& paper, const Solutions& solved) {
    return ShapeSearch(box, daily, edition, paper, solved).best();
}

}  // namespace gridpress
