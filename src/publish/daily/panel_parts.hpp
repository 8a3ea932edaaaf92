#pragma once

#include "content/block.hpp"
#include "publish/daily/paper.hpp"

namespace gridpress {

/// A height that no grid reaches, for fitting one to a width alone.
constexpr Length kAnyHeight = inch(1000);

/// The pieces that a panel and a whole puzzle page are both made of, at one size of type.
class PanelParts {
public:
    /// `date` is that of the paper in which they are printed.
    PanelParts(const DailySpec& daily, Edition& edition, Date date, Length text);

    [[nodiscard]] Length text() const { return text_; }
    [[nodiscard]] DrawContext& context() const { return context_; }
    [[nodiscard]] Size size_of(const content::Block& block, Length width) const;

    [[nodiscard]] Panel puzzle_panel(const Paper& paper, std::size_t index, bool has_code) const;
    /// The largest grid that fits `room`. Returns nothing if its cells would be too small to use.
    [[nodiscard]] std::optional<content::Block> puzzle(const Paper& paper, std::size_t index,
                                                       Size room, bool has_code) const;
    [[nodiscard]] Panel solution_panel(const SolvedPuzzle& solved) const;
    [[nodiscard]] Length least_solution_width(const SolvedPuzzle& solved) const;
    /// It is `width` wide, unless the printer's least type needs more.
    [[nodiscard]] content::Block solution(const SolvedPuzzle& solved, Length width) const;

    /// A puzzle's rules, after the name of its kind if `names_kind`.
    [[nodiscard]] content::Paragraph rules(const StyledPuzzle& styled, bool names_kind) const;
    /// The terms of a prize, and the same in a shaded box with a heading.
    [[nodiscard]] content::Paragraph prize_terms(const Paper& paper, std::size_t index) const;
    [[nodiscard]] content::Block prize_box(const Paper& paper, std::size_t index,
                                           Length width) const;
    /// The sponsor's words and logo, at the right of `room`. It is empty if the job has neither.
    [[nodiscard]] content::Block sponsor(Size room) const;
    [[nodiscard]] content::Block credit() const;
    [[nodiscard]] content::Block rule(Length weight) const;
    /// A jotter is ruled lines for a solver's notes, in room that would be empty. A room that is
    /// too small for them is left bare. One that goes on from another has no heading.
    [[nodiscard]] content::Block jotter(Size room, bool is_headed = true) const;
    [[nodiscard]] bool holds_jotter(Size room) const;

    /// Empty if the job prints no QR codes, and for a prize puzzle, which is not online.
    [[nodiscard]] std::string url_of(const Paper& paper, std::size_t index) const;

private:
    const DailySpec& daily_;
    Edition& edition_;
    DrawContext& context_;
    const Wording& wording_;
    Date date_;
    Length text_;
};

}  // namespace gridpress
