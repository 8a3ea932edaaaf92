// The hints and the walkthroughs at the back of a book.
#include <algorithm>

#include <fmt/core.h>

#include "kinds/judging.hpp"
#include "publish/book/matter.hpp"
#include "publish/book/screen_links.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/hint_entries.hpp"
#include "publish/teaching/walkthrough.hpp"

namespace gridpress {
namespace {

std::vector<Span> words_of_hint(const StyledPuzzle& styled, HintForm form, Reader reader,
                                Edition& edition) {
    const Hint& hint = hint_for(styled.puzzle, edition);
    const Wording& wording = edition.wording();
    if (form == HintForm::Nudges) {
        return nudge_of(hint, wording, styled.symbols, reader);
    }
    if (reader == Reader::Adult || hint.hurdles.size() != 1) {
        return brief_steps_of(hint, wording, styled.symbols);
    }
    return step_of(hint, hint.hurdles.front(), wording, styled.symbols, reader, false);
}

/// Whether some grid has more than three boxes a side, so that its boxes go by numbers.
bool has_numbered_boxes(const std::vector<Chapter>& chapters) {
    return std::ranges::any_of(chapters, [](const Chapter& chapter) {
        return std::ranges::any_of(chapter.puzzles, [](const StyledPuzzle& styled) {
            const Puzzle& puzzle = styled.puzzle;
            return puzzle.has_digits() && puzzle.regions.empty() &&
                   (puzzle.size == 8 || puzzle.size > 9);
        });
    });
}

bool is_walked_through(const Walkthroughs& chosen, const Chapter& chapter, int number) {
    switch (chosen.of) {
        case Walkthroughs::Of::FirstOfEachSection:
            return number == chapter.first_number;
        case Walkthroughs::Of::Numbers:
            return std::ranges::binary_search(chosen.numbers, number);
        default:
            return chosen.of == Walkthroughs::Of::All;
    }
}

/// Whether a child's hint for some puzzle calls a cell by a name such as r2c3.
bool hints_name_cells(const std::vector<Chapter>& chapters, Edition& edition) {
    return std::ranges::any_of(chapters, [&](const Chapter& chapter) {
        return std::ranges::any_of(chapter.puzzles, [&](const StyledPuzzle& styled) {
            const std::vector<WorkedStep>& hurdles = hint_for(styled.puzzle, edition).hurdles;
            return hurdles.size() != 1 ||
                   !has_simple_words(hurdles.front().step, edition.wording());
        });
    });
}

/// Whether a child's walkthrough of some puzzle may do so.
bool walkthroughs_name_cells(const Walkthroughs& chosen, const std::vector<Chapter>& chapters,
                             const Wording& wording) {
    const auto is_simple = [&](const Step& step) { return has_simple_words(step, wording); };
    for (const Chapter& chapter : chapters) {
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            if (is_walked_through(chosen, chapter, number++) &&
                !std::ranges::all_of(path_of(styled.puzzle).steps, is_simple)) {
                return true;
            }
        }
    }
    return false;
}

/// Tells a child how rows and columns are counted, and how cells are named if that is needed.
std::string simple_guide(const Wording& wording, bool names_cells) {
    const bool is_short =
        !names_cells && wording.has("simple.counting") &&
        (wording.is_overridden("simple.counting") || !wording.is_overridden("simple.guide"));
    return wording.say(is_short ? "simple.counting" : "simple.guide");
}

}  // namespace

content::Block Matter::guide_to_names(const std::vector<Chapter>& chapters, bool with_grid) const {
    const bool is_own = wording_.is_overridden("hint.guide") || !can_teach_in(wording_);
    const Reader reader = is_own ? Reader::Adult : reader_of(chapters);
    const bool says_boxes =
        !is_own && (has_numbered_boxes(chapters) || wording_.is_overridden("house.box"));
    const bool names_cells = reader == Reader::Adult || hints_name_cells(chapters, edition_);
    const std::string guide =
        reader == Reader::Child ? simple_guide(wording_, names_cells) : wording_.say("hint.guide");
    const std::string text = in_turn({guide, says_boxes ? wording_.say("hint.boxes") : ""});
    content::Block words = prose(plain_prose(text), scale_.text);
    const std::optional<content::Block> grid =
        DiagramSetter(edition_, body_, scale_.text, reader).coordinates_key();
    if (!with_grid || !grid || !names_cells) {
        return words;
    }
    return content::Row{{std::move(words), *grid}, scale_.text * 1.5};
}

content::Blocks Matter::hint_list(const std::vector<Chapter>& chapters, HintForm form,
                                  HintList list, bool is_tight) const {
    const Length size = context_.size(scale_.text * (is_tight ? 0.8 : 0.88));
    const bool is_close = is_tight || form == HintForm::Nudges;
    const bool is_screen = edition_.job().printer.is_screen;
    const Reader reader = reader_of(chapters);
    const PuzzlePart part = list == HintList::First ? PuzzlePart::Nudge : PuzzlePart::Hint;
    const auto anchor = list == HintList::Second ? step_anchor : hint_anchor;
    content::Blocks blocks;
    for (const Chapter& chapter : chapters) {
        blocks.push_back(minor_heading(title_of(chapter).whole()));
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const content::Paragraph words{words_of_hint(styled, form, reader, edition_), size,
                                           Ink::black(), is_tight ? 1.2 : content::kProseLeading};
            const content::Label marker{std::to_string(number), {Face::Bold, size}};
            content::ListItem item{marker, size * 2.9, {words}};
            if (is_screen) {
                item.children.push_back(
                    hint_links(part, number, size * 0.9, context_, edition_.job())
                        .above(size * 0.3));
            }
            content::Block entry = content::Block(std::move(item))
                                       .below(size * (is_close ? 0.6 : 0.95))
                                       .anchored(anchor(number));
            entry.keeps_together = is_screen;
            blocks.push_back(std::move(entry));
            ++number;
        }
    }
    return blocks;
}

