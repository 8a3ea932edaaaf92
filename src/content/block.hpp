#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "text/typesetter.hpp"

/// What a product puts on its pages, as a tree of blocks. A block says what it is and how it stands
/// among its neighbours. The layout engine decides where it goes, and on which page.
namespace gridpress::content {

struct Block;
struct Area;
using Blocks = std::vector<Block>;

/// The page on which each anchor has fallen, counted from 1.
using PageNumbers = std::map<std::string, int>;

/// Running text. It may go on to the next page, but leaves no line alone on either.
struct Paragraph {
    std::vector<Span> spans;
    Length size;
    Ink ink;
    /// The distance from one line to the next, as a multiple of a line's height.
    double leading = 1.4;
    /// Prose has ligatures, and starts at the right margin if it reads from right to left. Unless
    /// it is a heading's or a caption's, it may also be hyphenated and justified.
    enum class Setting { AsTyped, Prose, BodyProse };
    Setting setting = Setting::AsTyped;
};

/// A title or a name, which shrinks until it fits and breaks into lines of like length.
struct Heading {
    std::string text;
    TextStyle style;
    int most_lines = 1;
    Length least_size;
};

/// One line of text, as wide as its words.
struct Label {
    std::string text;
    TextStyle style;
};

/// A title, a row of dots, and the number of the page that has the anchor `target`.
struct ContentsLine {
    std::string title;
    std::string target;
    TextStyle style;
};

/// A puzzle, an answer or a diagram, with its captions. The engine knows nothing of puzzles, and
/// asks for the drawing only when the page is drawn, by which time all page numbers are known.
class GridArt {
public:
    virtual ~GridArt() = default;
    [[nodiscard]] virtual Size size() const = 0;
    [[nodiscard]] virtual Frame draw(const PageNumbers& pages) const = 0;
};

struct Grid {
    std::shared_ptr<const GridArt> art;
};

/// A user's picture. It is no larger than its room allows, or than its natural size.
struct Picture {
    std::shared_ptr<const gridpress::Picture> picture;
    Length most_height;
};

/// Artwork of a fixed size, such as an ornament or a QR code.
struct Drawing {
    std::shared_ptr<const Frame> frame;
};

/// A level line across the whole width.
struct Rule {
    Length weight;
    Ink ink;
};

/// Bare paper. Unlike the space round a block, it is kept at the top of a page.
struct Space {
    Length height;
};

/// What follows starts on a new page.
struct Break {};

/// Blocks one under another. It may go on to the next page.
struct Column {
    Blocks children;
};

/// A column with a bullet or a number that hangs in the indent beside its first line.
struct ListItem {
    Label marker;
    Length indent;
    Blocks children;
    bool is_right_to_left = false;
};

/// Blocks side by side. Text and columns that state no width share what the others leave.
struct Row {
    enum class Level { Tops, Baselines, Bottoms };

    Blocks children;
    Length gap;
    /// Which parts of the children stand level with each other.
    Level level = Level::Tops;
    /// Whether the gaps widen until the row fills its room.
    bool spreads = false;
};

/// As many blocks abreast as `width` holds, then another row. It is no larger than they are.
struct Wrap {
    Blocks children;
    Length width;
    Size gap;
};

/// Blocks in the slots of a layout, row by row. It fills its room, so a long book is divided into
/// pages without measuring any puzzle. Only the children's own anchors count, not those within.
struct Slots {
    Layout layout;
    std::shared_ptr<const Blocks> children;
};

/// Blocks at stated places in a rectangle of a stated size. They may overlap.
struct Areas {
    Size size;
    std::vector<Area> areas;
};

/// Ruled cells. It may go on to the next page between rows.
struct Table {
    /// All rows have the same number of cells.
    std::vector<Blocks> rows;
    /// If none are given, the columns are made to suit their text.
    std::vector<Length> widths;
    /// The space between a cell's content and its lines.
    Size padding;
    Rule lines;
};

struct Block {
    using Kind = std::variant<Paragraph, Heading, Label, ContentsLine, Grid, Picture, Drawing, Rule,
                              Space, Break, Column, ListItem, Row, Wrap, Slots, Areas, Table>;

    template <typename Sort>
        requires(!std::is_same_v<Sort, Block>)
    Block(Sort sort) : kind(std::move(sort)) {}

    Kind kind;
    /// Between two blocks the larger of their spaces counts, and at the top of a page neither does.
    /// A column with nothing in it has no space round it either.
    Length space_above;
    Length space_below;
    /// This share of the height that is left over on its page is added to the space above it.
    double stretch = 0;
    Length indent;
    std::optional<Length> width;
    /// A block of a stated height is never broken.
    std::optional<Length> height;
    /// Where it stands within its room. The lines of a text are aligned in the same way.
    Align align = Align::Left;
    /// It starts a new page unless this much height is left.
    Length room_needed;
    /// These two hold whenever a page is high enough.
    bool keeps_together = false;
    bool keeps_with_next = false;
    /// A column's baseline is that of its first block, unless another one has this set.
    bool gives_baseline = false;
    bool is_upside_down = false;
    /// The name by which other blocks ask for its page number.
    std::string anchor;
    /// What a message calls it, such as "the title page", and where the user wrote it.
    std::string name;
    SourceLocation place;

    // Each of these returns the block with one setting changed, so that a tree reads as it looks.
    Block above(Length space) &&;
    Block below(Length space) &&;
    Block stretched(double share) &&;
    Block indented(Length by) &&;
    Block wide(Length length) &&;
    Block high(Length length) &&;
    Block aligned(Align side) &&;
    Block needing(Length room) &&;
    Block kept_together() &&;
    Block kept_with_next() &&;
    Block anchored(std::string id) &&;
    Block called(std::string words) &&;
};

struct Area {
    Point corner;
    Block block;
};

Block drawing(Frame frame);
/// Returns a paragraph in one style.
Block paragraph(const std::string& text, const TextStyle& style);
void append(Blocks& blocks, Blocks more);

/// Returns what a message calls a block: its name, or else its sort and its first words.
std::string description_of(const Block& block);

}  // namespace gridpress::content
