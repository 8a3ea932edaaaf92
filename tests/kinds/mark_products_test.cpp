// Rules that mark cells and edges, alone and joined, as they are printed and read back.
#include "config/resources.hpp"
#include "publish/sentences.hpp"
#include "support/support.hpp"

namespace gridpress::test {

TEST_CASE("a joined kind's title says the word for sudoku once") {
    const Puzzle puzzle{.kind = "killer+thermo", .size = 9};
    CHECK(kind_title(puzzle, Wording("en")) == "Killer + Thermo Sudoku");
    CHECK(kind_title(puzzle, Wording("de")) == "Killer + Thermo-Sudoku");
    CHECK(kind_title(puzzle, Wording("pl")) == "Sudoku killer + z termometrami");
    CHECK(kind_title({.kind = "thermo+windoku", .size = 9}, Wording("en")) ==
          "Thermo Sudoku + Windoku");
}

TEST_CASE("the rules of battleship+sandwich say which numbers are which, in every language") {
    for (const std::string& language : kLanguages.names()) {
        const Wording wording(language);
        for (const char* voice : {"rules", "short", "child"}) {
            CHECK_HAS(rules_for({.kind = "battleship+sandwich", .size = 9}, voice, wording, {}),
                      wording.say("together.battleship+sandwich"));
        }
    }
}

TEST_CASE("a book of every sort of mark passes preflight") {
    Folder folder;
    const Run built = folder.build(R"(
product: book
seed: 1
catalogue: none
printer: kdp
page: letter
sections:
  - kind: [killer+odd-even, consecutive+arrow, greater-than+xv, renban+whispers, diagonal+windoku,
           anti-king+little-killer, battleship+thermo, kropki+jigsaw]
    level: easy
    count: 8
    layout: one-up
)");
    CHECK_HAS(built.out + built.err, "proofread and passed");
    CHECK(folder.printed().size() == 8);
}

TEST_CASE("a daily and a worksheet print joined rules with both rules' words") {
    Folder folder;
    folder.build(
        "product: daily\nseed: 1\ncatalogue: none\nfrom: 2027-01-04\nto: 2027-01-04\nwidth: 9cm\n"
        "week: {mon: {kind: anti-knight+kropki, level: easy}}",
        "daily");
    CHECK_HAS(folder.text_of("daily/2027-01-04.pdf"), "Not every possible dot");
    CHECK_HAS(folder.text_of("daily/2027-01-04.pdf"), "knight");
    folder.build(
        "product: worksheet\nseed: 1\ncatalogue: none\npupils: 1\n"
        "sections: [{kind: odd-even+xv, size: 6, level: easy, count: 1}]",
        "class");
    CHECK_HAS(folder.text_of("class/sheets.pdf"), "Grey circles are odd");
    CHECK_HAS(folder.text_of("class/sheets.pdf"), "add up to 10");
}

}  // namespace gridpress::test