content::Blocks Matter::hint_diagrams(const std::vector<Chapter>& chapters) const {
    const Length size = context_.size(scale_.text * 0.85);
    HintEntries entries(edition_, body_, size, reader_of(chapters));
    content::Blocks blocks;
    for (const Chapter& chapter : chapters) {
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            content::Blocks links;
            if (edition_.job().printer.is_screen) {
                links.push_back(
                    hint_links(PuzzlePart::Hint, number, size * 0.9, context_, edition_.job())
                        .above(size * 0.6)
                        .anchored(step_anchor(number)));
            }
            entries.add(styled, {.label = std::to_string(number++)}, std::move(links));
        }
        blocks.push_back(minor_heading(title_of(chapter).whole()));
        content::append(blocks, entries.take_rows());
    }
    blocks.insert(blocks.begin(), entries.key());
    return blocks;
}

content::Block Matter::hints(const std::vector<Chapter>& chapters, HintForm form,
                             bool is_tight) const {
    const auto say = [&](const std::string& key) {
        const bool is_simple = reader_of(chapters) == Reader::Child;
        return prose(plain_prose(wording_.say((is_simple ? "simple." : "hint.") + key)),
                     scale_.text);
    };
    content::Blocks blocks{chapter_heading(context_, wording_.say("book.hints"), scale_, body_)};
    if (form == HintForm::Steps) {
        blocks.push_back(guide_to_names(chapters, !is_tight));
        content::append(blocks, hint_list(chapters, form, HintList::Only, is_tight));
        return content::Column{std::move(blocks)};
    }
    blocks.push_back(say(form == HintForm::Nudges ? "one-strength" : "two-strengths"));
    const HintList nudges = form == HintForm::Nudges ? HintList::Only : HintList::First;
    content::append(blocks, hint_list(chapters, HintForm::Nudges, nudges, is_tight));
    if (form == HintForm::Nudges) {
        return content::Column{std::move(blocks)};
    }
    // A reader who wants only a nudge should not see the step beside it.
    blocks.emplace_back(content::Break{});
    blocks.push_back(chapter_heading(context_, wording_.say("hint.steps"), scale_, body_));
    blocks.push_back(guide_to_names(chapters, form == HintForm::Words));
    content::append(blocks, form == HintForm::Words
                                ? hint_list(chapters, HintForm::Steps, HintList::Second, is_tight)
                                : hint_diagrams(chapters));
    return content::Column{std::move(blocks)};
}

content::Block Matter::walkthroughs(const std::vector<Chapter>& chapters) const {
    const Walkthroughs& chosen = book_.parts.walkthroughs;
    const int last =
        chapters.back().first_number + static_cast<int>(chapters.back().puzzles.size()) - 1;
    if (!chosen.numbers.empty() && chosen.numbers.back() > last) {
        throw Error(fmt::format("there is no puzzle {} to walk through", chosen.numbers.back()),
                    fmt::format("choose from 1 to {}", last));
    }
    const Length size = scale_.text * 0.88;
    const Reader reader = reader_of(chapters);
    const DiagramSetter setter(edition_, body_, size, reader);
    const bool is_simple = reader == Reader::Child && wording_.has("simple.walkthrough-guide") &&
                           !wording_.is_overridden("teach.walkthrough-guide");
    const std::string guide =
        is_simple
            ? in_turn({wording_.say("simple.walkthrough-guide"),
                       simple_guide(wording_, walkthroughs_name_cells(chosen, chapters, wording_))})
            : wording_.say("teach.walkthrough-guide");
    content::Blocks blocks{
        chapter_heading(context_, wording_.say("teach.walkthroughs"), scale_, body_),
        prose(plain_prose(guide), scale_.text)};
    for (const Chapter& chapter : chapters) {
        int number = chapter.first_number;
        for (const StyledPuzzle& styled : chapter.puzzles) {
            const std::string label = std::to_string(number);
            if (!is_walked_through(chosen, chapter, number++)) {
                continue;
            }
            const Puzzle& puzzle = styled.puzzle;
            const Strings names{wording_.say("book.puzzle", {{"first", label}}),
                                kind_title(puzzle, wording_)};
            blocks.push_back(
                subheading(context_, joined(names, " · "), scale_, size * 4).kept_with_next());
            content::append(blocks, walkthrough_of(styled, puzzle.givens, path_of(puzzle), label,
                                                   OtherSteps::Counted, setter));
        }
    }
    return content::Column{std::move(blocks)};
}

}  // namespace gridpress
