#pragma once

#include "publish/daily/panel_parts.hpp"

namespace gridpress {

/// How the parts of a panel share its room.
struct PanelShape {
    /// What stands to the right of the puzzles. The rest goes under them.
    enum class Beside { Nothing, Both, Answers, Rules };

    Beside beside = Beside::Nothing;
    Length puzzles_width;
    /// Of each solution. If it is not given, one that suits the panel is taken.
    std::optional<Length> solution_width;
    /// In a panel of a stated height: the height that is left over. Holes are then filled.
    std::optional<Length> spare_height;
};

/// Builds the content of one date's panel at one width.
class PanelContent {
public:
    PanelContent(const DailySpec& daily, Edition& edition, Date date, Length width);

    /// The shape that the job's `layout` gives a panel which may be as high as it needs.
    [[nodiscard]] PanelShape usual_shape() const;
    /// Returns nothing if the puzzles' cells, or the column beside them, would be too small.
    [[nodiscard]] std::optional<content::Block> panel(const Paper& paper, const Solutions& solved,
                                                      const PanelShape& shape) const;
    [[nodiscard]] content::Block solutions_alone(const Solutions& solved) const;

private:
    [[nodiscard]] content::Block head() const;
    [[nodiscard]] std::optional<content::Block> puzzle(const Paper& paper, std::size_t index,
                                                       Length width) const;
    [[nodiscard]] std::optional<content::Block> puzzles(const Paper& paper, Length width) const;
    [[nodiscard]] content::Block prizes(const Paper& paper) const;
    [[nodiscard]] content::Block rules(const Paper& paper) const;
    [[nodiscard]] content::Block solutions(const Solutions& solved, Length room, Length each) const;
    /// A column of some width, with a jotter under its content that brings it up to `height`.
    [[nodiscard]] content::Block filled_out(content::Blocks blocks, Size size, bool fills) const;
    [[nodiscard]] std::optional<content::Block> with_notes_beside(content::Block grids,
                                                                  const Paper& paper,
                                                                  const Solutions& solved,
                                                                  const PanelShape& shape) const;
    [[nodiscard]] content::Block notes_below(const Paper& paper, const Solutions& solved,
                                             const PanelShape& shape) const;

    const DailySpec& daily_;
    DrawContext& context_;
    const Wording& wording_;
    Date date_;
    Length width_;
    PanelParts parts_;
    Length text_;
    Length gap_;
};

}  // namespace gridpress
