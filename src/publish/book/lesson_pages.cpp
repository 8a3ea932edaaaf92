// The pages of a lesson on a technique, or on the rules of a kind.
#include <algorithm>

#include "config/own_pages.hpp"
#include "publish/book/book_lessons.hpp"
#include "publish/book/matter.hpp"
#include "publish/sentences.hpp"
#include "publish/teaching/step_diagram.hpp"
#include "publish/teaching/step_sequence.hpp"

namespace gridpress {
namespace {

/// Returns the symbols of the first puzzles after a lesson that are of its kind and size.
Symbols symbols_after(const OwnPage& page, const Puzzle& example, const BookSpec& book,
                      const std::vector<Chapter>& chapters) {
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            if (chapter.section >= book.sections.data() + page.next_section &&
                have_same_rules(styled.puzzle, example)) {
                return styled.symbols;
            }
        }
    }
    return {};
}

/// Returns the user's own words for a lesson, without the heading that has become its title.
std::span<const ProseBlock> own_words_of(const OwnPage& page) {
    return std::span(page.text).subspan(heading_of(page.text).empty() ? 0 : 1);
}

/// Says how cells are named, if this is the book's first lesson.
std::string guide_in_first_lesson(const OwnPage& page, const BookSpec& book, const Wording& wording,
                                  Reader reader) {
    if (reader == Reader::Child || !wording.has("teach.names")) {
        return {};
    }
    const OwnPage& first = *lesson_pages_of(book).at(0);
    const bool is_first =
        first.place.key == page.place.key && first.lesson.value().name == page.lesson.value().name;
    return is_first ? wording.say("teach.names") : "";
}

/// Returns the width of the grid in a lesson's large diagrams.
Length large_side(const WorkedStep& worked, const DiagramSetter& setter, double share_of_height) {
    const Size body = setter.body();
    return std::min({body.width * 0.86, body.height * share_of_height,
                     setter.type_size() * 4 * worked.grid.size});
}

/// Returns the example's diagram with its key, and then the reasoning.
content::Block example_of(const WorkedStep& worked, const Symbols& symbols,
                          const std::string& label, const std::string& guide,
                          const DiagramSetter& setter) {
    const Length size = setter.type_size();
    const StepWords words = setter.words_for(worked, symbols);
    std::string about_notes;
    content::Blocks blocks;
    if (const auto diagram =
            setter.sized(worked, symbols, Detail::WithNotes, large_side(worked, setter, 0.5))) {
        blocks.push_back(
            setter.block(*diagram, {.label = label}).aligned(Align::Centre).kept_with_next());
        blocks.push_back(
            setter.key({&*diagram, 1}, false).aligned(Align::Centre).above(size * 0.8));
        about_notes = diagram->picture.diagram.notes.empty() ? "" : words.about_the_notes();
    }
    const std::string text =
        in_turn({about_notes, words.explanation(), words.consequence(), guide});
    blocks.push_back(
        setter.words(with_lead(setter.wording().say("example.label"), text)).above(size * 1.2));
    return content::Block(content::Column{std::move(blocks)}).above(size * 1.2);
}

/// Returns a position for the reader to work on, with its answer upside down. It is empty if the
/// page cannot hold the position.
content::Blocks exercise_of(const WorkedStep& worked, const Symbols& symbols,
                            const std::string& label, const DiagramSetter& setter) {
    const Length size = setter.type_size();
    const auto diagram =
        setter.sized(worked, symbols, Detail::Exercise, large_side(worked, setter, 0.46));
    if (!diagram) {
        return {};
    }
    const Wording& wording = setter.wording();
    const StepWords words = setter.words_for(worked, symbols);
    const std::string answer = in_turn({words.explanation(), words.consequence()});
    // Where only one digit is pencilled in, the nudge would tell the reader to do just that.
    const bool has_notes = !diagram->picture.diagram.notes.empty();
    const std::string opening =
        in_turn({has_notes ? words.about_the_notes() : "",
                 has_notes && is_about_one_digit(worked.step) ? "" : words.nudge()});
    content::Block upside_down =
        setter.words(with_lead(wording.say("link.answer"), answer)).kept_together();
    upside_down.is_upside_down = true;
    return {setter.words({{in_turn({opening, wording.say("teach.exercise")})}}).kept_with_next(),
            setter.block(*diagram, {.label = label})
                .aligned(Align::Centre)
                .above(size)
                .kept_with_next(),
            std::move(upside_down).above(size * 1.3)};
}

}  // namespace

