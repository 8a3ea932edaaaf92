#pragma once

#include <functional>
#include <utility>

#include "formats/grid_rows.hpp"
#include "formats/stray_lines.hpp"

namespace gridpress {

/// The name under which a list with one puzzle on each line is reported.
constexpr std::string_view kOneALine = "a puzzle a line";

/// Recognises the lines of a text that are rows of a grid or pieces of its frame, and passes them
/// on to be gathered.
class RowLines {
public:
    /// Takes a line that is too long for a row, and so holds all the cells of a grid.
    using FlatGridSink =
        std::function<void(const std::string& cells, int line, std::string_view format)>;

    RowLines(Reading& reading, GridRows& grids, StrayLines& strays, FlatGridSink add_flat_grid)
        : reading_(reading),
          grids_(grids),
          strays_(strays),
          add_flat_grid_(std::move(add_flat_grid)) {}

    /// Takes a row from the start of the file, which may show that `-` marks its blanks.
    void learn_from(const std::string& row);
    /// Returns false if the line is neither a row of a grid nor a piece of its frame.
    bool read(const Line& line);

private:
    [[noreturn]] void refuse_candidates(const Line& line) const;
    void read_sheet_row(const Line& row);
    [[nodiscard]] bool is_dateline(const Line& line, const std::string& row) const;
    bool read_drawn_row(const Line& line, const std::string& row);

    Reading& reading_;
    GridRows& grids_;
    StrayLines& strays_;
    FlatGridSink add_flat_grid_;
    /// Where `-` marks blanks, a line of this many is an empty row and not a part of the frame.
    std::size_t dashed_row_length_ = 0;
    int last_ruled_line_ = -1;
};

}  // namespace gridpress
