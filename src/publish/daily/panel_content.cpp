#include "publish/daily/panel_content.hpp"

#include <algorithm>
#include <cmath>

#include "art/qr_code.hpp"
#include "publish/sentences.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

using Beside = PanelShape::Beside;

content::Block at_both_edges(content::Block left, content::Block right) {
    return content::Row{.children = {std::move(left), std::move(right)}, .spreads = true};
}

/// In a low box the grid is no wider than the box is high, and large type would crowd it.
Length usual_puzzles_width(const DailySpec& daily, Length width) {
    const Length usual = daily.form == DailySpec::Form::Wide ? width * 0.55 : width;
    return std::min(usual, daily.height.value_or(usual));
}

}  // namespace

PanelContent::PanelContent(const DailySpec& daily, Edition& edition, Date date, Length width)
    : daily_(daily),
      context_(edition.context()),
      wording_(edition.wording()),
      date_(date),
      width_(width),
      parts_(daily, edition, date,
             pt(7) * std::clamp(std::sqrt(usual_puzzles_width(daily, width) / mm(70)), 1.0, 1.6)),
      text_(parts_.text()),
      gap_(text_ * 0.7) {}

PanelShape PanelContent::usual_shape() const {
    return {.beside = daily_.form == DailySpec::Form::Wide ? Beside::Both : Beside::Nothing,
            .puzzles_width = usual_puzzles_width(daily_, width_)};
}

std::optional<content::Block> PanelContent::panel(const Paper& paper, const Solutions& solved,
                                                  const PanelShape& shape) const {
    std::optional<content::Block> grids = puzzles(paper, shape.puzzles_width);
    if (grids && shape.beside != Beside::Nothing) {
        grids = with_notes_beside(std::move(*grids), paper, solved, shape);
    }
    if (!grids) {
        return std::nullopt;
    }
    // Spare height that is too little for a jotter is shared among the gaps.
    content::Blocks blocks{head(),
                           std::move(*grids).aligned(Align::Centre).above(gap_).stretched(0.25),
                           prizes(paper).above(gap_ * 1.2),
                           notes_below(paper, solved, shape).above(gap_ * 1.2).stretched(0.25)};
    const Size spare{width_, shape.spare_height.value_or(Length()) - gap_ * 1.5};
    if (parts_.holds_jotter(spare)) {
        // It goes on from the jotter beside the solution or the grid, where there is one.
        const bool is_first = shape.beside == (solved.empty() ? Beside::Nothing : Beside::Both);
        blocks.push_back(parts_.jotter(spare, is_first).above(gap_ * 1.4));
    }
    blocks.push_back(parts_.rule(pt(0.3)).above(gap_).stretched(0.5));
    blocks.push_back(parts_.sponsor({width_, text_ * 3.4}).above(gap_ * 0.7));
    blocks.push_back(parts_.credit().above(gap_ * 0.5));
    return content::Column{std::move(blocks)};
}

content::Block PanelContent::solutions_alone(const Solutions& solved) const {
    // Those of a whole page stand abreast, each about as large as it would be on the page.
    const Length each = daily_.form == DailySpec::Form::Page ? std::min(width_, mm(42)) : width_;
    return content::Column{{solutions(solved, width_, each).aligned(Align::Centre)}};
}

content::Block PanelContent::head() const {
    const content::Label title{with_curly_apostrophes(daily_.title),
                               context_.style(Face::Heading, text_ * 1.9)};
    const content::Label date{wording_.date("date.long", date_), context_.style(Face::Text, text_)};
    const auto width_of = [&](const content::Label& label) {
        return context_.type().line(label.text, label.style).size.width;
    };
    content::Blocks blocks{parts_.rule(text_ * 0.3).below(gap_ * 0.8)};
    // Room is allowed for the longest date, so that the head keeps one form all year.
    if (width_of(title) + std::max(width_of(date), text_ * 15) + text_ <= width_) {
        blocks.emplace_back(content::Row{
            .children = {title, date}, .level = content::Row::Level::Baselines, .spreads = true});
    } else {
        blocks.emplace_back(content::Heading{title.text, title.style, 3, text_});
        blocks.push_back(content::paragraph(date.text, date.style).above(gap_ * 0.35));
    }
    blocks.push_back(parts_.rule(pt(0.3)).above(gap_ * 0.6));
    return content::Column{std::move(blocks)};
}

std::optional<content::Block> PanelContent::puzzle(const Paper& paper, std::size_t index,
                                                   Length width) const {
    const StyledPuzzle& styled = paper.puzzles[index];
    std::optional<content::Block> grid =
        parts_.puzzle(paper, index, {width, kAnyHeight}, paper.puzzles.size() > 1);
    if (!grid || (styled.byline.empty() && styled.title.empty())) {
        return grid;
    }
    const Length grid_width = parts_.size_of(*grid, width_).width;
    content::Blocks blocks;
    if (!styled.title.empty()) {
        const content::Heading name{with_curly_apostrophes(styled.title),
                                    context_.style(Face::Heading, text_ * 1.45), 3, text_};
        blocks.push_back(content::Block(name).below(gap_ * 0.5));
    }
    blocks.push_back(std::move(*grid));
    if (!styled.byline.empty()) {
        blocks.push_back(content::paragraph(styled.byline, context_.style(Face::Text, text_))
                             .aligned(Align::Right)
                             .above(gap_ * 0.6));
    }
    return content::Block(content::Column{std::move(blocks)}).wide(grid_width);
}

