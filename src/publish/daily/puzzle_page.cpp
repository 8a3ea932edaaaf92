#include "publish/daily/puzzle_page.hpp"

#include <algorithm>
#include <cmath>

#include "layout/engine.hpp"
#include "publish/daily/page_plan.hpp"
#include "publish/daily/panel_parts.hpp"
#include "publish/fitting.hpp"
#include "publish/sentences.hpp"
#include "text/quotation_marks.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

/// Builds the content of a page at one size of type.
class PageContent {
public:
    PageContent(Size size, Length text, const DailySpec& daily, Edition& edition,
                const Paper& paper, const Solutions& solved)
        : size_(size),
          daily_(daily),
          context_(edition.context()),
          wording_(edition.wording()),
          paper_(paper),
          solved_(solved),
          parts_(daily, edition, paper.date, text),
          lead_parts_(daily, edition, paper.date, text * 1.15),
          text_(parts_.text()),
          gutter_(text_ * 1.9),
          top_(parts_.size_of(masthead(), size.width).height + gutter_ * 0.7),
          bottom_(size.height - parts_.size_of(foot(), size.width).height) {}

    [[nodiscard]] PageMeasures measures() const {
        PageMeasures page{.body = {size_.width, bottom_ - top_ - gutter_ / 2},
                          .text = text_,
                          .gutter = gutter_,
                          .solution_count = static_cast<int>(solved_.size()),
                          .solutions_heading = name_height(1)};
        for (std::size_t i = 0; i < paper_.puzzles.size(); ++i) {
            page.puzzles.push_back(puzzle_measures(i));
        }
        for (const SolvedPuzzle& solution : solved_) {
            const TileMeasures own = solution_measures(solution);
            page.solution.least_width = std::max(page.solution.least_width, own.least_width);
            page.solution.captions += own.captions / page.solution_count;
        }
        return page;
    }

    /// Throws an Overflow, or returns nothing, if the plan does not fit after all.
    [[nodiscard]] std::optional<content::Block> page(const PagePlan& plan) const {
        content::Areas all{size_, {{{}, masthead()}, {{{}, bottom_}, foot()}}};
        std::vector<Rect> boxes;
        const auto add = [&](const Rect& box, content::Block block) {
            boxes.push_back(box);
            all.areas.push_back({{box.left, box.top + top_},
                                 content::Block(content::Column{{std::move(block)}})
                                     .wide(box.width)
                                     .high(box.height)});
        };
        for (std::size_t i = 0; i < plan.puzzles.size(); ++i) {
            std::optional<content::Block> block = tile(i, plan.puzzles[i]);
            if (!block) {
                return std::nullopt;
            }
            add(plan.puzzles[i].box, std::move(*block));
        }
        if (plan.solutions) {
            add(plan.solutions->box, solutions(*plan.solutions));
        }
        if (plan.spare) {
            add(*plan.spare, parts_.jotter(plan.spare->size()));
        }
        all.areas.push_back({{{}, top_}, content::drawing(rules_between(boxes))});
        return all;
    }

private:
    [[nodiscard]] const PanelParts& parts_for(std::size_t index) const {
        return index == 0 ? lead_parts_ : parts_;
    }

    [[nodiscard]] content::Block masthead() const {
        const Length display = std::clamp(size_.width * 0.052, pt(18), pt(46));
        const bool has_sponsor = daily_.logo || !daily_.sponsor.empty();
        const Length right = size_.width * 0.36;
        const content::Heading title{with_curly_apostrophes(daily_.title),
                                     context_.style(Face::Heading, display), 2, text_};
        content::Block date = content::paragraph(wording_.date("date.long", paper_.date),
                                                 context_.style(Face::Label, text_ * 1.2));
        content::Row row{.gap = gutter_, .level = content::Row::Level::Baselines};
        if (has_sponsor) {
            row.children = {content::Column{{title, std::move(date).above(text_ * 0.45)}},
                            parts_.sponsor({right, display * 1.15}).wide(right)};
            row.level = content::Row::Level::Bottoms;
        } else {
            row.children = {title, std::move(date).aligned(Align::Right).wide(right)};
        }
        return content::Column{{std::move(row), parts_.rule(display * 0.07).above(text_ * 0.7)}};
    }

    [[nodiscard]] content::Block foot() const {
        return content::Column{{parts_.rule(pt(1)), parts_.credit().above(text_ * 0.4)}};
    }

    [[nodiscard]] Length name_size(std::size_t index) const {
        return text_ * (index == 0 && paper_.puzzles.size() > 2 ? 2.6 : 1.55);
    }
    [[nodiscard]] Length name_height(std::size_t index) const {
        return name_size(index) + text_ * 0.4;
    }

