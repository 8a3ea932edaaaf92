#include "config/pattern_file.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include <fmt/core.h>

#include "input/letters.hpp"
#include "input/xlsx.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostPatternBytes = 1U << 16U;
constexpr std::string_view kHowToDraw =
    "write a line for each row, with `#` for a given and `.` for an empty cell";

/// A digit counts as a given, so that a puzzle can lend its shape.
constexpr std::string_view kGivenMarks = "#Xx*@123456789■█▓●◼⬛×✓✔";
constexpr std::string_view kEmptyMarks = ".0_-·□░○◻⬜–—";
constexpr std::string_view kDividers = " \t,;|+/\"'`[]=│║┃─━═┼╋╬┌┐└┘├┤┬┴\uFE0F\uFE0E";

bool is_among(const std::string& character, std::string_view marks) {
    return marks.find(character) != std::string_view::npos;
}

/// One cell in which something is written. Rows and columns count from 0.
struct WrittenCell {
    int row = 0;
    int column = 0;
    std::string mark;
    int line = 0;
};

bool is_letter_o(const WrittenCell& cell) {
    return cell.mark == "o" || cell.mark == "O";
}

bool shows_empty_cells(const std::vector<WrittenCell>& cells) {
    return std::ranges::any_of(
        cells, [](const WrittenCell& cell) { return is_among(cell.mark, kEmptyMarks); });
}

/// Beside crosses a letter O is an empty cell, and beside dots it is a given.
void settle_letters_o(std::vector<WrittenCell>& cells) {
    const bool has_givens = std::ranges::any_of(
        cells, [](const WrittenCell& cell) { return is_among(cell.mark, kGivenMarks); });
    const bool has_empties = shows_empty_cells(cells);
    for (WrittenCell& cell : cells) {
        if (is_letter_o(cell) && !(has_givens && has_empties)) {
            cell.mark = has_givens ? "." : "#";
        }
    }
}

/// A title or a comment. A `#` cannot tell one, as a row may start with it too.
bool is_remark(const Strings& characters) {
    constexpr int kFewestLetters = 3;
    return std::ranges::count_if(characters, [](const std::string& character) {
               return has_letter(character) && !is_among(character, "XxOo");
           }) >= kFewestLetters;
}

std::vector<WrittenCell> cells_of_table(const CellTable& table) {
    std::vector<WrittenCell> cells;
    int title_rows = 0;
    for (const TableRow& row : table.rows) {
        // A word beside the marks of a row is a mistake to report, so only rows above them go.
        if (cells.empty() && is_remark(characters_of(joined(row.cells, "")))) {
            title_rows = row.line;
            continue;
        }
        for (int column = 0; column < std::ssize(row.cells); ++column) {
            if (!row.cells[column].empty()) {
                cells.push_back({row.line - 1 - title_rows, column, row.cells[column], row.line});
            }
        }
    }
    return cells;
}

/// A line that is ruled between boxes.
bool is_ruled_line(const std::string& text, bool dashes_are_cells) {
    const bool has_only_rules = text.find_first_not_of("-+=| ") == std::string::npos;
    return has_only_rules && (!dashes_are_cells || text.find('+') != std::string::npos);
}

/// Where spaces stand for the empty cells, a mark's place in its line is its column.
std::vector<WrittenCell> cells_by_position(const Strings& lines) {
    std::vector<WrittenCell> cells;
    int row = 0;
    for (int line = 0; line < std::ssize(lines); ++line) {
        const Strings characters = characters_of(lines[line]);
        if (is_remark(characters)) {
            continue;
        }
        for (int column = 0; column < std::ssize(characters); ++column) {
            if (characters[column] != " ") {
                cells.push_back({row, column, characters[column], line + 1});
            }
        }
        ++row;
    }
    return cells;
}

