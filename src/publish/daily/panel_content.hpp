#pragma once

#include "content/block.hpp"
#include "publish/daily/daily_panel.hpp"

namespace gridpress {

/// Builds the content of one date's panel at one width.
class PanelContent {
public:
    PanelContent(const DailySpec& daily, Edition& edition, Date date, Length width);

    /// `scale` shrinks the puzzles. Returns nothing if their cells would be too small to use.
    [[nodiscard]] std::optional<content::Block> panel(const Paper& paper, const Paper* solved,
                                                      double scale) const;
    [[nodiscard]] content::Block solutions_alone(const Paper& solved) const;

private:
    [[nodiscard]] content::Block rule(Length weight) const;
    [[nodiscard]] content::Block head() const;
    [[nodiscard]] content::Block credit() const;
    [[nodiscard]] std::optional<content::Block> puzzle(const Paper& paper, std::size_t index,
                                                       Length width) const;
    [[nodiscard]] std::optional<content::Block> puzzles(const Paper& paper, double scale) const;
    [[nodiscard]] content::Block rules(const Paper& paper) const;
    [[nodiscard]] content::Block solution(const Paper& solved, std::size_t index,
                                          Length wanted) const;
    [[nodiscard]] content::Block solutions(const Paper& solved, Length room, Length wanted) const;
    [[nodiscard]] content::Block notes_beside(const Paper& paper, const Paper* solved) const;
    [[nodiscard]] content::Block notes_below(const Paper& paper, const Paper* solved) const;
    [[nodiscard]] std::string url_of(const Paper& paper, std::size_t index) const;

    const DailySpec& daily_;
    Edition& edition_;
    DrawContext& context_;
    const Wording& wording_;
    Date date_;
    Length width_;
    Length puzzles_width_;
    Length text_;
    Length gap_;
};

}  // namespace gridpress
