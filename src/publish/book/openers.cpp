// What a section is called, and the page that opens it.
#include <algorithm>

#include <fmt/core.h>

#include "art/panel.hpp"
#include "publish/book/chapters.hpp"
#include "publish/book/matter.hpp"
#include "publish/sentences.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

/// The advice for the lower rungs speaks of digits, so other symbols have phrases of their own.
std::string advice_key(const Chapter& chapter, Reach most, const Wording& wording) {
    constexpr int kLastRungNamingDigits = 3;
    if (!chapter.puzzles.front().puzzle.has_digits()) {
        return fmt::format("asks.{}", fleet_rung_name(most.fleet));
    }
    const int rung = static_cast<int>(most.digits);
    std::string usual = fmt::format("asks.rung-{}", rung);
    const auto shows_digits = [](const StyledPuzzle& own) { return own.symbols.names.empty(); };
    if (std::ranges::all_of(chapter.puzzles, shows_digits) || rung > kLastRungNamingDigits ||
        wording.is_overridden(usual)) {
        return usual;
    }
    const auto hides_word = [](const StyledPuzzle& own) { return own.puzzle.word.has_value(); };
    return fmt::format(
        "asks.{}-{}", std::ranges::all_of(chapter.puzzles, hides_word) ? "letter" : "symbol", rung);
}

/// Returns a sentence on the hardest reasoning that a chapter's puzzles need, if the wording has
/// one.
std::string advice_for(const Chapter& chapter, const Wording& wording) {
    Reach most{Rung::None, FleetRung::None};
    for (const StyledPuzzle& styled : chapter.puzzles) {
        if (const auto& grade = styled.puzzle.grade) {
            most = {std::max(most.digits, grade->needs.digits),
                    std::max(most.fleet, grade->needs.fleet)};
        }
    }
    const std::string key = advice_key(chapter, most, wording);
    return wording.has(key) ? wording.say(key) : "";
}

}  // namespace

ChapterTitle Matter::title_of(const Chapter& chapter) const {
    const Puzzle& first = chapter.puzzles.front().puzzle;
    const auto all = [&](auto test) {
        return std::all_of(chapter.puzzles.begin(), chapter.puzzles.end(),
                           [&](const StyledPuzzle& styled) { return test(styled.puzzle); });
    };
    ChapterTitle title{with_curly_apostrophes(chapter.section->title)};
    if (title.main.empty()) {
        title.main = chapter.is_mixed() ? wording_.say("book.mixed") : kind_title(first, wording_);
    }
    if (book_.parts.level_marks &&
        all([&](const Puzzle& puzzle) { return puzzle.level == first.level; })) {
        title.second = wording_.level(first.level);
        title.marks = levels_.marks(first);
    }
    return title;
}

content::Block Matter::opener(const ChapterTitle& title, const std::string& note,
                              const std::string& advice) const {
    const Length text = scale_.text;
    content::Blocks blocks{content::Space{body_.height * 0.26},
                           display(title.main, Face::Heading, scale_.display * 0.82, 4),
                           ornament(context_, text).above(text * 1.8).below(text * 1.8)};
    if (!title.second.empty()) {
        blocks.push_back(
            display(title.second, Face::Text, scale_.subheading * 1.25, 2).below(text * 1.2));
    }
    if (title.marks > 0) {
        blocks.push_back(content::drawing(draw_level_marks(context_, title.marks,
                                                           levels_.most_marks(), text * 0.9))
                             .aligned(align_));
    }
    if (!note.empty()) {
        blocks.push_back(display(note, Face::Italic, text, 2).above(text * 2.6));
    }
    if (!advice.empty()) {
        blocks.push_back(content::paragraph(advice, context_.style(Face::Text, text))
                             .wide(std::min(body_.width, text * 24))
                             .aligned(align_)
                             .above(text * 1.4));
        if (height_of(content::Column{blocks}) > body_.height) {
            blocks.pop_back();
        }
    }
    return content::Block(content::Column{std::move(blocks)})
        .called("the opening page of `" + excerpt(title.main) + "`");
}

content::Block Matter::opener(const Chapter& chapter, bool leads_with_level) const {
    const int last = chapter.first_number + static_cast<int>(chapter.puzzles.size()) - 1;
    const std::string range = wording_.say(
        last == chapter.first_number ? "book.puzzle" : "book.puzzles",
        {{"first", std::to_string(chapter.first_number)}, {"last", std::to_string(last)}});
    ChapterTitle title = title_of(chapter);
    if (title.second.empty()) {
        return opener(title, range);
    }
    if (leads_with_level) {
        std::swap(title.main, title.second);
    }
    return opener(title, range,
                  is_for_children(book_, {&chapter, 1}) ? "" : advice_for(chapter, wording_));
}

}  // namespace gridpress
