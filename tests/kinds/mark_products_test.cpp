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

TEST_CASE("the short rules of battleship+sandwich do not claim every number for each rule") {
    const Puzzle puzzle{.kind = "battleship+sandwich", .size = 9};
    for (const std::string& language : kLanguages.names()) {
        const Wording wording(language);
        for (const char* voice : {"short", "child", "screen"}) {
            const std::string rules = rules_for(puzzle, voice, wording, {});
            CHECK(rules.find(wording.say("short.sandwich", {{"last", "9"}})) == std::string::npos);
            CHECK(rules.find('{') == std::string::npos);
        }
    }
    CHECK_HAS(rules_for(puzzle, "short", Wording("en"), {}), "question marks");
    CHECK(rules_for(puzzle, "screen", Wording("en"), {}).find("question") == std::string::npos);

    Folder folder;
    Wording own("en");
    own.override_with(Yaml::load(folder.put("own.yaml", "short.sandwich: Add the filling.")));
    CHECK_HAS(rules_for(puzzle, "short", own, {}), "Add the filling.");
}

TEST_CASE("a job can give a joined kind a title, with its rules in any order") {
    Folder folder;
    Wording wording("en");
    wording.override_with(Yaml::load(folder.put("own.yaml", "kind.thermo+killer: Hot Killer")));
    CHECK(kind_title({.kind = "killer+thermo", .size = 9}, wording) == "Hot Killer");
    const Yaml misspelt = Yaml::load(folder.put("bad.yaml", "kind.killer+termo: Hot Killer"));
    CHECK_HAS(refusal([&] { wording.override_with(misspelt); }), "unknown phrase");
}

TEST_CASE("a page with one answer is headed in the singular") {
    Folder folder;
    folder.build(
        "product: book\nseed: 5\ncatalogue: none\npage: letter\n"
        "sections: [{level: easy, count: 1}]");
    CHECK_HAS(folder.text_of("out/interior.pdf"), "Answer 1");
}

}  // namespace gridpress::test
