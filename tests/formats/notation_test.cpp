// Each way of writing a puzzle gives the right one, or a refusal with its line and true cause.
#include "formats/lz_string.hpp"
#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "formats/writer.hpp"
#include "support/support.hpp"

// These tests build small files with `+`, which is easiest to read.
// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace gridpress::test {
namespace {

std::vector<Puzzle> read_with(const std::string& text, const ReadOptions& options = {}) {
    TextFile file("in", text, Legacy::Windows1252);
    std::vector<Puzzle> puzzles;
    read_puzzles(
        file, [&](const Puzzle& puzzle, const SourceLocation&) { puzzles.push_back(puzzle); },
        options);
    return puzzles;
}

/// The givens of every puzzle in the text, or else the message.
std::string outcome(const std::string& text, const ReadOptions& options = {}) {
    Strings givens;
    const std::string message = refusal([&] {
        for (const Puzzle& puzzle : read_with(text, options)) {
            givens.push_back(grid_text(puzzle.givens));
        }
    });
    return message.empty() ? joined(givens, " ") : message;
}

std::string easy_givens(int size = 9, int index = 0) {
    return grid_text(dealt("classic", "easy", size, index).givens);
}

std::string as_rows(const std::string& cells, std::size_t size, const std::string& between = "") {
    std::string text;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        text += cells[cell] + (cell % size == size - 1 ? "\n" : between);
    }
    return text;
}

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

std::string fpuzzles_json(const Puzzle& puzzle) {
    return lz_unpack(split(PuzzleWriter("f-puzzles").add(puzzle), '=').at(1));
}

/// An f-puzzles document or an ipuz with more fields.
std::string with_fields(std::string document, const std::string& fields) {
    return document.insert(1, fields + ",");
}

std::string with_rules(const Puzzle& puzzle, const std::string& words) {
    return with_fields(fpuzzles_json(puzzle), R"("metadata":{"rules":")" + words + "\"}");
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

TEST_CASE("a variant named in a comment, a title or a description is refused") {
    const std::string cells = easy_givens();
    for (const std::string& text :
         {"# Anti-king sudoku\n" + cells, cells + " // thermo", "Arrow\n" + cells,
          "Miracle sudoku\n" + cells,
          "<opensudoku><name>Hyper sudoku</name><game data='" + cells + "'/></opensudoku>"}) {
        INFO(text);
        CHECK(outcome(text).find("tell of a rule") != std::string::npos);
        CHECK(outcome(text, {.ignore_remarks = true}) == cells);
    }
    CHECK(outcome("Level: Killer\n" + cells) == cells);
}

TEST_CASE("a rule that a tag or a column gives is not dropped") {
    const std::string one = easy_givens();
    const std::string two = easy_givens(9, 1);
    for (const std::string& text :
         {one + " classic\n" + two + " diagonal", one + ",easy\n" + two + ",easy,killer",
          one + "\n" + two + " 2.3 ada irregular", "p,diagonal\n" + one + ",no\n" + two + ",yes",
          "p;isAntiKnight\n" + one + ";0\n" + two + ";1", "p,cages\n" + one + ",[]\n" + two + ",A",
          "p,Variante\n" + one + ",klassisch\n" + two + ",X"}) {
        INFO(text);
        const auto lines = static_cast<int>(split(text, '\n').size());
        CHECK_HAS(outcome(text), "in:" + std::to_string(lines) + ": ");
        CHECK_HAS(outcome(text), "a rule that a classic sudoku does not have");
        CHECK(outcome(text, {.ignore_remarks = true}) == one + " " + two);
    }
}

TEST_CASE("the name of each kind is known in each language") {
    const std::string cells = easy_givens();
    int names = 0;
    for (const char* language : {"en", "de", "es", "fr", "it", "pl"}) {
        const std::string wording =
            file_text(source_path(std::string("templates/wording/") + language + ".yaml"));
        for (const std::string& line : split(wording.substr(wording.find("\nkind:\n") + 7), '\n')) {
            if (!line.starts_with(' ')) {
                break;
            }
            INFO(line);
            const std::string name = line.substr(line.find(": ") + 2);
            const std::string expected = line.starts_with("  classic:") ? cells : "tell of a rule";
            CHECK_HAS(outcome(name + "\n" + cells), expected);
            CHECK_HAS(outcome(cells + "," + name), expected);
            ++names;
        }
    }
    CHECK(names >= 84);
}

