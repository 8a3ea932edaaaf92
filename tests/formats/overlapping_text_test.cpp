// Overlapping grids in text and spreadsheets.
#include "formats/extent_text.hpp"
#include "model/named_arrangements.hpp"
#include "support/puzzle_texts.hpp"

// These tests build small files with `+`, which is easiest to read.
// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace gridpress::test {
namespace {

/// A puzzle's rows, with `gap` for each place that is no cell and `between` after each place.
std::string rows_of(const Grid& digits, const Puzzle& puzzle, const std::string& blank,
                    const std::string& gap, const std::string& between = "") {
    const std::string places = extent_text(digits, puzzle);
    std::string text;
    for (std::size_t i = 0; i < places.size(); ++i) {
        text += places[i] == '.' ? blank : places[i] == '#' ? gap : places.substr(i, 1);
        text += (i + 1) % puzzle.extent().columns == 0 ? "\n" : between;
    }
    return text;
}

/// Writes each digit as a spreadsheet does in a column that also has empty cells.
std::string with_decimals(const std::string& rows) {
    std::string text;
    for (const char symbol : rows) {
        text += symbol;
        text += symbol >= '0' && symbol <= '9' ? ".0" : "";
    }
    return text;
}

/// Each of a puzzle's grids as one line.
Strings parts_of(const Grid& digits, const Puzzle& puzzle) {
    Strings parts;
    for (const auto& [top, left] : puzzle.grids) {
        Grid part(81);
        for (Cell cell = 0; cell < 81; ++cell) {
            part[cell] = digits[(top + cell / 9) * puzzle.extent().columns + left + cell % 9];
        }
        parts.push_back(grid_text(part));
    }
    return parts;
}

}  // namespace

TEST_CASE("a samurai is read however its text was saved") {
    const Puzzle puzzle = dealt("samurai", "easy");
    const auto rows = [&](const char* blank, const char* gap, const char* between = "") {
        return rows_of(puzzle.givens, puzzle, blank, gap, between);
    };
    for (const std::string& text :
         {rows("0", "."), rows(".", "#"), rows(".", " "), rows(".", ""), rows(".", " ", " "),
          rows("-", " "), rows("0", "0"), rows("", "", ","), rows("", "", "\t"),
          with_decimals(rows("", "", ",")), with_decimals(rows("0", "", ";")),
          replaced(rows("", "", ";"), "\n", ";\n"), replaced(rows("0", "."), "\n", "\r\n"),
          replaced(rows(".", "#"), "\n", ""), replaced(rows("0", ""), "\n", ""),
          "Samurai 12\n\n" + rows(".", " ") + "\n", "Samurai Sudoku, hard\n" + rows("0", ".")}) {
        INFO(text);
        const std::vector<Puzzle> read = puzzles_in(text);
        REQUIRE(read.size() == 1);
        CHECK(puzzle_id(read.front()) == puzzle_id(puzzle));
    }
    const std::string solved = rows_of(puzzle.solution, puzzle, ".", " ");
    const std::vector<Puzzle> two = puzzles_in(rows(".", " ") + "\n" + solved + rows(".", " "));
    REQUIRE(two.size() == 2);
    CHECK(two.front().solution == puzzle.solution);

    const Puzzle twodoku = dealt("twodoku", "easy");
    CHECK(puzzle_id(puzzles_in(rows_of(twodoku.givens, twodoku, ".", " ")).at(0)) ==
          puzzle_id(twodoku));
}

TEST_CASE("a damaged samurai is refused with its cause") {
    const Puzzle puzzle = dealt("samurai", "easy");
    const std::string rows = rows_of(puzzle.givens, puzzle, "0", ".");
    const auto cause = [](const std::string& text) { return refusal([&] { puzzles_in(text); }); };
    CHECK_HAS(cause(rows.substr(0, std::size_t{22} * 20)), "stops after 20 of its 21 rows");
    CHECK_HAS(cause(rows.substr(1)), "do not fit row 1");
    CHECK_HAS(cause(rows_of(puzzle.givens, puzzle, "0", "5")), "do not fit row 1");
    for (const char* title : {"Killer samurai\n", "Samurai X\n", "# diagonal SAMURAI\n"}) {
        CHECK_HAS(cause(title + rows), "tell of a rule");
        CHECK_HAS(cause(title + rows), replaced(title, "\n", ""));
    }
    CHECK_HAS(cause(replaced(record_text(puzzle), "#", "1")), "where there is no cell");
    CHECK_HAS(cause(replaced(record_text(puzzle), "[12,12]", "[12,13]")), "whole boxes");
}

