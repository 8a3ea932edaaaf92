#include "publish/cover/cover_copy.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "input/letters.hpp"
#include "publish/book/level_scale.hpp"
#include "publish/sentences.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

/// Type of this size may be sold as large print.
constexpr Length kLargePrint = pt(16);
constexpr const char* kSeparator = "  ·  ";

using Puzzles = std::vector<const StyledPuzzle*>;

/// Some puzzles that have one name, as a kind or as a level.
struct Group {
    std::string name;
    int count = 0;
};

template <typename Naming>
std::vector<Group> groups_of(const Puzzles& puzzles, Naming name_of) {
    std::vector<Group> groups;
    for (const StyledPuzzle* styled : puzzles) {
        const std::string name = name_of(styled->puzzle);
        const auto known = std::ranges::find(groups, name, &Group::name);
        ++(known == groups.end() ? groups.emplace_back(Group{name}) : *known).count;
    }
    return groups;
}

Strings names_of(const std::vector<Group>& groups) {
    Strings names;
    for (const Group& group : groups) {
        names.push_back(group.name);
    }
    return names;
}

std::string joined_facts(Strings facts) {
    std::erase(facts, "");
    return joined(facts, kSeparator);
}

/// A user's older wording file lacks the newer phrases, and the cover then goes without them.
std::string optional_phrase(const Wording& wording, const std::string& key, int number = 0) {
    return wording.has(key) ? wording.say(key, {{"n", std::to_string(number)}}) : "";
}

NumberedPhrase numbered(const Wording& wording, const std::string& key, int number) {
    const std::string digits = std::to_string(number);
    const std::string phrase = optional_phrase(wording, key, number);
    const std::size_t at = phrase.find(digits);
    if (at == std::string::npos) {
        return {.number = digits, .after = phrase};
    }
    return {std::string(trimmed(phrase.substr(0, at))), digits,
            std::string(trimmed(phrase.substr(at + digits.size())))};
}

bool names_sudoku(const std::string& word) {
    const std::string letters = joined(bare_words(word), "");
    const Strings spellings = bare_words("sudok судоку σουντόκου");
    return std::ranges::any_of(spellings,
                               [&](const std::string& own) { return letters.starts_with(own); });
}

/// A small number in a title is more likely a volume's or an age than a boast.
bool is_selling_number(const std::string& word, int puzzle_count) {
    const std::string digits = joined(bare_words(word), "");
    return !has_letter(word) && has_digit(word) && word.find('-') == std::string::npos &&
           (digits.size() >= 3 || digits == std::to_string(puzzle_count));
}

class Copywriter {
public:
    Copywriter(const BookSpec& book, const CoverSpec& cover, const std::vector<Chapter>& chapters,
               const Edition& edition)
        : book_(book), cover_(cover), edition_(edition), wording_(edition.wording()) {
        for (const Chapter& chapter : chapters) {
            for (const StyledPuzzle& styled : chapter.puzzles) {
                puzzles_.push_back(&styled);
            }
        }
        kinds_ = groups_of(puzzles_, [&](const Puzzle& own) { return kind_title(own, wording_); });
        const LevelScale scale(chapters);
        Puzzles easiest_first = puzzles_;
        std::ranges::stable_sort(easiest_first, {}, [&](const StyledPuzzle* styled) {
            return std::pair(styled->puzzle.level == "beyond", scale.marks(styled->puzzle));
        });
        levels_ =
            groups_of(easiest_first, [&](const Puzzle& own) { return wording_.level(own.level); });
    }

    [[nodiscard]] CoverCopy write() const {
        const Job& job = edition_.job();
        CoverCopy copy{.title = with_curly_apostrophes(job.title),
                       .title_parts = title_parts(with_curly_apostrophes(job.title),
                                                  cover_.highlights.value_or(selling_phrases())),
                       .subtitle = with_curly_apostrophes(book_.subtitle),
                       .author = job.author,
                       .publisher = book_.publisher,
                       .series = with_curly_apostrophes(cover_.series),
                       .flash = with_curly_apostrophes(
                           cover_.flash.value_or(title_says(large_print()) ? "" : large_print())),
                       .selling_points = selling_points()};
        if (cover_.volume) {
            copy.volume = numbered(wording_, "cover.volume", *cover_.volume);
        }
        add_line(copy);
        add_motif(copy);
        add_sample(copy);
        return copy;
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(puzzles_.size()); }
    [[nodiscard]] std::string count_text() const {
        return wording_.say("cover.count", {{"n", std::to_string(count())}});
    }
    [[nodiscard]] bool title_says(const std::string& phrase) const {
        return has_phrase(edition_.job().title, phrase);
    }
    [[nodiscard]] bool subtitle_says(const std::string& phrase) const {
        return has_phrase(book_.subtitle, phrase);
    }
    [[nodiscard]] std::string large_print() const {
        return edition_.job().least_type >= kLargePrint
                   ? optional_phrase(wording_, "cover.large-print")
                   : "";
    }

    /// Two levels are both named, since a range would promise those between them.
    [[nodiscard]] std::string levels_text() const {
        if (levels_.size() <= 2) {
            return wording_.list(names_of(levels_));
        }
        return levels_.front().name + " – " + levels_.back().name;
    }

    /// Returns the sizes of a book that has only plain classic sudoku, and otherwise nothing.
    [[nodiscard]] Strings classic_sizes() const {
        std::set<int> sizes;
        for (const StyledPuzzle* styled : puzzles_) {
            if (!styled->puzzle.is_classic() || styled->puzzle.word) {
                return {};
            }
            sizes.insert(styled->puzzle.size);
        }
        Strings names;
        names.reserve(sizes.size());
        for (const int size : sizes) {
            names.push_back(fmt::format("{0}×{0}", size));
        }
        return names;
    }

