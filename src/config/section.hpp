#pragma once

#include "config/requests.hpp"
#include "config/wording.hpp"
#include "input/prose.hpp"
#include "scene/document.hpp"
#include "scene/theme.hpp"

namespace gridpress {

/// What stands in for digits: `letters`, `shapes`, a shipped set of pictures, or the user's list.
struct SymbolChoice {
    enum class Type { Digits, Letters, Shapes, Own, PictureSet };
    Type type = Type::Digits;
    Strings own;
    SourceLocation place;
    /// One for each of `own`, if those name pictures.
    std::vector<std::shared_ptr<const Picture>> pictures;
};

/// What makes a daily's puzzle a prize puzzle. Days count from the puzzle's own date.
struct PrizeSpec {
    int shaded_cells = 0;
    int solution_days = 0;
    int closing_days = 0;
    /// Empty for the wording's own text.
    std::string entry;
    SourceLocation place;
};

/// What ran in another publication. The section's kind, size and level narrow it down.
struct Reprint {
    std::string publication;
    std::optional<Date> from;
    std::optional<Date> to;
};

/// Some puzzles that belong together: dealt, read from a file, varied from starters, or reprinted.
struct Section {
    SourceLocation place;
    RecipeRequest request;
    std::filesystem::path file;
    std::filesystem::path starters;
    /// How `file` or `starters` is read. An empty format is told by the file's content.
    std::string input_format;
    bool as_classic = false;
    bool ignore_remarks = false;
    std::optional<Reprint> reprint;
    /// For a file or a reprint, 0 is all of it.
    int count = 0;
    bool keep_order = false;
    std::string title;
    std::optional<Layout> layout;
    SymbolChoice symbols;
    bool pencil_marks = false;
    /// Who set a daily's puzzle.
    std::string byline;
    std::optional<PrizeSpec> prize;
    /// In a daily, each date takes the next of its puzzles that has not run.
    bool takes_next_unused = false;

    /// If there are any, the puzzles are dealt for each in turn, and not for `request`.
    std::vector<RecipeRequest> turns;

    // Only a book's sections have the rest.

    PageSide side = PageSide::Either;
    /// It goes on where the section before it ended, in the same layout.
    bool shares_page = false;
    /// It takes as many more puzzles as the book's pages have room for.
    bool fills = false;
    /// These go in the text areas and the picture areas of its layout, in order.
    std::vector<Prose> texts;
    std::vector<std::shared_ptr<const Picture>> pictures;
};

}  // namespace gridpress
