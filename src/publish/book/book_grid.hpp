#pragma once

#include <map>
#include <span>

#include "content/block.hpp"
#include "publish/book/book.hpp"
#include "publish/book/level_scale.hpp"
#include "publish/book/typography.hpp"

namespace gridpress {

/// One of a book's puzzles, which is drawn as a puzzle or as its answer.
struct BookGrid {
    const StyledPuzzle* styled = nullptr;
    const Chapter* chapter = nullptr;
    int number = 0;
    /// Its chapter's title does not say which kind it is.
    bool is_in_mixed_chapter = false;
};

std::vector<BookGrid> grids_of(std::span<const Chapter> chapters);
/// Whether a reader needs to be told which kind each of these grids is.
bool is_mixture(std::span<const BookGrid> grids);

/// The name by which the page of a puzzle or an answer is found.
std::string grid_anchor(Role role, int number);

/// Grids whose sizes are within this ratio look better at one size.
constexpr double kNearlyAlike = 0.85;

/// How a grid is captioned.
struct GridStyle {
    enum class Naming { None, Name, NameAndRules };

    Role role = Role::Puzzle;
    /// The type size of its number.
    Length type_size;
    Naming naming = Naming::None;
    /// The setter fills these in for each grid.
    int marks = 0;
    int most_marks = 0;
};

/// Measures a book's grids and makes their blocks, which refer to the chapters, the parts and the
/// edition until they are drawn.
class GridSetter {
public:
    GridSetter(const BookParts& parts, const LevelScale& levels, const TypeScale& scale,
               Edition& edition)
        : parts_(parts), levels_(levels), scale_(scale), edition_(edition) {}

    DrawContext& context() { return edition_.context(); }

    /// Returns the style of the answers.
    [[nodiscard]] GridStyle answer_style() const;
    /// Returns the style of puzzles that stand together, where each has the room `room`.
    [[nodiscard]] GridStyle puzzle_style(std::span<const BookGrid> grids, Size room) const;

    /// Returns a panel for each look that the grids have.
    [[nodiscard]] std::vector<Panel> samples(std::span<const BookGrid> grids,
                                             const GridStyle& style) const;
    Length cell_to_fit(const BookGrid& grid, const GridStyle& style, Size room);
    /// Returns `largest`, or the slightly smaller cell of a peer that has the same room.
    Length cell_beside(std::span<const BookGrid> peers, const BookGrid& grid,
                       const GridStyle& style, Length largest, Size room);
    /// Whether a grid with such cells stays within `room`, and is large enough to use.
    bool suits(const BookGrid& grid, const GridStyle& style, Length cell, Size room);

    [[nodiscard]] content::Block block(const BookGrid& grid, const GridStyle& style,
                                       Length cell) const;

private:
    [[nodiscard]] GridStyle with_marks(GridStyle style, const BookGrid& grid) const;

    const BookParts& parts_;
    const LevelScale& levels_;
    TypeScale scale_;
    Edition& edition_;
    /// Measuring is slow, and a long book asks the same few questions thousands of times.
    std::map<std::string, Length> cells_;
    std::map<std::string, bool> verdicts_;
};

/// One page of a book's puzzles or answers.
struct GridPage {
    content::Block body;
    /// The puzzles on it, or the answers if it belongs to the key.
    std::vector<BookGrid> grids;
    /// How many of them it has room for.
    int capacity = 1;
};

}  // namespace gridpress
