#include "formats/grid_labels.hpp"

#include <algorithm>

#include "formats/csv_puzzles.hpp"
#include "formats/variant_names.hpp"

namespace gridpress {
namespace {

/// A 16x16 with a rule under each row takes fewer lines than this.
constexpr std::size_t kLinesOfGrid = 40;
constexpr int kFirstLetter = 1000;

/// The number in `7`, `r7` or `col_7`. The letters count from `kFirstLetter`.
std::optional<int> label_value(std::string_view label) {
    const std::string text = lowered(label.substr(0, 10));
    if (text.size() == 1 && text[0] >= 'a' && text[0] <= 'p') {
        return kFirstLetter + text[0] - 'a';
    }
    const std::size_t start = std::min(text.find_first_of(kDecimalDigits), text.size());
    const auto number = parse_whole(text.substr(start));
    const bool is_label =
        start == 0 || is_among(" r c row col cell row_ col_ cell_ ", text.substr(0, start));
    return is_label && number && *number < kFirstLetter ? std::optional<int>(*number)
                                                        : std::nullopt;
}

bool is_first_label(std::optional<int> value) {
    return value == 0 || value == 1 || value == kFirstLetter;
}

bool follows(std::optional<int> value, int before) {
    // Some leave out I, which looks like 1.
    return value == before + 1 || (before == kFirstLetter + 'h' - 'a' && value == before + 2);
}

bool is_frame_or_gap(std::string_view line) {
    const std::string text = with_plain_frame(line);
    return drawn_row(text) == "" ? text.find_first_of("-=") != std::string::npos ||
                                       text.find('|') == std::string::npos
                                 : text.find_first_not_of(" -|") == std::string::npos;
}

std::size_t width_of(std::string_view line) {
    return spreadsheet_row(line).value_or(drawn_row(line).value_or("")).size();
}

struct LabelledRow {
    int label = 0;
    std::string rest;
};

std::optional<LabelledRow> split_label(std::string_view line) {
    const std::string framed = with_plain_frame(line);
    std::string_view text = framed;
    text.remove_prefix(std::min(text.find_first_not_of(" |"), text.size()));
    if (lowered(text.substr(0, 4)) == "row ") {
        text.remove_prefix(4);
    }
    std::size_t end = text.find_first_of(" \t,;:|).");
    if (end == std::string_view::npos || (text[end] == '.' && text.substr(end, 2) != ". ")) {
        return std::nullopt;
    }
    const auto label = label_value(replaced(text.substr(0, end), "\"", ""));
    end += text[end] == '|' ? 0 : 1;
    return label ? std::optional(LabelledRow{*label, std::string(text.substr(end))}) : std::nullopt;
}

/// In a frame whose blanks are spaces, a row does not show how many cells it has.
bool is_framed(std::string_view row) {
    row = trimmed(row);
    return row.starts_with('|') && row.ends_with('|');
}

/// The size of the grid that these lines start with, if each of its rows has a label, or else 0.
std::size_t labelled_size(const Strings& lines, bool has_column_labels) {
    std::vector<LabelledRow> rows;
    std::size_t width_below = 0;
    for (const std::string& line : lines) {
        if (is_frame_or_gap(line)) {
            continue;
        }
        auto row = split_label(line);
        if (!row ||
            !(rows.empty() ? is_first_label(row->label) : follows(row->label, rows.back().label))) {
            width_below =
                row && is_first_label(row->label) && has_column_labels ? 0 : width_of(line);
            break;
        }
        rows.push_back(std::move(*row));
    }
    const std::size_t size = rows.size();
    const bool are_outside_frame = !trimmed(with_plain_frame(lines.front())).starts_with('|');
    const auto fits = [&](const LabelledRow& row) {
        return width_of(row.rest) == size || (are_outside_frame && is_framed(row.rest));
    };
    if (!is_row_length(size) || !std::ranges::all_of(rows, fits)) {
        return 0;
    }
    // These are unlabelled: a numbered list of 4x4 puzzles, a 9x9 whose first column starts with 1
    // to 8, and a spreadsheet's grid that has a separator after each row.
    const auto is_puzzle = [](const LabelledRow& row) { return is_whole_grid(trimmed(row.rest)); };
    const auto ends_empty = [](const LabelledRow& row) {
        return spreadsheet_row(row.rest).value_or("").ends_with(' ');
    };
    const bool is_unlabelled = std::ranges::count_if(rows, is_puzzle) * 2 > std::ssize(rows) ||
                               (size == 8 && width_below == 9) ||
                               (!has_column_labels && std::ranges::all_of(rows, ends_empty));
    return is_unlabelled ? 0 : size;
}

/// How many labels the line has, if it has nothing else and they are in order, or else 0.
std::size_t count_column_labels(std::string_view line) {
    const std::string framed = with_plain_frame(line);
    const auto tokens = tokens_of(framed, " \t,;|\"");
    Strings labels(tokens.begin(), tokens.end());
    if (labels.size() < 4) {
        labels = framed.size() < 40 ? characters_of(joined(labels, "")) : Strings();
    } else if (is_among(" id index row ", lowered(labels.front()))) {
        labels.erase(labels.begin());
    }
    int before = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto value = label_value(labels[i]);
        if (i == 0 ? !is_first_label(value) : !follows(value, before)) {
            return 0;
        }
        before = *value;
    }
    return labels.size();
}

/// Whether the lines start with exactly one grid of this size.
bool starts_with_one_grid(const Strings& lines, std::size_t size) {
    std::size_t rows = 0;
    for (const std::string& line : lines) {
        if (trimmed(line).empty() && rows + 1 >= size) {
            break;
        }
        if (is_frame_or_gap(line)) {
            continue;
        }
        if ((width_of(line) != size && !is_framed(with_plain_frame(line))) ||
            (rows == size && count_column_labels(line) == size)) {
            break;
        }
        ++rows;
    }
    return rows == size;
}

/// Sixteen digits are as many as a 4x4 has, but a 4x4 has none above 4, and none twice in a row.
bool is_long_id(std::string_view field) {
    if (field.size() != kMaxSize || field.find_first_not_of(kDecimalDigits) != field.npos) {
        return false;
    }
    for (std::size_t i = 0; i < field.size(); ++i) {
        if (field[i] > '4' || (field[i] != '0' && field.find(field[i], i - i % 4) < i)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::string GridLabels::removed_from(std::string line, bool is_between_grids) {
    // Most lines of a long list end here, which keeps it quick to read.
    const auto is_puzzle = [](std::string_view field) {
        return field.size() > kMaxSize && is_whole_grid(field);
    };
    if (std::ranges::any_of(tokens_of(line, kFieldSeparators), is_puzzle)) {
        return without_long_id(std::move(line), false);
    }
    if (is_frame_or_gap(line)) {
        return line;
    }
    if (has_index_column_ && separator_count(line) >= labelled_columns_) {
        return line.substr(line.find_first_of(kCsvSeparators) + 1);
    }
    const auto row = split_label(line);
    if (labelled_rows_left_ == 0 && row && is_first_label(row->label)) {
        Strings lines = next_lines(file_, kLinesOfGrid);
        lines.insert(lines.begin(), line);
        const std::size_t size = labelled_size(lines, labelled_columns_ > 0);
        // The last eight rows of a 9x9 may start with 1 to 8.
        labelled_rows_left_ = size != 8 || is_between_grids ? size : 0;
    }
    if (labelled_rows_left_ > 0 && row) {
        --labelled_rows_left_;
        return row->rest;
    }
    return is_column_labels(line, is_between_grids)
               ? std::string()
               : without_long_id(std::move(line), is_between_grids);
}

bool GridLabels::is_column_labels(const std::string& line, bool is_between_grids) {
    const std::size_t count = count_column_labels(line);
    if (count > kMaxSize && size_with_cells(count)) {
        has_index_column_ = separator_count(line) == count &&
                            kCsvSeparators.find(line.back()) == std::string_view::npos;
        labelled_columns_ = count;
        return true;
    }
    if (!is_row_length(count) || (!is_between_grids && count != labelled_columns_)) {
        return false;
    }
    const Strings lines = next_lines(file_, kLinesOfGrid);
    const bool is_labels = !lines.empty() && (labelled_size(lines, true) == count ||
                                              starts_with_one_grid(lines, count));
    labelled_columns_ = is_labels ? count : labelled_columns_;
    return is_labels;
}

std::string GridLabels::without_long_id(std::string line, bool is_between_grids) const {
    const auto fields = tokens_of(line, " \t,;:|\"=#");
    const auto id = std::ranges::find_if(fields, is_long_id);
    if (id == fields.end()) {
        return line;
    }
    const auto is_puzzle = [](std::string_view field) {
        return is_whole_grid(field) && field.find_first_of(".0") != std::string_view::npos;
    };
    const bool is_named = id != fields.begin() && is_among(" id ref serial ", lowered(*(id - 1)));
    const Strings below = next_lines(file_, 3);
    const auto row = std::ranges::find_if_not(below, is_frame_or_gap);
    const bool heads_grid = is_between_grids && row != below.end() &&
                            is_row_length(width_of(*row)) && width_of(*row) != kMaxSize;
    if (is_named || heads_grid || std::any_of(id + 1, fields.end(), is_puzzle)) {
        line.erase(id->data() - line.data(), id->size());
    }
    return line;
}

}  // namespace gridpress
