#pragma once

#include <optional>

#include "art/symbols.hpp"
#include "config/title_words.hpp"
#include "model/figure.hpp"

namespace gridpress {

struct BookSpec;
struct Chapter;
struct CoverSpec;
class Edition;

/// A phrase that is divided round its number, so that the number can be set large.
struct NumberedPhrase {
    std::string before;
    std::string number;
    std::string after;
};

/// A puzzle as the book's pages show it.
struct ShownPuzzle {
    Figure figure;
    Symbols symbols;
};

/// A plain sudoku, which a design may draw in any way that it likes.
struct Motif {
    int size = 0;
    int box_rows = 0;
    int box_columns = 0;
    /// Both go row by row, and an empty cell is 0.
    std::vector<int> givens;
    std::vector<int> solution;
    /// Whether the givens make a picture, which tinted boxes would hide.
    bool is_picture = false;
};

/// All that a cover says and shows of its book. Any text but the title may be empty.
struct CoverCopy {
    std::string title;
    std::vector<TitlePart> title_parts;
    std::string subtitle;
    std::string author;
    std::string publisher;
    std::string series;
    /// A selling point that stands in a label of its own.
    std::string flash;
    std::optional<NumberedPhrase> volume;

    std::string line;
    /// A design may show the count in a badge, and the rest of the line without it.
    std::optional<NumberedPhrase> count;
    std::string line_without_count;
    /// How many puzzles there are of each kind or, in a book of one kind, of each level.
    std::vector<NumberedPhrase> contents;
    /// What the back lists unless the job gives it a text.
    Strings selling_points;

    Motif motif;
    /// It stands in for the motif where the book has no plain sudoku.
    std::optional<ShownPuzzle> showpiece;
    std::optional<ShownPuzzle> sample;
    std::string sample_caption;
};

CoverCopy cover_copy(const BookSpec& book, const CoverSpec& cover,
                     const std::vector<Chapter>& chapters, const Edition& edition);

}  // namespace gridpress