    /// A name keeps to one line, so that the grids of a row stand level.
    [[nodiscard]] content::Block name(const std::string& words, std::size_t index,
                                      Length width) const {
        const TextStyle style = context_.style(Face::Heading, name_size(index));
        const Length length = context_.type().line(words, style).size.width;
        const int lines = length * (text_ * 1.1 / style.size) <= width ? 1 : 4;
        const content::Heading heading{words, style, lines, text_};
        const Length height = parts_.size_of(heading, width).height;
        return content::Column{{content::Space{std::max(Length(), style.size - height)}, heading,
                                content::Space{text_ * 0.4}}};
    }

    [[nodiscard]] content::Blocks paragraphs(std::size_t index) const {
        const StyledPuzzle& styled = paper_.puzzles[index];
        const PanelParts& parts = parts_for(index);
        content::Blocks blocks;
        if (daily_.rules) {
            blocks.emplace_back(parts.rules(styled, !styled.title.empty()));
        }
        if (!styled.byline.empty()) {
            blocks.push_back(
                content::paragraph(styled.byline, context_.style(Face::Italic, parts.text())));
        }
        return blocks;
    }

    [[nodiscard]] content::Block words(std::size_t index, Length width) const {
        content::Blocks blocks = paragraphs(index);
        for (content::Block& block : blocks) {
            block.space_above = text_ * 0.3;
        }
        if (paper_.puzzles[index].prize.is_offered()) {
            blocks.push_back(parts_for(index).prize_box(paper_, index, width).above(text_ * 0.9));
        }
        return content::Column{std::move(blocks)};
    }

    [[nodiscard]] TileMeasures grid_measures(const Panel& panel, Length cell) const {
        const Size small = panel_size(context_, panel, cell);
        const Size usual = panel_size(context_, panel, std::max(cell, mm(7)));
        const Size large = panel_size(context_, panel, std::max(cell, mm(7)) * 2);
        const double aspect = (large.height - usual.height) / (large.width - usual.width);
        return {.least_width = small.width,
                .cell_share = cell / small.width,
                .aspect = aspect,
                .captions = usual.height - usual.width * aspect};
    }

    [[nodiscard]] TileMeasures puzzle_measures(std::size_t index) const {
        const PanelParts& parts = parts_for(index);
        const Panel panel = parts.puzzle_panel(paper_, index, true);
        TileMeasures tile = grid_measures(panel, least_cell_for(context_, panel, Purpose::Solving));
        tile.captions += name_height(index);
        content::Blocks texts = paragraphs(index);
        if (paper_.puzzles[index].prize.is_offered()) {
            texts.emplace_back(parts.prize_terms(paper_, index));
            tile.words_padding += parts.text() * 3.8;
        }
        for (const content::Block& block : texts) {
            const auto& text = std::get<content::Paragraph>(block.kind);
            const TextStyle style = context_.style(Face::Text, text.size);
            // Larger type makes higher lines as well as longer ones.
            tile.words +=
                context_.type().line(text_of(text.spans), style).size.width * (text.size / text_);
            tile.words_padding += text_ * 0.6;
        }
        return tile;
    }

    [[nodiscard]] TileMeasures solution_measures(const SolvedPuzzle& solved) const {
        const Length width = parts_.least_solution_width(solved);
        const Size size = parts_.size_of(parts_.solution(solved, width * 1.1), kAnyHeight);
        return {.least_width = width, .captions = size.height - size.width};
    }

    /// Some blocks, and under them a jotter in whatever is left of `room`.
    [[nodiscard]] content::Block with_jotter(content::Blocks blocks, Size room) const {
        const Length used = parts_.size_of(content::Column{blocks}, room.width).height;
        const Size spare{room.width, room.height - used - text_ * 1.3};
        if (parts_.holds_jotter(spare)) {
            blocks.push_back(parts_.jotter(spare).above(text_ * 1.2));
        }
        return content::Column{std::move(blocks)};
    }

    [[nodiscard]] std::optional<content::Block> tile(std::size_t index,
                                                     const PuzzleTile& plan) const {
        const StyledPuzzle& styled = paper_.puzzles[index];
        const Length width = plan.box.width;
        content::Block heading = name(styled.title.empty() ? kind_title(styled.puzzle, wording_)
                                                           : with_curly_apostrophes(styled.title),
                                      index, width);
        const Length height = plan.box.height - parts_.size_of(heading, width).height;
        const Length gap = text_ * 0.6;
        Size room{plan.grid_beside_words.value_or(width), height};
        if (!plan.grid_beside_words) {
            room.height -= parts_.size_of(words(index, width), width).height + gap * 1.6;
        }
        std::optional<content::Block> grid = parts_for(index).puzzle(paper_, index, room, true);
        if (!grid) {
            return std::nullopt;
        }
        if (!plan.grid_beside_words) {
            return with_jotter({std::move(heading), std::move(*grid).aligned(Align::Centre),
                                words(index, width).above(gap)},
                               plan.box.size());
        }
        const Size grid_size = parts_.size_of(*grid, width);
        const Length beside = width - grid_size.width - gutter_;
        const content::Row both{
            {std::move(*grid),
             with_jotter({words(index, beside)}, {beside, grid_size.height}).wide(beside)},
            gutter_};
        return with_jotter({std::move(heading), both}, plan.box.size());
    }

