// This file reads a grid that is drawn in a frame of characters, with spaces for its blanks. Only a
// digit's position in its line tells its column. An upright is a `|` of the frame.
#include <algorithm>
#include <set>

#include "formats/grid_rows.hpp"

namespace gridpress {
namespace {

/// What stands between the uprights of each line.
using Compartments = std::vector<Strings>;

/// Returns nothing unless the uprights divide every line in the same way.
std::optional<Compartments> compartments_of(const std::vector<Line>& lines) {
    Compartments rows;
    for (const Line& line : lines) {
        rows.push_back(split(line.text, '|'));
        if (rows.back().size() != rows.front().size()) {
            return std::nullopt;
        }
    }
    const bool has_outer_frame = std::all_of(rows.begin(), rows.end(), [](const Strings& row) {
        return trimmed(row.front()).empty() && trimmed(row.back()).empty();
    });
    if (has_outer_frame) {
        for (Strings& row : rows) {
            row = Strings(row.begin() + 1, row.end() - 1);
        }
    }
    return rows;
}

/// Reads a frame with an upright between every two cells.
std::optional<Strings> cell_by_cell(const Compartments& rows) {
    Strings cells;
    for (const Strings& row : rows) {
        std::string& text = cells.emplace_back();
        for (const std::string& compartment : row) {
            const std::string_view field = trimmed(compartment);
            const auto cell = field.empty() ? ' ' : cell_in(field);
            if (!cell) {
                return std::nullopt;
            }
            text += *cell;
        }
    }
    return cells;
}

using Offsets = std::set<std::size_t>;

/// The offsets at which some row has a digit, for each box across.
std::vector<Offsets> offsets_in_use(const Compartments& rows) {
    std::vector<Offsets> boxes(rows.front().size());
    for (const Strings& row : rows) {
        for (std::size_t box = 0; box < boxes.size(); ++box) {
            for (std::size_t offset = 0; offset < row[box].size(); ++offset) {
                if (row[box][offset] != ' ') {
                    boxes[box].insert(offset);
                }
            }
        }
    }
    return boxes;
}

/// Reads a frame with uprights between boxes only.
std::optional<Strings> box_by_box(const Compartments& rows) {
    const std::size_t size = rows.size();
    std::vector<Offsets> boxes = offsets_in_use(rows);
    if (!is_row_length(size) || boxes.size() < 2 || size % boxes.size() != 0) {
        return std::nullopt;
    }
    Offsets in_any_box;
    for (const Offsets& offsets : boxes) {
        in_any_box.insert(offsets.begin(), offsets.end());
    }
    Strings cells(size);
    for (std::size_t box = 0; box < boxes.size(); ++box) {
        // A box with an empty column takes its columns from the others.
        const std::size_t across = size / boxes.size();
        const Offsets& offsets = boxes[box].size() == across ? boxes[box] : in_any_box;
        if (offsets.size() != across) {
            return std::nullopt;
        }
        for (std::size_t row = 0; row < size; ++row) {
            const std::string& text = rows[row][box];
            if (box + 1 < boxes.size() && text.size() != rows[0][box].size()) {
                return std::nullopt;
            }
            for (const std::size_t offset : offsets) {
                cells[row] += offset < text.size() ? text[offset] : ' ';
            }
        }
    }
    return cells;
}

/// This handles grids that share a frame, or have only one horizontal line between them.
std::optional<Strings> grid_by_grid(const Compartments& rows) {
    for (const std::size_t size : {rows.size(), std::size_t{9}, std::size_t{6}}) {
        Strings cells;
        for (auto start = rows.begin(); rows.size() % size == 0 && start != rows.end();
             start += static_cast<int>(size)) {
            const Strings grid =
                box_by_box({start, start + static_cast<int>(size)}).value_or(Strings());
            cells.insert(cells.end(), grid.begin(), grid.end());
        }
        if (cells.size() == rows.size()) {
            return cells;
        }
    }
    return std::nullopt;
}

/// A Markdown table must have a header, which is left empty and has the only rule under it.
bool has_empty_header(const std::vector<Line>& lines) {
    return is_row_length(lines.size() - 1) &&
           lines[0].text.find_first_not_of(" |") == std::string::npos &&
           lines[1].number == lines[0].number + 2 &&
           lines.back().number - lines[1].number == std::ssize(lines) - 2;
}

}  // namespace

std::optional<std::vector<Line>> rows_of_spaced_frame(std::vector<Line> lines) {
    if (has_empty_header(lines)) {
        lines.erase(lines.begin());
    }
    const auto compartments = compartments_of(lines);
    if (!compartments) {
        return std::nullopt;
    }
    // Four compartments in a line may be the cells of a 4x4 grid or the boxes of a 16x16 grid.
    std::optional<Strings> cells = grid_by_grid(*compartments);
    const std::size_t across = compartments->front().size();
    if (is_row_length(across) && (!cells || across == lines.size())) {
        cells = cell_by_cell(*compartments);
    }
    if (!cells) {
        return std::nullopt;
    }
    std::vector<Line> rows;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        rows.push_back({(*cells)[i], lines[i].number});
    }
    return rows;
}

}  // namespace gridpress
