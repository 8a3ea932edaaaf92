#pragma once

#include "input/text_file.hpp"

namespace gridpress {

/// Takes off what only labels a grid: the numbers or letters of its rows and columns, and a long
/// id. A row may start with 1 or read 1 to 9, so they count as labels only if exactly a grid is
/// left without them.
class GridLabels {
public:
    explicit GridLabels(TextFile& file) : file_(file) {}

    /// Takes each line in turn, and returns it without its labels.
    std::string removed_from(std::string line, bool is_between_grids);

private:
    bool is_column_labels(const std::string& line, bool is_between_grids);
    [[nodiscard]] std::string without_long_id(std::string line, bool is_between_grids) const;

    TextFile& file_;
    std::size_t labelled_rows_left_ = 0;
    /// How many columns the last line of labels had, or 0 if there has been none.
    std::size_t labelled_columns_ = 0;
    /// Each line holds a cell a field, after a field that counts the lines.
    bool has_index_column_ = false;
};

}  // namespace gridpress
