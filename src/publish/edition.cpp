#include "publish/edition.hpp"

#include <fmt/core.h>

#include "art/shapes.hpp"
#include "config/pattern_choice.hpp"
#include "config/symbol_choice.hpp"
#include "core/cancellation.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "publish/teaching/material.hpp"

namespace gridpress {
namespace {

Minimums minimums_of(const Job& job) {
    Minimums least = job.printer.least;
    least.type = std::max(least.type, job.least_type);
    return least;
}

Symbols symbols_for(const SymbolChoice& choice, const Puzzle& puzzle) {
    if (puzzle.word) {
        return {puzzle.word->letters};
    }
    if (choice.type == SymbolChoice::Type::Digits || !puzzle.has_digits()) {
        return {};
    }
    if (kind_named(puzzle.kind).traits().needs_numbers) {
        throw Error(
            fmt::format(
                "{} puzzles add or compare their digits, so symbols cannot stand in for them",
                puzzle.kind),
            "give this section `symbols: digits`", choice.place);
    }
    Symbols symbols{choice.own,
                    choice.type == SymbolChoice::Type::Shapes || !choice.pictures.empty(),
                    choice.pictures};
    if (choice.type == SymbolChoice::Type::PictureSet) {
        symbols.names.resize(std::min<std::size_t>(symbols.names.size(), puzzle.size));
        symbols.pictures.resize(symbols.names.size());
    } else if (choice.type != SymbolChoice::Type::Own) {
        symbols.names = symbols.drawn ? picture_names() : characters_of("ABCDEFGHJKLMNPRS");
        if (puzzle.size == 9 && !symbols.drawn) {
            symbols.names = characters_of("ABCDEFGHI");
        }
        symbols.names.resize(std::min<std::size_t>(symbols.names.size(), puzzle.size));
    }
    if (std::ssize(symbols.names) != puzzle.size) {
        // A mistaken name for a set of pictures, such as `cars`, is read as a word.
        const bool is_text = choice.type == SymbolChoice::Type::Own && choice.pictures.empty();
        const std::string reading = is_text
                                        ? fmt::format(
                                              "this was read as {}; for pictures, name a set such "
                                              "as `animals`, `fruit` or `vehicles`, or else ",
                                              excerpt(joined(choice.own, ", ")))
                                        : "";
        throw Error(fmt::format("there {} {}, but a {}x{} grid needs {}",
                                symbols.names.size() == 1 ? "is" : "are",
                                counted(std::ssize(symbols.names), "symbol"), puzzle.size,
                                puzzle.size, puzzle.size),
                    fmt::format("{}give {} pictures, words or letters, or change `size`", reading,
                                puzzle.size),
                    choice.place);
    }
    return symbols;
}

/// A word for a worked example, unless the job itself hides it.
Strings example_word(const Job& job, int size) {
    const std::string words =
        job.wording.has("word.examples") ? job.wording.say("word.examples") : "";
    for (const std::string& word : words_of(replaced(words, ",", " "))) {
        const auto is_hidden = [&](const auto& own) { return own.second == word; };
        if (std::cmp_equal(character_count(word), size) &&
            std::ranges::none_of(job.own_words, is_hidden)) {
            return letters_of_word(word);
        }
    }
    return {};
}

}  // namespace

StyledPuzzle styled_as(const Puzzle& puzzle, const Section& section) {
    return {puzzle, symbols_for(section.symbols, puzzle), section.pencil_marks, section.byline};
}

StyledPuzzle styled_as(const Puzzle& puzzle, const Appearance& appearance, const Job& job) {
    Symbols symbols{appearance.symbols, appearance.drawn_symbols};
    for (const std::string& name : symbols.names) {
        if (symbols.drawn && is_picture_symbol(name)) {
            symbols.pictures.push_back(recorded_symbol(name, job));
        }
    }
    return {puzzle,           std::move(symbols), appearance.pencil_marks, appearance.byline,
            appearance.title, appearance.prize};
}

Edition::Edition(const Job& job, Moment moment)
    : job_(job),
      moment_(moment),
      context_(job.theme, minimums_of(job), job.printer.most_tint, job.inks) {
    for (const auto& words : job.own_words) {
        at_place(words.first,
                 [&] { context_.type().lines({{words.second}}, pt(10), Ink::black(), mm(200)); });
    }
}

TeachingMaterial& Edition::teaching() {
    if (!teaching_) {
        teaching_ = std::make_shared<TeachingMaterial>();
    }
    return *teaching_;
}

Panel Edition::panel(const StyledPuzzle& styled, Role role, Captions captions, Length type_size) {
    throw_if_cancelled();
    Panel panel{figure_of(styled.puzzle, role), styled.symbols, std::move(captions), type_size};
    panel.has_symbol_strip = role == Role::Puzzle && (styled.symbols.drawn || styled.puzzle.word);
    if (styled.pencil_marks && role == Role::Puzzle) {
        panel.figure.pencil_marks = pencil_marks_of(styled.puzzle);
    }
    for (const Cell cell : styled.prize.cells) {
        if (std::ranges::count(panel.figure.tinted, cell) == 0) {
            panel.figure.tinted.push_back(cell);
        }
    }
    return panel;
}

Panel Edition::listed(Panel panel, const Puzzle& puzzle, ManifestGrid entry) {
    entry.puzzle = puzzle_id(puzzle);
    entry.label = replaced(panel.captions.label, "\n", " ");
    entry.symbols = panel.symbols.names;
    entry.drawn_symbols = panel.symbols.drawn;
    entry.has_symbol_strip = panel.has_symbol_strip;
    const bool is_example = entry.role == Role::Example ||
                            (entry.role == Role::Diagram && !ids_.contains(entry.puzzle));
    if (is_example && !examples_.contains(entry.puzzle)) {
        examples_[entry.puzzle] = record_text(puzzle, {.example = true});
    }
    panel.tag = entries_.size();
    entries_.push_back({std::move(entry), puzzle.kind, puzzle.size});
    return panel;
}

StyledPuzzle Edition::example_for(const StyledPuzzle& styled) const {
    static const Levels levels = default_levels();
    Recipe recipe = example_recipe(styled.puzzle, levels);
    if (styled.puzzle.word && styled.puzzle.is_classic()) {
        recipe.word = example_word(job_, recipe.size);
    }
    // The section's symbols suit only its own size.
    if (recipe.size != styled.puzzle.size) {
        return {deal(recipe, levels, 0, 0), {}};
    }
    for (std::uint64_t index = 0;; ++index) {
        const Puzzle example = deal(recipe, levels, derived(0, "example"), index);
        if (!ids_.contains(puzzle_id(example))) {
            // A solved grid in the letters of the reader's own word might happen to spell it.
            return {example, styled.puzzle.word
                                 ? symbols_for({.type = SymbolChoice::Type::Letters}, example)
                                 : styled.symbols};
        }
    }
}

Captions Edition::level_captions(const Puzzle& puzzle) const {
    return {.level = wording().level(puzzle.level), .marks = level_marks(puzzle)};
}

Document Edition::document(std::vector<Page> pages) const {
    return {job_.title, job_.author, wording().language(), std::move(pages), job_.inks};
}

WebPage Edition::labelled(const std::string& label, StyledPuzzle styled) const {
    return {"puzzle-" + lowered(label) + ".html", wording().say("book.puzzle", {{"first", label}}),
            "", std::move(styled)};
}

WebPage Edition::dated(Date date, const std::string& number, StyledPuzzle styled) const {
    // A day's first puzzle has the date's own page; B and the rest add their letter.
    const std::string letter =
        number.back() >= 'B' ? "-" + lowered(number.substr(number.size() - 1)) : "";
    return {
        date_text(date) + letter + ".html",
        wording().date("date.long", date) + " · " + wording().say("daily.number", {{"n", number}}),
        date_text(date), std::move(styled)};
}

std::string Edition::qr_url(const WebPage& web_page) const {
    return job_.web && job_.web->qr_codes ? job_.web->url + web_page.page : "";
}

void Edition::add_web_page(WebPage web_page) {
    if (job_.web) {
        web_pages_.push_back(std::move(web_page));
    }
}

void Edition::add_puzzle(const Puzzle& puzzle) {
    if (ids_.insert(puzzle_id(puzzle)).second) {
        records_ += record_text(puzzle) + "\n";
    }
}

std::string Edition::records() const {
    std::string text = records_;
    for (const auto& example : examples_) {
        text += example.second + "\n";
    }
    return text;
}

}  // namespace gridpress