content::Blocks Matter::lesson_part(const Lesson& lesson, const std::string& part) const {
    const std::string text = lesson_prose(lesson.topic, part, wording_);
    if (text.empty()) {
        return {};
    }
    return {minor_heading(wording_.say("teach." + part)), prose(plain_prose(text), scale_.text)};
}

content::Blocks Matter::rules_lesson(const Lesson& lesson, const OwnPage& page,
                                     const Symbols& symbols, Reader reader) const {
    const Puzzle& puzzle = lesson.examples.front().whole;
    const Prose rules = plain_prose(
        rules_for(puzzle, reader == Reader::Child ? "child" : "rules", wording_, symbols));
    content::Blocks blocks{
        prose(page.text.empty() ? std::span(rules) : own_words_of(page), scale_.text),
        worked_example({puzzle, symbols}).above(scale_.text * 1.4)};
    if (page.text.empty()) {
        content::append(blocks, lesson_part(lesson, "start"));
    }
    blocks.push_back(minor_heading(wording_.say("teach.at-work")));
    const DiagramSetter setter(edition_, body_, scale_.text * 0.92, reader);
    std::optional<content::Block> guide;
    if (const std::string text = guide_in_first_lesson(page, book_, wording_, reader);
        !text.empty()) {
        guide = setter.words({{text}}).below(scale_.text * 0.8).kept_with_next();
    }
    content::append(blocks, step_sequence(lesson.examples, symbols, page.title, setter, guide));
    return blocks;
}

content::Blocks Matter::technique_lesson(const Lesson& lesson, const OwnPage& page,
                                         const Symbols& symbols, Reader reader) const {
    const WorkedStep& example = lesson.examples.front();
    const DiagramSetter setter(edition_, body_, scale_.text, reader);
    const std::string simple =
        reader == Reader::Child ? lesson_prose(lesson.topic, "simple", wording_) : "";
    std::string idea = simple.empty() ? lesson_prose(lesson.topic, "idea", wording_) : simple;
    if (idea.empty()) {
        idea = rules_for(example.whole, "short", wording_, symbols);
    }
    const Prose ours = plain_prose(idea);
    content::Blocks blocks{
        prose(page.text.empty() ? std::span(ours) : own_words_of(page), scale_.text),
        example_of(example, symbols, page.title,
                   guide_in_first_lesson(page, book_, wording_, reader), setter)};
    if (page.text.empty() && simple.empty()) {
        content::append(blocks, lesson_part(lesson, "why"));
        content::append(blocks, lesson_part(lesson, "look"));
    }
    if (lesson.exercise) {
        content::Blocks exercise = exercise_of(*lesson.exercise, symbols, page.title, setter);
        if (!exercise.empty()) {
            blocks.push_back(minor_heading(wording_.say("teach.your-turn")));
            content::append(blocks, std::move(exercise));
        }
    }
    return blocks;
}

content::Block Matter::lesson(const OwnPage& page, const std::vector<Chapter>& chapters) const {
    const Lesson& taught = lesson_in_book(page.lesson.value(), chapters, edition_);
    const Symbols symbols = symbols_after(page, taught.examples.front().whole, book_, chapters);
    const Reader reader = reader_of(chapters);
    content::Blocks blocks{chapter_heading(context_, page.title, scale_, body_)};
    content::append(blocks, taught.topic.technique ? technique_lesson(taught, page, symbols, reader)
                                                   : rules_lesson(taught, page, symbols, reader));
    return content::Column{std::move(blocks)};
}

}  // namespace gridpress