std::optional<content::Block> PanelContent::puzzles(const Paper& paper, Length width) const {
    // Two go abreast where each keeps a good size.
    const bool in_pairs =
        paper.puzzles.size() > 1 && usual_puzzles_width(daily_, width_) >= mm(110);
    const Length each = in_pairs ? width / 2 - gap_ : width;
    content::Blocks rows;
    for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
        std::optional<content::Block> grid = puzzle(paper, i, each);
        if (!grid) {
            return std::nullopt;
        }
        if (in_pairs && i % 2 == 1) {
            rows.back() = at_both_edges(std::move(rows.back()), std::move(*grid));
        } else {
            rows.push_back(std::move(*grid));
        }
    }
    for (content::Block& row : rows) {
        row.align = Align::Centre;
        row.space_above = &row == &rows.front() ? Length() : gap_ * 1.5;
    }
    return content::Block(content::Column{std::move(rows)}).wide(width);
}

content::Block PanelContent::prizes(const Paper& paper) const {
    content::Blocks boxes;
    for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
        if (paper.puzzles[i].prize.is_offered()) {
            boxes.push_back(parts_.prize_box(paper, i, width_).above(gap_ * 0.6));
        }
    }
    return content::Column{std::move(boxes)};
}

content::Block PanelContent::rules(const Paper& paper) const {
    content::Blocks blocks;
    std::set<std::string> said;
    for (const StyledPuzzle& styled : paper.puzzles) {
        if (daily_.rules && said.insert(kind_title(styled.puzzle, wording_)).second) {
            blocks.push_back(content::Block(parts_.rules(styled, true)).above(gap_ * 0.6));
        }
    }
    // A lone puzzle's code goes here, where the solution beside it leaves room to spare.
    if (const std::string url = parts_.url_of(paper, 0);
        paper.puzzles.size() == 1 && !url.empty()) {
        blocks.push_back(content::drawing(draw_qr_code(url)).called("the QR code"));
    }
    return content::Column{std::move(blocks)};
}

content::Block PanelContent::solutions(const Solutions& solved, Length room, Length each) const {
    content::Wrap all{.width = room, .gap = {gap_ * 1.5, gap_}};
    for (const SolvedPuzzle& solution : solved) {
        all.children.push_back(parts_.solution(solution, each));
    }
    return all;
}

content::Block PanelContent::filled_out(content::Blocks blocks, Size size, bool fills) const {
    const Length used = parts_.size_of(content::Column{blocks}, size.width).height;
    const Length gap = used > Length() ? gap_ * 1.5 : Length();
    const Size spare{size.width, size.height - used - gap};
    if (fills && parts_.holds_jotter(spare)) {
        blocks.push_back(parts_.jotter(spare).above(gap));
    }
    return content::Block(content::Column{std::move(blocks)}).wide(size.width);
}

std::optional<content::Block> PanelContent::with_notes_beside(content::Block grids,
                                                              const Paper& paper,
                                                              const Solutions& solved,
                                                              const PanelShape& shape) const {
    const Length width = width_ - shape.puzzles_width - gap_ * 2;
    const bool is_fixed = shape.spare_height.has_value();
    if (is_fixed && width < text_ * 9) {
        return std::nullopt;
    }
    content::Blocks blocks;
    if (shape.beside != Beside::Answers) {
        blocks.push_back(rules(paper));
    }
    if (shape.beside != Beside::Rules && !solved.empty()) {
        const Length each = std::min(width, shape.solution_width.value_or(width * 0.72));
        content::Block answers = solutions(solved, width, each);
        const Size size = parts_.size_of(answers, width);
        const Size spare{width - size.width - gap_ * 1.6, size.height};
        if (is_fixed && parts_.holds_jotter(spare)) {
            answers = at_both_edges(std::move(answers), parts_.jotter(spare));
        }
        blocks.push_back(std::move(answers).above(gap_ * 1.5));
    }
    const Length height = parts_.size_of(grids, width_).height;
    return at_both_edges(std::move(grids),
                         filled_out(std::move(blocks), {width, height}, is_fixed));
}

content::Block PanelContent::notes_below(const Paper& paper, const Solutions& solved,
                                         const PanelShape& shape) const {
    const bool has_rules = shape.beside == Beside::Nothing || shape.beside == Beside::Answers;
    const bool has_solutions = shape.beside == Beside::Nothing || shape.beside == Beside::Rules;
    content::Block words = has_rules ? rules(paper) : content::Column();
    if (solved.empty() || !has_solutions) {
        return words;
    }
    const Length each = shape.solution_width.value_or(std::min(width_ * 0.44, mm(42)));
    content::Block answers = solutions(solved, width_, each);
    const Size size = parts_.size_of(answers, width_);
    const Length beside = width_ - size.width - gap_ * 1.6;
    const bool is_fixed = shape.spare_height.has_value();
    if ((daily_.rules || is_fixed) && beside >= text_ * 11) {
        return at_both_edges(filled_out({std::move(words)}, {beside, size.height}, is_fixed),
                             std::move(answers));
    }
    return content::Column{
        {std::move(words), std::move(answers).aligned(Align::Centre).above(gap_ * 1.2)}};
}

}  // namespace gridpress