std::vector<WrittenCell> cells_of_lines(const Strings& lines) {
    const bool dashes_are_cells = std::ranges::any_of(lines, [](const std::string& text) {
        return text.find('-') != std::string::npos && !is_ruled_line(text, false) &&
               !is_remark(characters_of(text));
    });
    std::vector<WrittenCell> cells;
    for (int line = 0; line < std::ssize(lines); ++line) {
        const Strings characters = characters_of(lines[line]);
        if (is_remark(characters) || is_ruled_line(lines[line], dashes_are_cells)) {
            continue;
        }
        const int row = cells.empty() ? 0 : cells.back().row + 1;
        int column = 0;
        for (const std::string& character : characters) {
            if (!is_among(character, kDividers)) {
                cells.push_back({row, column++, character, line + 1});
            }
        }
    }
    return cells;
}

/// A whole grid may be written on one line.
void fold_into_rows(std::vector<WrittenCell>& cells) {
    for (int size = 4; size <= kMaxSize && cells.back().row == 0; ++size) {
        for (int i = 0; i < std::ssize(cells) && std::ssize(cells) == std::int64_t{size} * size;
             ++i) {
            cells[i].row = i / size;
            cells[i].column = i % size;
        }
    }
}

void expect_square(const std::vector<WrittenCell>& cells, const std::string& file) {
    const int rows = cells.back().row + 1;
    std::vector<int> lengths(rows);
    std::vector<int> lines(rows);
    for (const WrittenCell& cell : cells) {
        ++lengths[cell.row];
        lines[cell.row] = cell.line;
    }
    const int usual = *std::ranges::max_element(
        lengths, {}, [&](int length) { return std::ranges::count(lengths, length); });
    for (int row = 0; row < rows; ++row) {
        if (lengths[row] != usual) {
            throw Error(fmt::format("this row of the pattern has {}, where others have {}",
                                    counted(lengths[row], "cell"), usual),
                        "write `#` for each given and `.` for each empty cell", {file, lines[row]});
        }
    }
    if (rows != usual) {
        throw Error(fmt::format("the pattern has {} of {}, but a grid is square",
                                counted(rows, "row"), counted(usual, "cell")),
                    std::string(kHowToDraw), {file, lines.back()});
    }
}

void expect_known_marks(const std::vector<WrittenCell>& cells, const std::string& file) {
    if (cells.empty()) {
        throw Error("there is no pattern here",
                    std::string(kHowToDraw) + "; a spreadsheet's colours are not read", {file, 1});
    }
    for (const WrittenCell& cell : cells) {
        if (character_count(cell.mark) != 1 ||
            (!is_among(cell.mark, kGivenMarks) && !is_among(cell.mark, kEmptyMarks))) {
            throw Error(fmt::format("`{}` marks neither a given nor an empty cell of a pattern",
                                    excerpt(cell.mark)),
                        std::string(kHowToDraw), {file, cell.line});
        }
    }
}

/// A picture that fills a square is that square, wherever it lies. Any other starts in the first
/// row and column.
Pattern pattern_of(const std::vector<WrittenCell>& cells, int size, const std::string& file) {
    const auto [leftmost, rightmost] = std::ranges::minmax(cells, {}, &WrittenCell::column);
    const int width = rightmost.column - leftmost.column + 1;
    const int height = cells.back().row - cells.front().row + 1;
    const bool is_whole = width == height && width <= kMaxSize &&
                          (width == size || std::ssize(cells) == std::int64_t{width} * height);
    if (!is_whole && (rightmost.column >= size || cells.back().row >= size)) {
        throw Error(
            fmt::format("the pattern reaches row {0} and column {1}, but the grid is {2}x{2}",
                        cells.back().row + 1, rightmost.column + 1, size),
            "start in the first row and column, and write `.` in the empty cells",
            {file, cells.back().line});
    }
    Pattern pattern{.size = is_whole ? width : size};
    for (const WrittenCell& cell : cells) {
        if (is_among(cell.mark, kGivenMarks)) {
            const int row = cell.row - (is_whole ? cells.front().row : 0);
            pattern.cells.insert(row * pattern.size + cell.column -
                                 (is_whole ? leftmost.column : 0));
        }
    }
    return pattern;
}

