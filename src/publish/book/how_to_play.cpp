// The rules of each kind in a book, with a worked example and its first moves.
#include <algorithm>
#include <set>

#include "kinds/judging.hpp"
#include "publish/book/kind_summaries.hpp"
#include "publish/book/matter.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/step_sequence.hpp"
#include "publish/teaching/turning_points.hpp"

namespace gridpress {
namespace {

/// A book with more kinds than this has a summary of each, and not a page or two.
constexpr std::size_t kMostKindsAtLength = 2;

/// Returns the rules of each kind, size and set of symbols in the book.
std::vector<KindRules> kinds_to_explain(const std::vector<Chapter>& chapters, bool for_children,
                                        const Edition& edition) {
    const Wording& wording = edition.wording();
    std::vector<const StyledPuzzle*> puzzles;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            puzzles.push_back(&styled);
        }
    }
    puzzles = first_of_each_sort(puzzles, wording);
    std::vector<KindRules> kinds;
    const auto is_classic = [](const StyledPuzzle* styled) {
        return styled->puzzle.is_classic() && !styled->puzzle.word;
    };
    if (for_children && std::ranges::count_if(puzzles, is_classic) > 1 &&
        wording.has("set.numbers")) {
        // One rule serves for every size and every set of symbols.
        const bool has_symbols = std::ranges::any_of(
            puzzles, [](const StyledPuzzle* styled) { return !styled->symbols.names.empty(); });
        const std::string set = wording.say(has_symbols ? "set.numbers-or-symbols" : "set.numbers");
        const StyledPuzzle& first = **std::ranges::find_if(puzzles, is_classic);
        kinds.push_back({wording.say("kind." + first.puzzle.kind),
                         wording.say("child.grid", {{"set", set}}), edition.example_for(first)});
        std::erase_if(puzzles, is_classic);
    }
    for (const StyledPuzzle* styled : puzzles) {
        kinds.push_back({kind_title(styled->puzzle, wording),
                         rules_for(styled->puzzle, for_children ? "child" : "rules", wording,
                                   symbols_in_rules(styled->puzzle, styled->symbols)),
                         edition.example_for(*styled)});
    }
    return kinds;
}

/// Makes each kind's rules one paragraph. The rule of the grid is given at length only once.
void shorten_rules(std::vector<KindRules>& kinds, const Wording& wording) {
    // A job that has reworded only one of the two phrases may be in another language.
    const bool has_short_form =
        wording.is_overridden("rules.grid") == wording.is_overridden("short.grid");
    std::set<std::string> said;
    for (KindRules& kind : kinds) {
        const Puzzle plain{.kind = std::string(kClassic), .size = kind.example.puzzle.size};
        const std::string of_grid = rules_for(plain, "rules", wording, kind.example.symbols);
        if (has_short_form && kind.rules.starts_with(of_grid) && !said.insert(of_grid).second) {
            kind.rules.replace(0, of_grid.size(),
                               rules_for(plain, "short", wording, kind.example.symbols));
        }
        kind.rules = replaced(kind.rules, "\n", " ");
    }
}

/// Whether every section's puzzles come in order of rising effort.
bool is_sorted_by_effort(const std::vector<Chapter>& chapters) {
    return std::ranges::all_of(chapters, [](const Chapter& chapter) {
        return !chapter.section->keep_order && chapter.section->turns.size() < 2;
    });
}

}  // namespace

content::Block Matter::worked_example(const StyledPuzzle& example) const {
    const auto panel_for = [&](Role role, const char* key) {
        return Edition::panel(example, role, {.label = wording_.say(key), .label_is_number = false},
                              scale_.small);
    };
    const ExampleSolution shown = solution_to_show(example, wording_);
    std::vector<Panel> panels{panel_for(Role::Puzzle, "example.puzzle"),
                              panel_for(shown.role, "example.solved")};
    const Length gap = scale_.text * 2;
    const Length least = least_cell_for(context_, panels.front(), Purpose::Checking);
    const auto cell_for = [&](Size room) {
        Length cell = std::max({scale_.text * 2.2, mm(54) / example.puzzle.size, least * 1.05});
        for (const Panel& panel : panels) {
            cell = std::min(cell, panel_cell_to_fit(context_, panel, room));
        }
        return cell;
    };
    Length cell = cell_for({(body_.width - gap) / 2, body_.height * 0.6});
    if (cell < least) {
        panels.erase(panels.begin());
        cell = cell_for({body_.width, body_.height * 0.8});
    }
    if (cell < least) {
        // The caption then goes on to the next page.
        cell = cell_for(body_);
    }
    if (cell < least) {
        throw example_too_large();
    }

    content::Row row{.gap = gap};
    for (const Panel& panel : panels) {
        const bool is_solved = &panel == &panels.back();
        const ManifestGrid entry{.role = Role::Example,
                                 .unsolved = !is_solved,
                                 .is_plain_answer = is_solved && shown.role == Role::Answer};
        row.children.push_back(grid_block(edition_, panel, example.puzzle, entry, cell));
    }
    const content::Column figure{
        {content::Block(std::move(row)).aligned(align_).called("the worked example"),
         content::paragraph(shown.caption, context_.style(Face::Italic, scale_.text * 0.9))
             .aligned(align_)
             .above(scale_.text)}};
    return content::Block(figure).kept_together();
}