TEST_CASE("a kind's name in another sense is no rule") {
    const std::string one = easy_givens();
    const std::string two = easy_givens(9, 1);
    for (const std::string& text :
         {"puzzle,level\n" + one + ",Killer\n" + two + ",Killer", one + ",Easy\n" + two + ",Killer",
          one + " #Hard\n" + two + " #Killer", one + " X-Wing\n" + two + " Skyscraper",
          one + ",Jigsaw Media Ltd\n" + two + ",Sandwich Weekly News"}) {
        INFO(text);
        CHECK(outcome(text) == one + " " + two);
    }
    for (const std::string& line :
         Strings{"© Jigsaw Media Ltd", "Sandwich Weekly News", "# this one is a real killer",
                 "# 81 cells a line, dots are empty cells", "# symmetric about both diagonals",
                 "# Sudoku X-Wing practice", "# from https://example.org/killer/12", "#L Killer",
                 "# not a diagonal sudoku", "# hard even with extra digits",
                 "# " + two + " diagonal", "# ratings greater than 7", "# twelve consecutive days",
                 "# Skyscraper", "# the digits are printed in grey", "# an odd sudoku"}) {
        INFO(line);
        CHECK(outcome(line + "\n" + one) == one);
    }
    CHECK_HAS(outcome("# Grey cells must be even\n" + one), "tell of a rule");
    CHECK_HAS(outcome("Ada's Killer 12\n" + one), "tell of a rule");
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

TEST_CASE("titles, dates, counts and a solver's log are passed over") {
    const std::string grid = as_rows(easy_givens(), 9);
    for (const char* title : {"9 9", "No. 12", "1.2.2027", "Exported 2026-12-01 12:30:00",
                              "数独 初級", "www.example.org", "Source: https://example.org/list",
                              "Naked Single: r1c2=3", "Number of Givens: 25",
                              "Every row, column and 3x3 box must contain the digits 1 to 9."}) {
        INFO(title);
        CHECK(outcome(title + ("\n" + grid) + title) == easy_givens());
    }
    CHECK(outcome("puzzle,symmetry\n" + easy_givens() + ",diagonal") == easy_givens());
    CHECK(outcome("#1 " + easy_givens() + "\n# " + easy_givens(9, 1)) == easy_givens());
}

TEST_CASE("a link is read, or refused for what it lacks") {
    const std::string line = easy_givens() + "\n";
    const std::string digits = replaced(easy_givens(), ".", "0");
    CHECK(outcome("https://example.org/#" + digits) == easy_givens());
    CHECK(outcome(easy_givens() + ",https://example.org/12") == easy_givens());
    CHECK(outcome("http://pzv.jp/p.html?sudoku/4/4/1k2j3j") == "1.....2....3....");
    CHECK_HAS(outcome(line + "https://sudokupad.app/abc"), "in:2: this short link does not hold");
    CHECK_HAS(outcome("https://example.org/sudokux?bd=" + digits), "`sudokux`");
    CHECK_HAS(outcome("https://puzz.link/p?nurikabe/4/4/v"), "`nurikabe`, not a sudoku");
    CHECK_HAS(outcome("https://puzz.link/p?sudoku/v:/4/4/1k2j3j"), "mark for a variant");
    CHECK_HAS(outcome("https://puzz.link/p?sudoku/4/4/1k2j"), "cut short");
    const Puzzle killer = dealt("killer", "easy");
    const std::string package = lz_pack(fpuzzles_json(killer));
    for (const char* site :
         {"https://sudokupad.app/fpuz", "https://sudokupad.app/?puzzleid=fpuzzles"}) {
        CHECK(ids_of(read_with(site + replaced(package, "/", "%2F"))) == ids_of({killer}));
    }
    CHECK_HAS(outcome(package + " https://example.org/" + digits), "two puzzles");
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

TEST_CASE("rules in words must say only what the clues do") {
    const std::initializer_list<std::tuple<const char*, const char*, bool>> cases{
        {"classic", "Normal sudoku rules apply. Have fun!", true},
        {"classic", "Digits a knight's move apart differ.", false},
        {"classic", "Digits cannot appear in the same place in any box.", false},
        {"classic", "Gleiche Ziffern berühren sich nie.", false},
        {"classic", "対角線も同様", false},
        {"killer", "Cages show their sums. Digits cannot repeat within a cage.", true},
        {"killer", "Digits may repeat within a cage.", false},
        {"killer", "Cages show their products.", false},
        {"thermo", "Digits increase from the bulb (not necessarily consecutively).", true},
        {"thermo", "Digits increase by 1 from the bulb.", false},
        {"arrow", "Digits may repeat along an arrow.", true},
        {"arrow", "Digits may not repeat along an arrow.", false},
        {"sandwich", "Clues give the sum of the digits between the 2 and the 8.", false}};
    for (const auto& [kind, words, is_known] : cases) {
        INFO(words);
        const Puzzle puzzle = dealt(kind, "easy");
        const std::string document = with_rules(puzzle, words);
        CHECK_HAS(outcome(document), is_known ? grid_text(puzzle.givens) : "a rule in words");
        CHECK(ids_of(read_with(document, {.ignore_remarks = true})) == ids_of({puzzle}));
    }
}

TEST_CASE("shading, metadata and drawn text may be rules") {
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string plain = fpuzzles_json(puzzle);
    std::string shaded = plain;
    shaded.replace(shaded.find("{}"), 2, R"({"c":"#A8A8A8"})");
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {shaded, "has shading"},
        {with_fields(plain, R"("metadata":{"norowcol":true})"), "`norowcol`"},
        {with_fields(plain, R"("cage":[{"value":"rules: Odd digits never touch"}])"), "in words"},
        {with_fields(plain, R"("text":[{"cells":["R0C1"],"value":"3"}])"), "`text`"}};
    for (const auto& [document, cause] : cases) {
        CHECK_HAS(outcome(document), cause);
        CHECK(ids_of(read_with(document, {.as_classic = true})) == ids_of({puzzle}));
    }
    CHECK(read_with(with_fields(plain, R"("metadata":{"antiking":true})")).at(0).kind ==
          "anti-king");
}

TEST_CASE("a skyscraper's link draws its clues as text, and is read back from that alone") {
    const Puzzle puzzle = dealt("skyscraper", "easy");
    const std::string document = fpuzzles_json(puzzle);
    CHECK_HAS(document, R"("ruleset":"Place the digits 1 to 9)");
    const std::size_t start = document.find(R"("skyscraper":)");
    const std::string text_alone =
        document.substr(0, start) + document.substr(document.find(R"("text":)", start));
    CHECK(ids_of(read_with(text_alone)) == ids_of({puzzle}));
}

TEST_CASE("an ipuz's zones and signs are refused, and its charset is obeyed") {
    const std::string start = R"({"kind":["http://ipuz.org/sudoku#1"],"puzzle":[[)";
    const std::string rest = R"(,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,"3"]]})";
    CHECK_HAS(outcome(with_fields(start + "1" + rest, R"("zones":[{"rect":[1,1,2,2]}])")),
              "`zones`");
    CHECK_HAS(outcome(start + R"({"style":{"lessthan":"R"}})" + rest), "sign `lessthan` in r1c1");
    CHECK_HAS(outcome(start + R"({"style":{"highlight":true}})" + rest), "may be a clue");
    for (const std::string field : {"intro", "notes", "explanation"}) {
        const std::string remark = "\"" + field + R"(":"Both diagonals hold each digit once")";
        CHECK_HAS(outcome(with_fields(start + "1" + rest, remark)), "tell of a rule");
    }
    CHECK(outcome(with_fields(start + "1" + rest, R"("explanation":"Start at the top")")) ==
          "1..............3");
    CHECK(outcome(with_fields(start + R"("0")" + rest, R"("charset":"0123")")) ==
          "1..............4");
}

TEST_CASE("JSON of no known shape is refused at its own line") {
    CHECK_HAS(outcome(R"({"board":[1,2]})"), "no known format: it starts with `board`");
    CHECK_HAS(outcome(R"({"size":4,"grid":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})"),
              "no known format");
    CHECK_HAS(outcome("[\n" + record_text(dealt("classic", "easy")) + ",\n\n{\"a\":1}]"), "in:4: ");
}

}  // namespace gridpress::test
// NOLINTEND(performance-inefficient-string-concatenation)
