// The rules of each kind in a book, with a worked example and its first moves.
#include <algorithm>
#include <set>

#include "kinds/judging.hpp"
#include "publish/book/chapters.hpp"
#include "publish/book/matter.hpp"
#include "publish/fitting.hpp"
#include "publish/grid_block.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/step_sequence.hpp"
#include "publish/teaching/turning_points.hpp"

namespace gridpress {
namespace {

/// Returns the first puzzle of each kind, size and set of symbols.
std::vector<const StyledPuzzle*> puzzles_to_explain(const std::vector<Chapter>& chapters,
                                                    const Wording& wording) {
    std::set<std::string> seen;
    std::vector<const StyledPuzzle*> firsts;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const Symbols symbols = symbols_in_rules(styled.puzzle, styled.symbols);
            if (seen.insert(kind_title(styled.puzzle, wording) + joined(symbols.names, " "))
                    .second) {
                firsts.push_back(&styled);
            }
        }
    }
    return firsts;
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
    std::vector<Panel> panels{panel_for(Role::Puzzle, "example.puzzle"),
                              panel_for(Role::Example, "example.solved")};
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
        throw Error("the worked example does not fit on this page",
                    "choose a larger page, or `parts: {how_to_play: false}`");
    }

    content::Row row{.gap = gap};
    for (const Panel& panel : panels) {
        const ManifestGrid entry{.role = Role::Example, .unsolved = &panel != &panels.back()};
        row.children.push_back(grid_block(edition_, panel, example.puzzle, entry, cell));
    }
    const std::string caption = example_caption(example.puzzle, wording_, example.symbols);
    const content::Column figure{
        {content::Block(std::move(row)).aligned(align_).called("the worked example"),
         content::paragraph(caption, context_.style(Face::Italic, scale_.text * 0.9))
             .aligned(align_)
             .above(scale_.text)}};
    return content::Block(figure).kept_together();
}

content::Blocks Matter::first_moves(const StyledPuzzle& example, Reader reader) const {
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
    content::append(blocks, step_sequence(moves, example.symbols, title, setter));
    return blocks;
}

content::Block Matter::how_to_play(const std::vector<Chapter>& chapters,
                                   bool with_first_moves) const {
    const Length text = scale_.text;
    content::Blocks blocks{
        chapter_heading(context_, wording_.say("book.how-to-play"), scale_, body_)};
    // A user's wording file may lack the second phrase, and then nothing is promised.
    const std::string promise =
        is_sorted_by_effort(chapters) ? "book.promise" : "book.promise-unsorted";
    if (wording_.phrases().contains(promise)) {
        blocks.push_back(prose(plain_prose(wording_.say(promise)), text));
    }
    const bool for_children = is_for_children(book_, chapters);
    const std::size_t opening_count = blocks.size();
    bool has_named_cells = false;
    const auto explain = [&](const std::string& title, const std::string& words,
                             const StyledPuzzle& styled) {
        content::Block rules = prose(plain_prose(words), text);
        const StyledPuzzle example = edition_.example_for(styled);
        content::Block figure = worked_example(example).above(text * 1.6);
        // A kind's rules and its example share a page whenever one page can hold them.
        const Length whole = height_of(rules) + text * 2.1 + height_of(figure);
        // The first rules stay under the chapter's heading, which would otherwise stand alone.
        const bool stays_whole = whole < body_.height * 0.92 && blocks.size() > opening_count;
        blocks.push_back(subheading(context_, title, scale_, stays_whole ? whole : text * 5));
        blocks.push_back(std::move(rules));
        blocks.push_back(std::move(figure));
        if (with_first_moves) {
            const Reader reader = reader_of(chapters);
            content::Blocks moves = first_moves(example, reader);
            if (!moves.empty() && !has_named_cells && reader == Reader::Adult &&
                wording_.has("teach.names")) {
                moves.insert(moves.begin() + 1, prose(plain_prose(wording_.say("teach.names")),
                                                      context_.size(text * 0.9))
                                                    .below(text * 0.8)
                                                    .kept_with_next());
                has_named_cells = true;
            }
            content::append(blocks, std::move(moves));
        }
    };
    std::vector<const StyledPuzzle*> puzzles = puzzles_to_explain(chapters, wording_);
    const auto is_classic = [](const StyledPuzzle* styled) {
        return styled->puzzle.is_classic() && !styled->puzzle.word;
    };
    if (for_children && std::ranges::count_if(puzzles, is_classic) > 1 &&
        wording_.phrases().contains("set.numbers")) {
        // One rule serves for every size and every set of symbols.
        const bool has_symbols = std::ranges::any_of(
            puzzles, [](const StyledPuzzle* styled) { return !styled->symbols.names.empty(); });
        const std::string set =
            wording_.say(has_symbols ? "set.numbers-or-symbols" : "set.numbers");
        const StyledPuzzle& first = **std::ranges::find_if(puzzles, is_classic);
        explain(wording_.say("kind." + first.puzzle.kind),
                wording_.say("child.grid", {{"set", set}}), first);
        std::erase_if(puzzles, is_classic);
    }
    for (const StyledPuzzle* styled : puzzles) {
        explain(kind_title(styled->puzzle, wording_),
                rules_for(styled->puzzle, for_children ? "child" : "rules", wording_,
                          symbols_in_rules(styled->puzzle, styled->symbols)),
                *styled);
    }
    return content::Column{std::move(blocks)};
}

}  // namespace gridpress
