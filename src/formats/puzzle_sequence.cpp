#include "formats/puzzle_sequence.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "formats/variant_names.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kSolutionWords =
    " solution solutions solved answer answers losung losungen solucion soluciones soluzione "
    "soluzioni rozwiazanie rozwiazania ";
constexpr std::string_view kProgressWords =
    " progress far stuck attempt state fortschritt zwischenstand progression progreso progresso "
    "postep ";

bool has_givens_of(const Puzzle& grid, const Puzzle& puzzle) {
    return std::ranges::equal(puzzle.givens, grid.givens, [](Digit given, Digit digit) {
        return given == 0 || given == digit;
    });
}

/// "Puzzle 1" and "Puzzle 2" have the same words.
Strings label_words(const std::string& label) {
    Strings words = plain_words(label);
    std::erase_if(words, [](const std::string& word) {
        return word.size() == 1 || word.find_first_of(kDecimalDigits) != std::string::npos;
    });
    return words;
}

}  // namespace

void PuzzleSequence::note_label(Line label) {
    constexpr std::size_t kMostWaitingLabels = 1000;
    if (labels_.size() == kMostWaitingLabels) {
        labels_.pop_front();
    }
    labels_.push_back(std::move(label));
}

std::string PuzzleSequence::take_label(int line) {
    std::string label;
    for (; !labels_.empty() && labels_.front().number <= line; labels_.pop_front()) {
        label = std::move(labels_.front().text);
    }
    return label;
}

void PuzzleSequence::add(const Puzzle& puzzle, int line, std::string_view format) {
    std::string label = take_label(line);
    if (held_line_ > 0 && belongs_to_held(puzzle, line, format, label)) {
        return;
    }
    flush();
    reading_.note_format(format);
    held_ = puzzle;
    held_line_ = line;
    held_format_ = format;
    held_label_ = std::move(label);
}

void PuzzleSequence::flush() {
    if (held_line_ > 0) {
        const int line = std::exchange(held_line_, 0);
        try {
            reading_.add(held_, line, held_format_);
        } catch (const Error&) {
            // The reader has moved on, and must not give the error the place of a later line.
            at_place(reading_.place(line), [] { throw; });
        }
    }
}

bool PuzzleSequence::belongs_to_held(const Puzzle& grid, int line, std::string_view format,
                                     const std::string& label) {
    const bool is_full = std::ranges::find(grid.givens, 0) == grid.givens.end();
    const bool continues = has_givens_of(grid, held_) && grid.givens != held_.givens;
    if ((!is_full && !continues) || !grid.is_classic() || !grid.solution.empty() ||
        std::ranges::find(held_.givens, 0) == held_.givens.end()) {
        return false;
    }
    const Strings words = label_words(label);
    const bool is_new_label = words != label_words(held_label_);
    const bool is_called_solution = is_new_label && has_any(words, kSolutionWords);
    // A grid with very few givens is continued by another grid by chance.
    const bool is_evidence = filled_count(held_.givens) >= held_.size;
    if (is_full && continues && held_.solution.empty() && (is_called_solution || is_evidence)) {
        held_.solution = grid.givens;
        return true;
    }
    if (is_full) {
        if (is_called_solution && !continues && !reading_.options().ignore_remarks) {
            throw Error(fmt::format("this grid is labelled as a solution, but does not complete "
                                    "the puzzle at line {}",
                                    held_line_),
                        "correct it, put it straight after its own puzzle, or remove it",
                        reading_.place(line));
        }
        return false;
    }
    if (is_new_label && has_any(words, kProgressWords)) {
        reading_.leave_out(
            line, fmt::format("it is labelled as progress on the puzzle at line {}", held_line_));
        return true;
    }
    // A list may hold one puzzle at several levels, each with more givens than the last.
    const bool is_like_list =
        is_new_label ? has_level_word(words) : !words.empty() || !format.starts_with("grids");
    if (is_like_list || !is_evidence || grid.size == 4 || !reading_.options().format.empty()) {
        return false;
    }
    throw Error(fmt::format("this grid is the puzzle at line {} with more cells filled in, so it "
                            "may be a game in progress",
                            held_line_),
                "remove it, or take it as another puzzle with --input-format grids (in a job, "
                "`input_format: grids`)",
                reading_.place(line));
}

}  // namespace gridpress