    [[nodiscard]] content::Block solutions(const SolutionsTile& plan) const {
        const Size room = plan.box.size();
        const auto across = static_cast<std::size_t>(plan.across);
        const Length slack = room.width - plan.width_of_each * plan.across;
        // Solutions that fall far short of the width keep together, and leave the rest for notes.
        const Length notes = slack - text_ * plan.across - gutter_;
        const bool has_notes = notes > plan.width_of_each;
        const Length gap = has_notes || across == 1 ? text_ : slack / (plan.across - 1);
        content::Blocks rows;
        for (std::size_t first = 0; first < solved_.size(); first += across) {
            content::Row row{.gap = gap - kLayoutTolerance};
            for (std::size_t i = first; i < std::min(first + across, solved_.size()); ++i) {
                row.children.push_back(parts_.solution(solved_[i], plan.width_of_each));
            }
            rows.push_back(content::Block(std::move(row)).above(first == 0 ? Length() : text_));
        }
        content::Block heading = name(wording_.say("book.answers"), 1, room.width);
        const Length rows_height = parts_.size_of(content::Column{rows}, room.width).height;
        if (has_notes) {
            const content::Row both{
                .children = {content::Block(content::Column{rows}).wide(room.width - notes - text_),
                             parts_.jotter({notes, rows_height})},
                .spreads = true};
            return with_jotter({std::move(heading), both}, room);
        }
        const Length spare = room.height - rows_height - parts_.size_of(heading, room.width).height;
        const auto gaps = static_cast<double>(rows.size() - 1);
        for (std::size_t i = 1; i < rows.size() && spare > Length() && spare < text_ * 2.5 * gaps;
             ++i) {
            rows[i].space_above += spare / gaps - kLayoutTolerance;
        }
        return with_jotter({std::move(heading), content::Column{std::move(rows)}}, room);
    }

    /// A rule runs down the gutter to the left of each box, and along the one above it.
    [[nodiscard]] Frame rules_between(const std::vector<Rect>& boxes) const {
        const Length half = gutter_ / 2;
        Lines lines{.weight = context_.weight(pt(0.4))};
        const Length end = size_.width - lines.weight / 2;
        const Length depth = bottom_ - top_ - half;
        for (const Rect& box : boxes) {
            const Length left = std::max(box.left - half, lines.weight / 2);
            const Length top = std::max(box.top - half, lines.weight / 2);
            if (box.left > half) {
                lines.segments.push_back(
                    {{left, top}, {left, std::min(box.bottom() + half, depth)}});
            }
            if (box.top > half) {
                lines.segments.push_back({{left, top}, {std::min(box.right() + half, end), top}});
            }
        }
        Frame frame{.size = {size_.width, depth}};
        if (!lines.segments.empty()) {
            frame.add(lines);
        }
        return frame;
    }

    Size size_;
    const DailySpec& daily_;
    DrawContext& context_;
    const Wording& wording_;
    const Paper& paper_;
    const Solutions& solved_;
    PanelParts parts_;
    PanelParts lead_parts_;
    Length text_;
    Length gutter_;
    /// Where the puzzles start, and where the foot does.
    Length top_;
    Length bottom_;
};

}  // namespace

std::optional<Box> page_filling(Size size, const DailySpec& daily, Edition& edition,
                                const Paper& paper, const Solutions& solved) {
    constexpr std::size_t kMostPlansTried = 40;
    const double scale = std::clamp(std::sqrt(size.width / mm(260)), 1.0, 1.25);
    std::vector<PageContent> contents;
    std::vector<std::pair<PagePlan, std::size_t>> plans;
    for (const double points : {9.0, 8.5, 8.0, 7.5, 7.0}) {
        try {
            const PageContent content(size, pt(points) * scale, daily, edition, paper, solved);
            for (PagePlan& plan : page_plans(content.measures())) {
                // Of two plans that are otherwise alike, the one with larger type is taken.
                plan.cost -= points * 0.004;
                plans.emplace_back(std::move(plan), contents.size());
            }
            contents.push_back(content);
        } catch (const Overflow&) {
            continue;
        }
    }
    std::ranges::stable_sort(plans, {}, [](const auto& plan) { return plan.first.cost; });
    plans.resize(std::min(plans.size(), kMostPlansTried));
    for (const auto& [plan, content] : plans) {
        try {
            if (const std::optional<content::Block> page = contents[content].page(plan)) {
                return lay_out(edition.context().type(), *page, size.width);
            }
        } catch (const Overflow&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace gridpress
