#include "kinds/hidden_word.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/alphabet.hpp"

namespace gridpress {
namespace {

std::vector<Cells> lines_for_word(int size, WordLine allowed) {
    std::vector<Cells> lines;
    for (int row = 0; row < size && allowed != WordLine::Diagonal; ++row) {
        lines.push_back(line_cells({HouseType::Row, row}, size));
    }
    if (allowed != WordLine::Row) {
        Cells& diagonal = lines.emplace_back(size);
        for (int i = 0; i < size; ++i) {
            diagonal[i] = i * (size + 1);
        }
    }
    return lines;
}

/// The lines in which a pattern shows a third of the letters at most or, failing that, half.
std::vector<Cells> lines_clear_of(const Pattern& pattern, WordLine allowed) {
    std::vector<Cells> lines;
    for (const int most_shown : {pattern.size / 3, pattern.size / 2}) {
        lines = lines_for_word(pattern.size, allowed);
        std::erase_if(lines, [&](const Cells& line) {
            return (CellSet::of(line) & pattern.cells).size() > most_shown;
        });
        if (!lines.empty()) {
            break;
        }
    }
    return lines;
}

/// Whether the list has three letters of the word in a row, forwards or backwards.
bool spells_part_of(const Strings& word, const Strings& list) {
    constexpr std::ptrdiff_t kTelling = 3;
    const Strings backwards(list.rbegin(), list.rend());
    for (auto start = word.begin(); word.end() - start >= kTelling; ++start) {
        const auto part = std::ranges::subrange(start, start + kTelling);
        if (!std::ranges::search(list, part).empty() ||
            !std::ranges::search(backwards, part).empty()) {
            return true;
        }
    }
    return false;
}

/// The order of the alphabet says nothing of a word, unless it is one such as ALMOST.
Strings listed_letters(const Strings& word) {
    Strings list = in_alphabetical_order(word);
    Random random(derived(0, joined(list, "")));
    while (spells_part_of(word, list)) {
        random.shuffle(list);
    }
    return list;
}

void expect_kind_for_letters(const Kind& kind, bool has_several_grids) {
    const std::string_view name = kind.traits().name;
    if (kind.traits().needs_numbers) {
        throw Error(fmt::format("{} puzzles add or compare their digits, so the letters of a word "
                                "cannot stand in for them",
                                name),
                    "leave `word` out, or choose a kind whose rules only say which cells differ");
    }
    if (!kind.has_one_grid_of_digits() || has_several_grids) {
        throw Error(
            fmt::format("a word can be hidden only in one grid with no ships, so not in {} puzzles",
                        name),
            "leave `word` out, or choose another kind");
    }
}

int givens_among(const Cells& cells, const Puzzle& puzzle) {
    return static_cast<int>(
        std::ranges::count_if(cells, [&](Cell cell) { return puzzle.givens[cell] != 0; }));
}

}  // namespace

void validate_word(const Kind& kind, const Recipe& recipe) {
    if (recipe.word.empty()) {
        return;
    }
    expect_kind_for_letters(kind, !recipe.grids.empty());
    const std::string word = excerpt(joined(recipe.word, ""));
    const auto length = static_cast<int>(recipe.word.size());
    if (length != recipe.size) {
        std::string hint = fmt::format("choose a word of {} different letters", recipe.size);
        if (box_shape(length) && kind.traits().sizes.contains(length)) {
            hint += fmt::format(", or set `size` to {}", length);
        }
        throw Error(fmt::format("the word `{0}` has {1}, but a {2}x{2} grid needs {2}", word,
                                counted(length, "letter"), recipe.size),
                    hint);
    }
    if (recipe.pattern && lines_clear_of(*recipe.pattern, recipe.word_line).empty()) {
        throw Error(fmt::format("wherever `{}` may lie, the pattern `{}` would show more than half "
                                "of its letters",
                                word, recipe.pattern->name),
                    recipe.word_line == WordLine::Any ? "choose a pattern with an emptier row"
                                                      : "leave `word_in` out");
    }
}

void validate_word(const Kind& kind, const Puzzle& puzzle) {
    if (!puzzle.word) {
        return;
    }
    expect_kind_for_letters(kind, !puzzle.grids.empty());
    const auto& [text, letters, cells] = *puzzle.word;
    const Strings spelling = characters_of(text);
    const std::set<std::string> different(spelling.begin(), spelling.end());
    if (std::ssize(cells) != puzzle.size || std::ssize(spelling) != puzzle.size ||
        different.size() != spelling.size() || !std::ranges::is_permutation(spelling, letters)) {
        throw Error(fmt::format("`word` and `symbols` must hold the same {0} different letters, "
                                "and `word_cells` {0} cells",
                                puzzle.size),
                    "correct them, or remove all three");
    }
    for (std::size_t i = 0; i < cells.size() && !puzzle.solution.empty(); ++i) {
        const Digit digit = puzzle.solution[cells[i]];
        if (digit == 0 || letters[digit - 1] != spelling[i]) {
            throw Error(fmt::format("the solution does not spell `{}`: {} is not {}", text,
                                    cell_name(cells[i], puzzle.size), spelling[i]),
                        "correct `word_cells` and `symbols`, or remove them with `word`");
        }
    }
}

Cells cells_for_word(const Recipe& recipe, Random& random) {
    const std::vector<Cells> lines = recipe.pattern
                                         ? lines_clear_of(*recipe.pattern, recipe.word_line)
                                         : lines_for_word(recipe.size, recipe.word_line);
    return random.pick(lines);
}

CellSet unshown_letters(const Cells& cells, const Recipe& recipe, Random& random) {
    const int size = recipe.size;
    // With symmetry each empty cell brings another, and a beginner's grid has few to spare.
    const bool has_blanks = size * size - recipe.givens.least >= 2 * (size - size / 4);
    // The first letter is never shown, nor are two letters side by side.
    Cells may_show;
    for (int i = 1; i < size; i += 2) {
        may_show.push_back(cells[i]);
    }
    random.shuffle(may_show);
    may_show.resize(has_blanks ? size / 4 : size / 2);
    return CellSet::of(cells) - CellSet::of(may_show);
}

Puzzle with_word(const Kind& kind, const Puzzle& puzzle, const Strings& word, const Cells& cells) {
    const Strings letters = listed_letters(word);
    Variation renaming = Variation::identity(puzzle.size);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto position = std::ranges::find(letters, word[i]) - letters.begin();
        renaming.digits[puzzle.solution[cells[i]]] = static_cast<Digit>(position) + 1;
    }
    Puzzle renamed = kind.varied(puzzle, renaming);
    renamed.word = HiddenWord{joined(word, ""), letters, cells};
    return renamed;
}

std::optional<Puzzle> with_word_of(const Puzzle& original, const Kind& kind,
                                   const Puzzle& variation, Random& random) {
    const HiddenWord& word = original.word.value();
    const int most_shown = std::max(original.size / 4, givens_among(word.cells, original));
    std::vector<Cells> lines = lines_for_word(original.size, WordLine::Any);
    std::erase_if(lines, [&](const Cells& line) {
        DigitSet digits;
        for (const Cell cell : line) {
            digits.insert(variation.solution[cell]);
        }
        return digits.size() < original.size || givens_among(line, variation) > most_shown;
    });
    if (lines.empty()) {
        return std::nullopt;
    }
    return with_word(kind, variation, characters_of(word.text), random.pick(lines));
}

}  // namespace gridpress
