#include "publish/book/kind_summaries.hpp"

#include <algorithm>

#include "kinds/judging.hpp"
#include "layout/engine.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/turning_points.hpp"

namespace gridpress {
namespace {

/// A grid's usual width, as a share of the page's.
constexpr double kUsualGridWidth = 0.3;
/// The multiples of that width which are tried in turn, to fill a page.
constexpr std::array kGrowths{1.5, 1.4, 1.3, 1.2, 1.1, 1.0};
/// A kind's two figures go on different pages only if the first would otherwise be less full.
constexpr double kLeastFullPage = 0.5;
/// In type sizes: the narrowest column of rules beside a grid.
constexpr double kNarrowestRules = 13;

}  // namespace

Error example_too_large() {
    return Error("the worked example does not fit on this page",
                 "choose a larger page, or `parts: {how_to_play: false}`");
}

ExampleSolution solution_to_show(const StyledPuzzle& example, const Wording& wording) {
    const Puzzle& puzzle = example.puzzle;
    // A 4x4 grid points out its row and its column with bars, which pictures would mostly hide.
    const bool hides_bars = example.symbols.drawn && puzzle.is_classic() && puzzle.size == 4;
    if (hides_bars && wording.has("example.unshaded") &&
        (wording.is_overridden("example.unshaded") || !wording.is_overridden("example.classic"))) {
        return {Role::Answer, wording.say("example.unshaded")};
    }
    return {Role::Example, example_caption(puzzle, wording, example.symbols)};
}

KindSummaries::KindSummaries(Edition& edition, const TypeScale& scale, Size body, Reader reader)
    : edition_(edition),
      context_(edition.context()),
      scale_(scale),
      body_(body),
      setter_(edition, body, scale.text * 0.82, reader),
      gap_(scale.text * 1.5),
      half_width_((body.width - gap_) / 2) {}

KindSummaries::Illustration KindSummaries::solution_of(const StyledPuzzle& example) const {
    const Wording& wording = edition_.wording();
    const ExampleSolution shown = solution_to_show(example, wording);
    Panel panel = Edition::panel(example, shown.role, {}, scale_.small);
    // The rules speak of the letters under the grid, and no unsolved grid is there to show them.
    panel.has_symbol_strip = example.puzzle.word.has_value();
    const ManifestGrid entry{.role = Role::Example, .is_plain_answer = shown.role == Role::Answer};
    const auto with_cell = [&edition = edition_, panel, entry,
                            puzzle = example.puzzle](Length cell) {
        return grid_block(edition, panel, puzzle, entry, cell);
    };
    const Length least = least_cell_for(context_, panel, Purpose::Checking);
    if (panel_cell_to_fit(context_, panel, body_) < least) {
        throw example_too_large();
    }
    return {with_cell, least, panel_cell_to_fit(context_, panel, {half_width_, body_.height * 0.6}),
            setter_.words(with_lead(wording.say("example.solved"), shown.caption))};
}

std::optional<KindSummaries::Illustration> KindSummaries::move_in(const StyledPuzzle& example) {
    const Path path = path_of(example.puzzle);
    const std::vector<std::size_t> own = steps_by_the_rules(example.puzzle, path, 1);
    if (own.empty()) {
        return std::nullopt;
    }
    const WorkedStep worked = worked_step(example.puzzle, path, own.front());
    std::optional<SizedDiagram> diagram =
        setter_.sized(worked, example.symbols, Detail::WithNotes, {});
    if (diagram && diagram->size.width > half_width_) {
        diagram = setter_.sized(worked, example.symbols, Detail::WithoutNotes, {});
    }
    if (!diagram) {
        return std::nullopt;
    }
    diagrams_.push_back(*diagram);
    const Wording& wording = edition_.wording();
    const std::string label = wording.say("teach.at-work");
    const auto with_cell = [this, smallest = *diagram, label](Length cell) {
        const Size size = diagram_size(context_, smallest.picture, cell);
        return setter_.block({smallest.picture, smallest.puzzle, cell, size}, {.label = label});
    };
    const StepWords words = setter_.words_for(worked, example.symbols);
    return Illustration{
        with_cell, diagram->cell,
        diagram_cell_to_fit(context_, diagram->picture, {half_width_, body_.height * 0.6}),
        setter_.words(with_lead(label, in_turn({words.explanation(), words.consequence()}))),
        [this, picture = diagram->picture](Length cell) {
            return diagram_labels_above(context_, picture, cell);
        }};
}

Length KindSummaries::width_of(const Illustration& figure, Length cell) const {
    return measure(context_.type(), figure.with_cell(cell), body_.width).width;
}

KindSummaries::Part KindSummaries::side_by_side(const Illustration& move,
                                                const Illustration& solution,
                                                Length usual_cell) const {
    return [=, this](double growth) -> content::Block {
        Length shared =
            std::min({std::max({usual_cell * growth, move.least_cell, solution.least_cell}),
                      move.half_width_cell, solution.half_width_cell});
        // One that needs more than half of the width leaves the other no room to grow.
        if (move.least_cell > move.half_width_cell ||
            solution.least_cell > solution.half_width_cell) {
            shared = {};
        }
        const Length left_cell = std::max(shared, move.least_cell);
        const Length right_cell = std::max(shared, solution.least_cell);
        const Length left_width =
            std::max(width_of(move, left_cell),
                     std::min(half_width_, half_width_ * 2 - width_of(solution, right_cell)));
        const auto pair_of = [&](content::Blocks left, content::Blocks right) {
            return content::Block(
                content::Row{{content::Block(content::Column{std::move(left)}).wide(left_width),
                              content::Column{std::move(right)}},
                             gap_});
        };
        // The grids stand level, though only the diagram has labels.
        const content::Space drop{move.labels_above(left_cell)};
        const content::Column both{
            {pair_of({move.with_cell(left_cell).aligned(Align::Centre)},
                     {drop, solution.with_cell(right_cell).aligned(Align::Centre)}),
             pair_of({move.caption}, {solution.caption}).above(scale_.text * 0.6)}};
        return content::Block(both).above(scale_.text * 0.8).kept_together();
    };
}

bool KindSummaries::has_room_beside(content::Blocks words, const Illustration& figure,
                                    Length cell) const {
    const Length left_over = body_.width - gap_ - width_of(figure, cell);
    words.push_back(figure.caption);
    return left_over >= scale_.text * kNarrowestRules &&
           measure(context_.type(), content::Column{words}, left_over).height <=
               body_.height * 0.45;
}

KindSummaries::Part KindSummaries::with_words(const content::Blocks& words,
                                              const Illustration& figure, Length usual_cell) const {
    return [=, this](double growth) -> content::Block {
        const Length cell =
            std::max(figure.least_cell, std::min(usual_cell * growth, figure.half_width_cell));
        content::Block grid = figure.with_cell(cell);
        content::Blocks text = words;
        const bool is_beside = has_room_beside(words, figure, cell);
        if (!is_beside) {
            text.push_back(content::Block(grid).aligned(Align::Centre).above(scale_.text * 0.8));
        }
        text.push_back(content::Block(figure.caption).above(scale_.text * 0.7));
        content::Block whole = content::Column{std::move(text)};
        if (is_beside) {
            whole = content::Row{{whole, std::move(grid)}, gap_};
        }
        return std::move(whole).above(scale_.text * 1.2);
    };
}

KindSummaries::Parts KindSummaries::under_rules(const content::Blocks& words,
                                                const Part& figure) const {
    const Part both = [=](double growth) {
        return content::Column{{content::Column{words}, figure(growth)}};
    };
    if (height_of({both}, 1) <= body_.height) {
        return {both};
    }
    return {[words](double /*growth*/) { return content::Column{words}; }, figure};
}

void KindSummaries::add(const KindRules& kind, bool with_move) {
    const Length text = scale_.text;
    const content::Heading title{kind.title, context_.style(Face::Heading, text * 1.2), 3, text};
    const content::ProseStyle style = prose_style(context_, context_.size(text * 0.92), body_);
    const content::Blocks words{
        content::Block(title).below(text * 0.5).kept_with_next(),
        content::Column{content::blocks_of(plain_prose(kind.rules), style)}};
    const Length usual_cell =
        std::min(body_.width * kUsualGridWidth / kind.example.puzzle.size, text * 2);
    const Illustration solution = solution_of(kind.example);
    const std::optional<Illustration> move = with_move ? move_in(kind.example) : std::nullopt;
    if (move && width_of(*move, move->least_cell) + width_of(solution, solution.least_cell) <=
                    half_width_ * 2) {
        kinds_.push_back(under_rules(words, side_by_side(*move, solution, usual_cell)));
        return;
    }
    const Illustration& first = move ? *move : solution;
    Parts& parts =
        kinds_.emplace_back(has_room_beside(words, first, std::max(usual_cell, first.least_cell))
                                ? Parts{with_words(words, first, usual_cell)}
                                : under_rules(words, with_words({}, first, usual_cell)));
    if (move) {
        parts.push_back(with_words({}, solution, usual_cell));
    }
}

std::optional<content::Block> KindSummaries::key() const {
    return diagrams_.empty() ? std::nullopt : std::optional(setter_.key(diagrams_, false));
}

content::Block KindSummaries::page_of(const Parts& parts, double growth, Length gap) const {
    content::Blocks blocks;
    bool starts_kind = false;
    for (const Part& part : parts) {
        if (part) {
            blocks.push_back(part(growth));
            if (starts_kind) {
                blocks.back().space_above = scale_.text * 1.8 + gap;
            }
        }
        starts_kind = !part;
    }
    return content::Column{std::move(blocks)};
}

Length KindSummaries::height_of(const Parts& parts, double growth) const {
    return measure(context_.type(), page_of(parts, growth, {}), body_.width).height;
}

content::Block KindSummaries::filled_page(const Parts& parts) const {
    for (const double growth : kGrowths) {
        if (const Length spare = body_.height - height_of(parts, growth); spare >= Length()) {
            const auto gaps = std::ranges::count(parts, true, std::logical_not());
            const Length each = spare / static_cast<double>(gaps + 1);
            return page_of(parts, growth, std::min(each, scale_.text * 3));
        }
    }
    return page_of(parts, 1, {});
}

content::Block KindSummaries::pages(content::Blocks opening) const {
    const auto fits = [&](Parts page, const Parts& more) {
        page.insert(page.end(), more.begin(), more.end());
        return height_of(page, 1) <= body_.height;
    };
    std::vector<Parts> pages{{[&](double /*growth*/) { return content::Column{opening}; }}};
    for (const Parts& kind : kinds_) {
        pages.back().emplace_back();
        if (!fits(pages.back(), kind) &&
            height_of(pages.back(), kGrowths.front()) >= body_.height * kLeastFullPage) {
            pages.emplace_back();
        }
        for (const Part& part : kind) {
            if (!pages.back().empty() && !fits(pages.back(), {part})) {
                pages.emplace_back();
            }
            pages.back().push_back(part);
        }
    }
    content::Blocks blocks;
    for (const Parts& page : pages) {
        if (!blocks.empty()) {
            blocks.emplace_back(content::Break{});
        }
        blocks.push_back(filled_page(page));
    }
    return content::Column{std::move(blocks)};
}

}  // namespace gridpress