    /// It is empty if the title says as much.
    [[nodiscard]] std::string kinds_text() const {
        if (const Strings sizes = classic_sizes(); sizes.size() > 1) {
            return wording_.list(sizes);
        }
        if (kinds_.size() > 1) {
            return optional_phrase(wording_, "cover.kinds", static_cast<int>(kinds_.size()));
        }
        const Puzzle& first = puzzles_.front()->puzzle;
        const bool is_plain = first.is_classic() && first.size == 9 &&
                              std::ranges::any_of(words_of(edition_.job().title), names_sudoku);
        return is_plain || title_says(kinds_.front().name) ? "" : kinds_.front().name;
    }

    [[nodiscard]] Strings selling_phrases() const {
        Strings phrases = names_of(kinds_);
        phrases.push_back(optional_phrase(wording_, "cover.large-print"));
        for (const TitleWord& word : title_words(edition_.job().title)) {
            if (names_sudoku(word.text) || is_selling_number(word.text, count())) {
                phrases.push_back(word.text);
            }
        }
        return phrases;
    }

    [[nodiscard]] Strings selling_points() const {
        constexpr std::size_t kMostKindsNamed = 6;
        Strings points{
            with_curly_apostrophes(
                cover_.line.value_or(joined_facts({count_text(), levels_text()}))),
            kinds_.size() > kMostKindsNamed ? kinds_text() : wording_.list(names_of(kinds_)),
            large_print(), book_.parts.hints ? optional_phrase(wording_, "cover.hints") : "",
            book_.parts.answers ? optional_phrase(wording_, "cover.answers") : ""};
        std::erase(points, "");
        return points;
    }

    void add_line(CoverCopy& copy) const {
        if (cover_.line) {
            copy.line = copy.line_without_count = with_curly_apostrophes(*cover_.line);
            return;
        }
        // The line leaves out whatever the subtitle has just said.
        const bool says_levels =
            subtitle_says(levels_.front().name) && subtitle_says(levels_.back().name);
        copy.line_without_count = joined_facts(
            {subtitle_says(kinds_text()) ? "" : kinds_text(), says_levels ? "" : levels_text()});
        copy.line = joined_facts(
            {subtitle_says(std::to_string(count())) ? "" : count_text(), copy.line_without_count});
        if (!title_says(std::to_string(count()))) {
            copy.count = numbered(wording_, "cover.count", count());
        }
        for (const Group& group : kinds_.size() > 1 ? kinds_ : levels_) {
            copy.contents.push_back({.number = std::to_string(group.count), .after = group.name});
        }
    }

    static ShownPuzzle shown(const StyledPuzzle& styled) {
        const StyledPuzzle unmarked{styled.puzzle, styled.symbols};
        return {Edition::panel(unmarked, Role::Puzzle, {}, {}).figure, styled.symbols};
    }

    [[nodiscard]] const StyledPuzzle& first_of_commonest_kind() const {
        std::map<std::string, int> counts;
        for (const StyledPuzzle* styled : puzzles_) {
            ++counts[styled->puzzle.kind];
        }
        return **std::ranges::max_element(
            puzzles_, {}, [&](const StyledPuzzle* styled) { return counts[styled->puzzle.kind]; });
    }

    void add_motif(CoverCopy& copy) const {
        const auto plain = std::ranges::find_if(puzzles_, [](const StyledPuzzle* styled) {
            return styled->puzzle.is_classic() && styled->puzzle.size <= 9 &&
                   styled->symbols.names.empty();
        });
        if (plain == puzzles_.end()) {
            copy.showpiece = shown(first_of_commonest_kind());
        }
        const Puzzle puzzle =
            plain == puzzles_.end()
                ? edition_.example_for({{.kind = std::string(kClassic), .size = 9}}).puzzle
                : (*plain)->puzzle;
        const BoxShape box = box_shape(puzzle.size).value();
        copy.motif = {puzzle.size, box.rows, box.columns};
        copy.motif.is_picture = !puzzle.pattern.empty();
        for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
            copy.motif.givens.push_back(puzzle.givens[cell]);
            copy.motif.solution.push_back(puzzle.solution[cell]);
        }
    }

    /// The front is likely to show the first puzzle, and a classic needs no rules beside it.
    [[nodiscard]] int usual_sample() const {
        for (int number = 2; number <= count(); ++number) {
            if (puzzles_[number - 1]->puzzle.is_classic()) {
                return number;
            }
        }
        return std::min(2, count());
    }

    void add_sample(CoverCopy& copy) const {
        const int number = cover_.sample.value_or(usual_sample());
        if (number > count()) {
            throw Error(fmt::format("the book has no puzzle {} for its back to show", number),
                        fmt::format("choose from 1 to {}", count()), cover_.sample_place);
        }
        if (number == 0) {
            return;
        }
        const StyledPuzzle& styled = *puzzles_[number - 1];
        copy.sample = shown(styled);
        copy.sample_caption =
            joined_facts({wording_.say("book.puzzle", {{"first", std::to_string(number)}}),
                          kinds_.size() > 1 ? kind_title(styled.puzzle, wording_) : "",
                          wording_.level(styled.puzzle.level)});
    }

    const BookSpec& book_;
    const CoverSpec& cover_;
    const Edition& edition_;
    const Wording& wording_;
    Puzzles puzzles_;
    std::vector<Group> kinds_;
    std::vector<Group> levels_;
};

}  // namespace

CoverCopy cover_copy(const BookSpec& book, const CoverSpec& cover,
                     const std::vector<Chapter>& chapters, const Edition& edition) {
    return Copywriter(book, cover, chapters, edition).write();
}

}  // namespace gridpress
