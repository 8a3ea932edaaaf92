#include "model/clue.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

void expect_distinct_cells(const Cells& cells, int least, int most, std::string_view list) {
    const auto count = static_cast<int>(cells.size());
    if (count < least || count > most || CellSet::of(cells).size() != count) {
        throw Error(fmt::format("each of `{}` needs {}-{} different cells", list, least, most),
                    "correct its cells");
    }
}

void expect_path(const Cells& cells, int size, std::string_view list) {
    expect_distinct_cells(cells, 2, kMaxSize, list);
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (std::abs(cells[i] / size - cells[i - 1] / size) > 1 ||
            std::abs(cells[i] % size - cells[i - 1] % size) > 1) {
            throw Error(fmt::format("one of `{}` jumps from {} to {}", list,
                                    cell_name(cells[i - 1], size), cell_name(cells[i], size)),
                        "list every cell that it passes through");
        }
    }
}

bool is_whole_line(const Cells& cells, int size) {
    if (std::ssize(cells) != size) {
        return false;
    }
    const Clue clue{.cells = cells};
    return cells == cells_from_end(line_of(clue, size), end_of(clue), size);
}

bool is_whole_diagonal(const Cells& cells, int size) {
    for (const int down : {-1, 1}) {
        for (const int right : {-1, 1}) {
            if (cells.empty() || neighbour(cells.front(), size, -down, -right)) {
                continue;
            }
            Cells diagonal{cells.front()};
            while (const auto next = neighbour(diagonal.back(), size, down, right)) {
                diagonal.push_back(*next);
            }
            if (diagonal == cells) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

void expect_shape(const Cells& cells, ClueShape shape, int size, std::string_view list) {
    switch (shape) {
        case ClueShape::Pair:
            if (cells.size() != 2 ||
                !CellSet::of(cells_beside(cells[0], size)).contains(cells[1])) {
                throw Error(fmt::format("each `{}` needs two cells that share a side", list),
                            "correct its cells, which count from 0");
            }
            break;
        case ClueShape::Path:
            expect_path(cells, size, list);
            break;
        case ClueShape::Area:
            expect_distinct_cells(cells, 1, size, list);
            break;
        case ClueShape::Line:
            if (!is_whole_line(cells, size)) {
                throw Error(fmt::format("each `{}` needs the cells of a whole row or column", list),
                            "list them in order, starting at its number");
            }
            break;
        case ClueShape::Single:
            if (cells.size() != 1) {
                throw Error(fmt::format("each `{}` needs one cell", list),
                            "write a clue for each cell");
            }
            break;
        case ClueShape::Diagonal:
            if (!is_whole_diagonal(cells, size)) {
                throw Error(fmt::format("each `{}` needs the cells of a whole diagonal", list),
                            "list them from edge to edge, starting at its number");
            }
            break;
    }
}

Clues clues_named(const Clues& clues, std::string_view name) {
    Clues found;
    std::ranges::copy_if(clues, std::back_inserter(found),
                         [&](const Clue& clue) { return clue.name == name; });
    return found;
}

void group_by_name(Clues& clues) {
    if (!std::ranges::is_sorted(clues, {}, &Clue::name)) {
        std::ranges::stable_sort(clues, {}, &Clue::name);
    }
}

int LineClues::shown() const {
    const auto hidden_count = std::count(rows.begin(), rows.end(), std::nullopt) +
                              std::count(columns.begin(), columns.end(), std::nullopt);
    return static_cast<int>(rows.size() + columns.size() - hidden_count);
}

Cells cells_from_end(HouseName line, LineEnd end, int size) {
    Cells cells = line_cells(line, size);
    if (end == LineEnd::Far) {
        std::reverse(cells.begin(), cells.end());
    }
    return cells;
}

HouseName line_of(const Clue& clue, int size) {
    const Cell first = clue.cells.front();
    const bool is_row = first / size == clue.cells.back() / size;
    return is_row ? HouseName{HouseType::Row, first / size}
                  : HouseName{HouseType::Column, first % size};
}

LineEnd end_of(const Clue& clue) {
    return clue.cells.front() < clue.cells.back() ? LineEnd::Near : LineEnd::Far;
}

LineClues line_clues(const Clues& clues, std::string_view name, LineEnd end, int size) {
    LineClues numbers = LineClues::hidden(size);
    for (const Clue& clue : clues) {
        if (clue.value && clue.name == name && end_of(clue) == end) {
            numbers[line_of(clue, size)] = clue.value;
        }
    }
    return numbers;
}

void add_line_clues(Clues& clues, std::string_view name, LineEnd end, const LineClues& numbers) {
    const auto size = static_cast<int>(numbers.rows.size());
    for (const HouseName line : all_lines(size)) {
        clues.push_back({std::string(name), cells_from_end(line, end, size), numbers[line]});
    }
}

}  // namespace gridpress