TEST_CASE("a samurai that was saved as five grids is put together") {
    const Puzzle puzzle = dealt("samurai", "easy");
    const Strings parts = parts_of(puzzle.givens, puzzle);
    const std::string lines = joined(parts, "\n") + "\n";
    std::string middle_last = "Samurai 12\n";
    for (const std::size_t part : {0, 1, 4, 3, 2}) {
        middle_last += "\n" + as_rows(parts[part], 9, " ");
    }
    for (const std::string& text : {lines, middle_last}) {
        INFO(text);
        CHECK(ids_of(read_with(text)) == ids_of({puzzle}));
        CHECK(ids_of(read_with(text, {.format = "overlapping"})) == ids_of({puzzle}));
        CHECK(read_with(text, {.as_classic = true}).size() == 5);
    }
    CHECK(outcome(lines, {.format = "lines"}) == joined(parts, " "));

    const Puzzle other = dealt("samurai", "easy", 9, 1);
    const std::vector<Puzzle> two =
        read_with(lines + joined(parts_of(puzzle.solution, puzzle), "\n") + "\n" +
                  joined(parts_of(other.givens, other), "\n"));
    REQUIRE(ids_of(two) == ids_of({puzzle, other}));
    CHECK(two.front().solution == puzzle.solution);
    CHECK_HAS(outcome(lines + parts[0]), "in:6: the samurai that starts here has only 1 of");
}

TEST_CASE("five grids that do not make one samurai are never guessed at") {
    Strings classics;
    for (int index = 0; index < 5; ++index) {
        classics.push_back(easy_givens(9, index));
    }
    const std::string list = joined(classics, "\n");
    CHECK(outcome(list) == joined(classics, " "));
    CHECK_HAS(outcome("Samurai\n" + list), "in:2: the five grids that start here");
    CHECK_HAS(outcome("Samurai\n" + list), "differ in the corner boxes");
    CHECK(outcome("Samurai\n" + list, {.ignore_remarks = true}) == joined(classics, " "));

    // With its shared boxes empty, only a name shows that this is a samurai.
    Puzzle puzzle = dealt("samurai", "easy");
    const std::vector<int> grids_there = grids_over_cells(puzzle.grids, 9);
    for (std::size_t cell = 0; cell < grids_there.size(); ++cell) {
        puzzle.givens[cell] = grids_there[cell] > 1 ? 0 : puzzle.givens[cell];
    }
    const std::string bare = joined(parts_of(puzzle.givens, puzzle), "\n");
    CHECK(read_with(bare).size() == 5);
    Folder folder;
    const std::string unnamed = folder.put("bare.txt", bare);
    CHECK_HAS(run({"check", unnamed}).err, "may be those of one samurai");
    CHECK_HAS(run({"vary", unnamed, "--count", "1"}).err, "may be those of one samurai");
    CHECK(run({"convert", folder.put("samurai.txt", list)}).code == 0);
    const Run named = run({"convert", folder.put("Samurai-12.txt", bare)});
    CHECK(ids_of(puzzles_in(named.out)) == ids_of({puzzle}));
    CHECK(ids_of(read_with(bare, {.format = "overlapping"})) == ids_of({puzzle}));

    // With every corner box empty, the grids fit in any order.
    std::string cornerless = "Samurai\n";
    for (const char digit : {'1', '2', '3', '4', '5'}) {
        cornerless += std::string(40, '.') + digit + std::string(40, '.') + "\n";
    }
    CHECK_HAS(outcome(cornerless), "do not show where each grid lies");
}

}  // namespace gridpress::test
// NOLINTEND(performance-inefficient-string-concatenation)
