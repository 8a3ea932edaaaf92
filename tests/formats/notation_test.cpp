// Each way of writing a grid gives the right puzzle, or a refusal with its line and true cause.
#include "support/puzzle_texts.hpp"

// These tests build small files with `+`, which is easiest to read.
// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace gridpress::test {
namespace {

std::string as_frame(const std::string& cells, std::size_t size, std::size_t across) {
    std::string text;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        text += cell % across == 0 ? "| " : "";
        text += cells[cell] == '.' ? ' ' : cells[cell];
        text += cell % size == size - 1 ? " |\n" : " ";
    }
    return text;
}

std::string from_zero(std::string cells) {
    for (char& symbol : cells) {
        symbol = symbol == '.' ? '.' : "0123456789ABCDEF"[symbol_digit(symbol).value() - 1];
    }
    return cells;
}

const std::string kRegions =
    "111222333111222333111222333444555666444555666444556669777885699777888999777888999";

}  // namespace

TEST_CASE("a puzzle with # for blanks is not a comment") {
    const std::string cells = easy_givens();
    for (const std::string& line :
         {replaced(cells, ".", "#"), "#" + replaced(cells, ".", "#").substr(1)}) {
        CHECK(outcome(cells + "\n" + line).find("# for its blanks") != std::string::npos);
    }
    CHECK(outcome(cells + "\n#" + cells + "\n################\n") == cells);
}

TEST_CASE("a solution or a game in progress below a puzzle is not another puzzle") {
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string givens = grid_text(puzzle.givens);
    const std::string solution = grid_text(puzzle.solution);
    const std::string begun = solution.substr(0, 18) + givens.substr(18);
    for (const std::string& text :
         {givens + "\nSolution: " + solution, givens + "\n" + solution,
          as_rows(givens, 9) + "Lösung\n" + as_rows(solution, 9, " "),
          as_frame(givens, 9, 3) + "\nMy progress:\n" + as_frame(begun, 9, 3) + "\n" + solution}) {
        INFO(text);
        CHECK(outcome(text) == givens);
        CHECK(read_with(text).at(0).solution == puzzle.solution);
    }
    const std::string unclear = as_rows(givens, 9) + "Here is mine\n" + as_rows(begun, 9);
    CHECK_HAS(outcome(unclear), "in:11: this grid is the puzzle at line 1 with more cells");
    CHECK(outcome(unclear, {.format = "grids"}) == givens + " " + begun);
    CHECK(outcome(givens + " hard\n" + begun + " easy") == givens + " " + begun);
    CHECK_HAS(outcome(easy_givens(9, 1) + "\nAnswer " + solution), "in:2: this grid is labelled");
}

TEST_CASE("labels, quoting and an index column change nothing") {
    const std::string cells = easy_givens();
    const std::string digits = replaced(cells, ".", "0");
    const auto labelled = [](const std::string& grid, const std::string& labels,
                             const std::string& gap) {
        std::string text;
        const Strings rows = split(grid, '\n');
        for (std::size_t row = 0; row < labels.size(); ++row) {
            text += labels[row] + gap + rows[row] + "\n";
        }
        return text;
    };
    const std::string spaced = as_rows(cells, 9, " ");
    std::string numbered_cells;
    for (int cell = 0; cell < 81; ++cell) {
        numbered_cells += "," + std::to_string(cell);
    }
    for (const std::string& text :
         {labelled(spaced, "ABCDEFGHJ", " "), labelled(as_rows(cells, 9), "123456789", ": "),
          "1 2 3 4 5 6 7 8 9\n" + spaced,
          "A B C D E F G H I\n" + labelled(spaced, "123456789", " "),
          "    1 2 3   4 5 6   7 8 9\n" + labelled(as_frame(cells, 9, 3), "abcdefghi", " "),
          labelled(spaced, ">>>>>>>>>", " > "), "> " + cells,
          ",0,1,2,3,4,5,6,7,8\n" + labelled(as_rows(digits, 9, ","), "012345678", ","),
          numbered_cells + "\n0," + as_rows(digits, 81, ","), ",quizzes\n0," + digits,
          "5839201748392017\n" + spaced, "ID: 2024010112000001\n" + cells}) {
        INFO(text);
        CHECK(outcome(text) == cells);
    }
}

