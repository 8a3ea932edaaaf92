#include "publish/daily/panel_content.hpp"

#include <cmath>

#include <fmt/core.h>

#include "art/qr_code.hpp"
#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"

namespace gridpress {
namespace {

constexpr Length kAnyHeight = inch(1000);

content::Block at_both_edges(content::Block left, content::Block right) {
    return content::Row{.children = {std::move(left), std::move(right)}, .spreads = true};
}

}  // namespace

PanelContent::PanelContent(const DailySpec& daily, Edition& edition, Date date, Length width)
    : daily_(daily),
      edition_(edition),
      context_(edition.context()),
      wording_(edition.wording()),
      date_(date),
      width_(width),
      puzzles_width_(daily.form == DailySpec::Form::Wide ? width * 0.55 : width),
      text_(context_.size(pt(7) * std::clamp(std::sqrt(puzzles_width_ / mm(70)), 1.0, 1.6))),
      gap_(text_ * 0.7) {}

std::optional<content::Block> PanelContent::panel(const Paper& paper, const Paper* solved,
                                                  double scale) const {
    std::optional<content::Block> grids = puzzles(paper, scale);
    if (!grids) {
        return std::nullopt;
    }
    // In a panel of a stated height, half of the spare height goes above the closing line.
    content::Blocks blocks{head()};
    if (daily_.form == DailySpec::Form::Wide) {
        blocks.push_back(at_both_edges(std::move(*grids), notes_beside(paper, solved))
                             .above(gap_)
                             .stretched(0.5));
    } else {
        blocks.push_back(std::move(*grids).above(gap_).stretched(0.25));
        blocks.push_back(notes_below(paper, solved).above(gap_ * 1.2).stretched(0.25));
    }
    blocks.push_back(rule(pt(0.3)).above(gap_).stretched(0.5));
    blocks.push_back(credit().above(gap_ * 0.5));
    return content::Column{std::move(blocks)};
}

content::Block PanelContent::solutions_alone(const Paper& solved) const {
    return content::Column{{solutions(solved, width_, width_).aligned(Align::Centre)}};
}

content::Block PanelContent::rule(Length weight) const {
    return content::Rule{context_.weight(weight)};
}

content::Block PanelContent::head() const {
    const content::Label title{daily_.title, context_.style(Face::Heading, text_ * 1.9)};
    const content::Label date{wording_.date("date.long", date_), context_.style(Face::Text, text_)};
    const auto width_of = [&](const content::Label& label) {
        return context_.type().line(label.text, label.style).size.width;
    };
    content::Blocks blocks{rule(text_ * 0.3).below(gap_ * 0.8)};
    // Room is allowed for the longest date, so that the head keeps one form all year.
    if (width_of(title) + std::max(width_of(date), text_ * 15) + text_ <= width_) {
        blocks.emplace_back(content::Row{
            .children = {title, date}, .level = content::Row::Level::Baselines, .spreads = true});
    } else {
        blocks.emplace_back(content::Heading{title.text, title.style, 3, text_});
        blocks.push_back(content::paragraph(date.text, date.style).above(gap_ * 0.35));
    }
    blocks.push_back(rule(pt(0.3)).above(gap_ * 0.6));
    return content::Column{std::move(blocks)};
}

content::Block PanelContent::credit() const {
    const std::string& words = daily_.credit.empty() ? edition_.job().author : daily_.credit;
    if (words.empty()) {
        return content::Column();
    }
    // The space keeps the tails of the letters inside the panel.
    return content::Column{
        {content::paragraph(words, context_.style(Face::Text, text_ * 0.85)).aligned(Align::Right),
         content::Space{text_ * 0.1}}};
}

std::string PanelContent::url_of(const Paper& paper, std::size_t index) const {
    return edition_.qr_url(edition_.dated(date_, paper.label_of(index), {}));
}

std::optional<content::Block> PanelContent::puzzle(const Paper& paper, std::size_t index,
                                                   Length width) const {
    const StyledPuzzle& styled = paper.puzzles[index];
    Captions captions = edition_.level_captions(styled.puzzle);
    captions.label = wording_.say("daily.number", {{"n", paper.label_of(index)}});
    captions.label_is_number = false;
    captions.url = paper.puzzles.size() > 1 ? url_of(paper, index) : "";
    Panel panel = Edition::panel(styled, Role::Puzzle, captions, text_ * 1.2);
    const Length cell = panel_cell_to_fit(context_, panel, {width, kAnyHeight});
    if (cell < least_cell_for(context_, panel, Purpose::Solving)) {
        return std::nullopt;
    }
    const ManifestGrid entry{.role = Role::Puzzle,
                             .date = date_text(date_),
                             .number = paper.number,
                             .restarts_numbers = paper.restarts_numbers};
    content::Block grid = grid_block(edition_, std::move(panel), styled.puzzle, entry, cell);
    if (styled.byline.empty()) {
        return grid;
    }
    const Length grid_width = measure(context_.type(), grid, width_).width;
    content::Block byline = content::paragraph(styled.byline, context_.style(Face::Text, text_))
                                .aligned(Align::Right)
                                .above(gap_ * 0.6);
    return content::Block(content::Column{{std::move(grid), std::move(byline)}}).wide(grid_width);
}

std::optional<content::Block> PanelContent::puzzles(const Paper& paper, double scale) const {
    // Two go abreast where each keeps a good size.
    const bool in_pairs = paper.puzzles.size() > 1 && puzzles_width_ >= mm(110);
    const Length each = in_pairs ? puzzles_width_ / 2 - gap_ : puzzles_width_;
    content::Blocks rows;
    for (std::size_t i = 0; i < paper.puzzles.size(); ++i) {
        std::optional<content::Block> grid = puzzle(paper, i, each * scale);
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
    return content::Block(content::Column{std::move(rows)}).wide(puzzles_width_);
}

content::Block PanelContent::rules(const Paper& paper) const {
    content::Blocks blocks;
    std::set<std::string> said;
    for (const StyledPuzzle& styled : paper.puzzles) {
        const std::string title = kind_title(styled.puzzle, wording_);
        if (!daily_.rules || !said.insert(title).second) {
            continue;
        }
        const std::vector<Span> spans{
            {title + ". ", Face::Bold},
            {rules_for(styled.puzzle, "short", wording_, styled.symbols), Face::Text}};
        blocks.push_back(
            content::Block(content::Paragraph{spans, text_, Ink::black(), 1.25}).above(gap_ * 0.6));
    }
    // A lone puzzle's code goes here, where the solution beside it leaves room to spare.
    if (const std::string url = url_of(paper, 0); paper.puzzles.size() == 1 && !url.empty()) {
        blocks.push_back(content::drawing(draw_qr_code(url)).called("the QR code"));
    }
    return content::Column{std::move(blocks)};
}

content::Block PanelContent::solution(const Paper& solved, std::size_t index, Length wanted) const {
    const StyledPuzzle& styled = solved.puzzles[index];
    std::string label =
        wording_.say("daily.solution", {{"date", wording_.date("date.short", solved.date)}});
    if (solved.puzzles.size() > 1) {
        label += fmt::format(" ({})", static_cast<char>('A' + index));
    }
    Panel panel =
        Edition::panel(styled, Role::Answer, {.label = label, .label_is_number = false}, text_);
    const Length cell = std::max(least_cell_for(context_, panel, Purpose::Checking) * 1.04,
                                 panel_cell_to_fit(context_, panel, {wanted, kAnyHeight}));
    const ManifestGrid entry{.role = Role::Answer,
                             .date = date_text(date_),
                             .solves = date_text(solved.date),
                             .upside_down = daily_.upside_down};
    content::Block grid = grid_block(edition_, std::move(panel), styled.puzzle, entry, cell);
    grid.is_upside_down = daily_.upside_down;
    return grid;
}

content::Block PanelContent::solutions(const Paper& solved, Length room, Length wanted) const {
    content::Wrap all{.width = room, .gap = {gap_ * 1.5, gap_}};
    for (std::size_t i = 0; i < solved.puzzles.size(); ++i) {
        all.children.push_back(solution(solved, i, wanted));
    }
    return all;
}

content::Block PanelContent::notes_beside(const Paper& paper, const Paper* solved) const {
    const Length width = width_ - puzzles_width_ - gap_ * 2;
    content::Blocks blocks{rules(paper)};
    if (solved != nullptr) {
        blocks.push_back(solutions(*solved, width, width * 0.72).above(gap_ * 1.5));
    }
    return content::Block(content::Column{std::move(blocks)}).wide(width);
}

content::Block PanelContent::notes_below(const Paper& paper, const Paper* solved) const {
    if (solved == nullptr) {
        return rules(paper);
    }
    content::Block answers = solutions(*solved, width_, std::min(width_ * 0.44, mm(42)));
    const Length beside = width_ - measure(context_.type(), answers, width_).width - gap_ * 1.6;
    if (daily_.rules && beside >= text_ * 11) {
        return at_both_edges(rules(paper).wide(beside), std::move(answers));
    }
    return content::Column{
        {rules(paper), std::move(answers).aligned(Align::Centre).above(gap_ * 1.2)}};
}

}  // namespace gridpress
