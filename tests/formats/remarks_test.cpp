// Words beside a puzzle stop the read if they name a rule, and only then.
#include "support/puzzle_texts.hpp"

// These tests build small files with `+`, which is easiest to read.
// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace gridpress::test {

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
          "Easy\n" + one + "\nKiller\n" + two, one + " #Hard\n" + two + " #Killer",
          one + " X-Wing\n" + two + " Skyscraper",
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

}  // namespace gridpress::test
// NOLINTEND(performance-inefficient-string-concatenation)