TEST_CASE("a row or a column that reads 1 to 9 is not taken for labels") {
    std::string across = easy_givens();
    std::string down = across;
    for (std::size_t i = 0; i < 9; ++i) {
        across[i] = down[i * 9] = static_cast<char>('1' + i);
    }
    for (const std::string& cells : {across, down, down.substr(0, 72) + "." + down.substr(73)}) {
        const std::string grid = as_rows(cells, 9, " ");
        INFO(grid);
        CHECK(outcome(grid) == cells);
        CHECK(outcome(grid + grid) == cells + " " + cells);
        CHECK(outcome(replaced(as_rows(cells, 9, ","), "\n", ",\n")) == cells);
    }
}

TEST_CASE("tabs alone are an empty row, and other ways of drawing a grid are read") {
    const std::string cells = easy_givens().replace(36, 9, 9, '.');
    const std::string tabbed = replaced(as_rows(cells, 9, "\t"), ".", "");
    CHECK(outcome(tabbed) == cells);
    CHECK(outcome(tabbed + "\t\t\t\t\t\t\t\t\n" + tabbed) == cells + " " + cells);
    CHECK(outcome("\xC9\xCD\xCD\xCD\xD1\xCD\xCD\xBB\n" +
                  replaced(as_frame(cells, 9, 3), "|", "\xB3") + "\xC0\xC4\xC4\xC4\xD9\n") ==
          cells);
    const std::string large = easy_givens(16);
    std::string padded;
    for (std::size_t cell = 0; cell < large.size(); ++cell) {
        const int digit = large[cell] == '.' ? 0 : symbol_digit(large[cell]).value();
        padded += (digit < 10 ? "0" : "") + std::to_string(digit) + (cell % 16 == 15 ? "\n" : " ");
    }
    CHECK(outcome(padded) == large);
    CHECK(outcome(replaced(padded, "00", "..")) == large);
}

TEST_CASE("a layout that is not read is refused for what it is") {
    const std::string cells = easy_givens();
    std::string pair;
    for (const std::string& row : split(as_frame(replaced(cells, ".", "0"), 9, 3), '\n')) {
        pair.append(row).append("   ").append(row).append("\n");
    }
    CHECK_HAS(outcome(pair), "in:1: 2 grids stand side by side");
    std::string lettered = easy_givens(16);
    for (char& symbol : lettered) {
        symbol = symbol == '.' ? '.' : static_cast<char>('A' + symbol_digit(symbol).value() - 1);
    }
    for (const std::string& text : {lettered, as_rows(lettered, 16), as_rows(lettered, 16, " ")}) {
        CHECK_HAS(outcome(text), "such as A to P");
    }
    for (const std::size_t width : {40, 64, 72}) {
        CHECK_HAS(outcome(as_rows(cells, width)), "in:1: this puzzle has been wrapped");
        CHECK_HAS(outcome(cells + "\n" + cells.substr(0, width) + "\n" + cells), "cut short");
    }
    CHECK_HAS(outcome(cells + "\n5839201748392017\n" + cells), "in:2: this number of 16 digits");
}

TEST_CASE("a date, a time or a line of dots is no part of a puzzle") {
    const std::string cells = easy_givens();
    std::string rows;
    for (std::size_t start = 0; start < cells.size(); start += 9) {
        rows += cells.substr(start, 9) + "\n";
    }
    for (const char* title : {"2028-01-09 08:30\n", "08:30\n", "09.01.2028 - 2\n"}) {
        CHECK(outcome(title + rows) == cells);
    }
    CHECK(outcome(cells + "\n................\n" + cells) == cells + " " + cells);
}

TEST_CASE("digits that count from 0 are stored one higher") {
    for (const int size : {12, 16}) {
        const Puzzle puzzle = dealt("classic", "easy", size);
        const std::string givens = grid_text(puzzle.givens);
        const std::string cells = from_zero(givens);
        for (const std::string& text :
             {cells, lowered(cells), as_rows(cells, size, " "), as_frame(cells, size, 4),
              replaced(as_rows(cells, size, ";"), ".", ""), replaced(givens, ".", "0")}) {
            INFO(text);
            CHECK(outcome(text) == givens);
        }
        CHECK(read_with(cells + "," + from_zero(grid_text(puzzle.solution))).at(0).solution ==
              puzzle.solution);
    }
}