Pattern pattern_of_table(std::vector<WrittenCell> cells, int size, const std::string& file) {
    settle_letters_o(cells);
    expect_known_marks(cells, file);
    return pattern_of(cells, size, file);
}

Pattern read_pattern_workbook(const std::filesystem::path& path, int size) {
    constexpr std::uintmax_t kMostWorkbookBytes = 1U << 22U;
    const std::string file = path.string();
    if (std::filesystem::file_size(path) > kMostWorkbookBytes) {
        throw Error("this workbook is too large to be a pattern",
                    "copy the pattern into a workbook of its own", {file});
    }
    std::ifstream stream(path, std::ios::binary);
    const std::string bytes{std::istreambuf_iterator<char>(stream), {}};
    std::vector<CellTable> tabs = read_workbook(file, bytes);
    std::erase_if(tabs, [](const CellTable& tab) { return tab.rows.empty() || tab.is_hidden; });
    if (tabs.size() > 1) {
        throw Error("several tabs of this workbook have something in them",
                    "give each pattern a file of its own", {file});
    }
    return pattern_of_table(cells_of_table(tabs.empty() ? CellTable() : tabs.front()), size, file);
}

}  // namespace

Pattern read_pattern_text(TextFile& file, int size) {
    const std::string& name = file.name();
    // A word processor turns three dots into one character.
    const std::string text = replaced(with_plain_spaces(file.rest(kMostPatternBytes)), "…", "...");
    if (text.starts_with("{\\rtf")) {
        throw Error("this is a formatted document, not plain text",
                    "save the pattern as plain text, CSV or .xlsx", {name, 1});
    }
    const Strings lines = split(text, '\n');
    std::vector<WrittenCell> cells = cells_of_lines(lines);
    settle_letters_o(cells);
    expect_known_marks(cells, name);
    if (cells.back().row > 0 && text.find_first_of(",;\t") != std::string::npos) {
        std::vector<WrittenCell> fields = cells_of_table(read_text_table(name, text));
        const bool has_gaps = std::ssize(fields) < std::int64_t{size} * size;
        if (has_gaps && fields.size() == cells.size() &&
            std::ranges::none_of(lines, [](const auto& line) { return line.starts_with('['); })) {
            return pattern_of_table(std::move(fields), size, name);
        }
    }
    if (!shows_empty_cells(cells)) {
        return pattern_of_table(cells_by_position(lines), size, name);
    }
    fold_into_rows(cells);
    expect_square(cells, name);
    return pattern_of(cells, size, name);
}

Pattern read_pattern_file(const std::filesystem::path& path, int size) {
    const std::string extension = lowered(path.extension().string());
    const Strings unread{".doc", ".docx",  ".gif", ".jpeg", ".jpg", ".numbers", ".ods",
                         ".odt", ".pages", ".pdf", ".png",  ".svg", ".xls"};
    if (std::ranges::count(unread, extension) > 0) {
        throw Error(fmt::format("a pattern cannot be read from a {} file", extension),
                    std::string(kHowToDraw) + ", and save it as plain text, CSV or .xlsx",
                    {path.string()});
    }
    Pattern pattern;
    if (extension == ".xlsx") {
        pattern = read_pattern_workbook(path, size);
    } else {
        TextFile file(path, Legacy::Windows1252);
        pattern = read_pattern_text(file, size);
    }
    pattern.name = path.stem().string();
    return pattern;
}

bool is_pattern_drawing(std::string_view text) {
    return text.find_first_not_of("#.Xx*|+-/ \n") == std::string_view::npos &&
           text.find_first_of("#.") != std::string_view::npos;
}

}  // namespace gridpress
