#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/topology.hpp"

namespace gridpress {

/// One clue of any rule: a cage, a thermometer, a dot, or a number beside a line.
/// Only the rule that owns its name knows what it means.
struct Clue {
    /// The sort of clue, such as `cage` or `white`. A rule may have several sorts.
    std::string name;
    Cells cells;
    std::optional<int> value;

    auto operator<=>(const Clue&) const = default;
};

using Clues = std::vector<Clue>;

/// How the cells of a clue lie.
enum class ClueShape {
    /// Two cells that share a side.
    Pair,
    /// Each cell touches the one before it, at a side or a corner.
    Path,
    /// Different cells in no special order. The clue has a value.
    Area,
    /// A whole row or column, starting at the edge where its number stands. A number that is not
    /// shown is a clue with no value.
    Line,
    /// One cell.
    Single,
    /// A whole diagonal of any length, starting at the edge where its number stands.
    Diagonal,
};

/// Throws an Error unless the cells have the shape. `list` names the user's list in the message.
void expect_shape(const Cells& cells, ClueShape shape, int size, std::string_view list);

/// Copies of the clues that have this name, in their order.
Clues clues_named(const Clues& clues, std::string_view name);
/// Puts clues of the same name together, and keeps their order within each name.
void group_by_name(Clues& clues);

/// A number beside a line. One that is not shown has no value, which is not 0.
using LineNumber = std::optional<int>;

/// One number for each row and each column.
struct LineClues {
    std::vector<LineNumber> rows;
    std::vector<LineNumber> columns;

    static LineClues hidden(int size) {
        return {std::vector<LineNumber>(size), std::vector<LineNumber>(size)};
    }
    LineNumber& operator[](HouseName line) {
        return (line.type == HouseType::Row ? rows : columns)[line.index];
    }
    const LineNumber& operator[](HouseName line) const {
        return (line.type == HouseType::Row ? rows : columns)[line.index];
    }
    [[nodiscard]] int shown() const;
    bool operator==(const LineClues&) const = default;
};

/// The near end of a row is its left, and that of a column its top.
enum class LineEnd { Near, Far };

/// The cells of a row or a column, starting at one end.
Cells cells_from_end(HouseName line, LineEnd end, int size);
/// The row or column of a clue whose shape is `Line`, and the end at which it stands.
HouseName line_of(const Clue& clue, int size);
LineEnd end_of(const Clue& clue);

/// The numbers that the clues of one name show at one end of the lines.
LineClues line_clues(const Clues& clues, std::string_view name, LineEnd end, int size);
/// Adds a clue for every row and column, whether its number is shown or not.
void add_line_clues(Clues& clues, std::string_view name, LineEnd end, const LineClues& numbers);

}  // namespace gridpress