TEST_CASE("a 0 that may be a digit or a blank is asked about") {
    const std::string cells = from_zero(easy_givens());
    CHECK_HAS(outcome(cells), "in:1: this grid has both 0 and another mark");
    CHECK(outcome(cells, {.format = "zero-based"}) == easy_givens());
    CHECK(outcome(cells, {.format = "grids"}) == replaced(cells, "0", "."));
    CHECK_HAS(outcome("[\n\"" + replaced(cells.substr(0, 80), "1", "€") + "0\"]"), "in:2: ");
    CHECK_HAS(outcome(cells, {.format = "zero-bsed"}), "did you mean `zero-based`?");
}

TEST_CASE("spaces are blanks inside a frame") {
    for (const int size : {4, 6, 8, 9, 12, 16}) {
        for (const int across : {1, required_box_shape(size).columns}) {
            const std::string givens = easy_givens(size);
            const std::string frame = as_frame(givens, size, across);
            INFO(frame);
            CHECK(outcome(frame) == givens);
            CHECK(outcome(frame + "\n" + frame) == givens + " " + givens);
        }
    }
    CHECK_HAS(outcome("| 1   | 2   |\n|  2  |     |\n|     |   3 |\n|   4 |     |\n"), "in:");
}

TEST_CASE("a variant's clues beside a grid stop the read, unless it is taken as a classic") {
    const std::string grid = as_rows(easy_givens(), 9);
    std::string letters = kRegions;
    for (char& label : letters) {
        label = static_cast<char>(label - '1' + 'h');
    }
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {as_rows(kRegions, 9), "second table"},
        {as_rows(from_zero(kRegions), 9, " "), "second table"},
        {kRegions, "second table"},
        {as_rows(letters, 9), "second table"},
        {"A = 18", "list of cages"},
        {"15 r1c1 r1c2", "list of cages"},
        {"6 12 15 17 19 29 0 33 7", "line of numbers"},
        {"rows: 6 - - 17 - - 0 - 7", "line of numbers"},
        {"Both diagonals hold 1 to 9 too.", "tell of a rule"},
        {"Grey cells must be even", "tell of a rule"},
        {"Sudoku X", "tell of a rule"}};
    for (const auto& [clues, cause] : cases) {
        INFO(clues);
        CHECK_HAS(outcome(grid + clues), "in:10: ");
        CHECK_HAS(outcome(grid + clues), cause);
        CHECK(outcome(grid + clues, {.as_classic = true}) == easy_givens());
    }
    CHECK_HAS(outcome(easy_givens() + " " + kRegions), "second table");
    CHECK_HAS(outcome("puzzle,kind\n" + easy_givens() + ",diagonal"), "in:2: these words");
}

TEST_CASE("the hint about leading zeros comes only where it fits") {
    const std::string digits = replaced("5" + easy_givens().substr(3), ".", "0");
    CHECK_HAS(outcome(digits), "leading zeros");
    for (const std::string& text : {easy_givens().substr(1), "0" + digits, digits + "1234"}) {
        CHECK_HAS(outcome(text), "in:1: this puzzle has");
        CHECK(outcome(text).find("leading zeros") == std::string::npos);
    }
    CHECK_HAS(outcome("30230000240;2134431234211243"), "has 11 cells");
    CHECK_HAS(outcome(as_rows(std::string(441, '5'), 21)), "samurai");
}

TEST_CASE("a solution that a spreadsheet took for a number is kept, and their total is refused") {
    for (const char* solution :
         {"3412213443211243.0", "3.412.213.443.211.243", "\"3,412,213,443,211,243\"",
          "3 412 213 443 211 243", "３４１２２１３４４３２１１２４３"}) {
        CHECK(grid_text(read_with(std::string("0000200040010003;") + solution).at(0).solution) ==
              "3412213443211243");
    }
    CHECK_HAS(outcome(easy_givens() + "\nTotal," + replaced(easy_givens(), ".", "7")),
              "in:2: this row is a spreadsheet's total");
}

TEST_CASE("candidates without a mark for placed digits need the format named") {
    const std::string text = replaced(as_rows(easy_givens(), 9, " "), ".", "123");
    CHECK_HAS(outcome(text), "--input-format sdx");
    CHECK(outcome(text, {.format = "sdx"}) == easy_givens());
}

}  // namespace gridpress::test
// NOLINTEND(performance-inefficient-string-concatenation)