content::Blocks Matter::first_moves(const StyledPuzzle& example, Reader reader,
                                    const std::optional<content::Block>& guide) const {
    const DiagramSetter setter(edition_, body_, scale_.text * 0.9, reader);
    const Path path = path_of(example.puzzle);
    std::vector<WorkedStep> moves;
    for (const std::size_t index : first_moves_of(example.puzzle, path)) {
        moves.push_back(worked_step(example.puzzle, path, index));
    }
    if (moves.empty()) {
        return {};
    }
    const std::string title = wording_.say("teach.first-moves");
    content::Blocks blocks{minor_heading(title)};
    content::append(blocks, step_sequence(moves, example.symbols, title, setter, guide));
    return blocks;
}

std::optional<content::Block> Matter::guide_to_cells(Reader reader) const {
    if (reader == Reader::Child || !wording_.has("teach.names")) {
        return std::nullopt;
    }
    return prose(plain_prose(wording_.say("teach.names")), context_.size(scale_.text * 0.9))
        .below(scale_.text * 0.8)
        .kept_with_next();
}

content::Blocks Matter::rules_at_length(const std::vector<KindRules>& kinds, Reader reader,
                                        bool with_first_moves) const {
    const Length text = scale_.text;
    std::optional<content::Block> guide = guide_to_cells(reader);
    content::Blocks blocks;
    for (const KindRules& kind : kinds) {
        content::Block rules = prose(plain_prose(kind.rules), text);
        content::Block figure = worked_example(kind.example).above(text * 1.6);
        // A kind's rules and its example share a page whenever one page can hold them.
        const Length whole = height_of(rules) + text * 2.1 + height_of(figure);
        // The first rules stay under the chapter's heading, which would otherwise stand alone.
        const bool stays_whole = whole < body_.height * 0.92 && !blocks.empty();
        blocks.push_back(subheading(context_, kind.title, scale_, stays_whole ? whole : text * 5));
        blocks.push_back(std::move(rules));
        blocks.push_back(std::move(figure));
        content::Blocks moves =
            with_first_moves ? first_moves(kind.example, reader, guide) : content::Blocks();
        if (!moves.empty()) {
            guide.reset();
        }
        content::append(blocks, std::move(moves));
    }
    return blocks;
}

content::Block Matter::how_to_play(const std::vector<Chapter>& chapters, bool with_first_moves,
                                   bool may_summarise) const {
    content::Blocks blocks{
        chapter_heading(context_, wording_.say("book.how-to-play"), scale_, body_)};
    // A user's wording file may lack the second phrase, and then nothing is promised.
    const std::string promise =
        is_sorted_by_effort(chapters) ? "book.promise" : "book.promise-unsorted";
    if (wording_.has(promise)) {
        blocks.push_back(prose(plain_prose(wording_.say(promise)), scale_.text));
    }
    const Reader reader = reader_of(chapters);
    std::vector<KindRules> kinds = kinds_to_explain(chapters, reader == Reader::Child, edition_);
    if (!may_summarise || kinds.size() <= kMostKindsAtLength) {
        content::append(blocks, rules_at_length(kinds, reader, with_first_moves));
        return content::Column{std::move(blocks)};
    }
    shorten_rules(kinds, wording_);
    KindSummaries summaries(edition_, scale_, body_, reader);
    for (const KindRules& kind : kinds) {
        summaries.add(kind, with_first_moves);
    }
    if (const std::optional<content::Block> key = summaries.key()) {
        if (const std::optional<content::Block> guide = guide_to_cells(reader)) {
            blocks.push_back(*guide);
        }
        blocks.push_back(*key);
    }
    return summaries.pages(std::move(blocks));
}

}  // namespace gridpress
