#include <map>
#include <set>

#include "formats/manifest.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kSheet = "product: worksheet\nseed: 3\ncatalogue: none\n";

}  // namespace

TEST_CASE("no two pupils share a puzzle, all are equally hard, and each key matches its sheet") {
    Folder folder;
    std::string names;
    for (int i = 0; i < 30; ++i) {
        names += "Pupil " + std::string(1 + i / 26, static_cast<char>('A' + i % 26)) + "\n";
    }
    folder.put("class.csv", "Name\n" + names);
    folder.build(std::string(kSheet) +
                 "pupils: class.csv\n"
                 "sections: [{size: 6, level: easy}, {kind: sandwich, size: 6, level: easy}]\n");
    std::map<std::string, Strings> sheets;
    std::map<std::string, Strings> keys;
    std::string key_order;
    for (const ManifestGrid& grid : read_manifest(folder / "out/manifest.json").grids) {
        if (grid.role != Role::Example) {
            (grid.role == Role::Puzzle ? sheets : keys)[grid.pupil].push_back(grid.puzzle);
        }
        if (grid.role == Role::Answer && grid.label == "1") {
            key_order += grid.pupil + "\n";
        }
    }
    CHECK(sheets.size() == 30);
    CHECK(sheets == keys);
    CHECK(key_order == names);
    const std::vector<Puzzle> puzzles = folder.printed();
    REQUIRE(puzzles.size() == 60);
    Strings solutions;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        solutions.push_back(puzzles[i].kind + grid_text(puzzles[i].solution));
        CHECK(puzzles[i].grade->effort == Approx(puzzles[i % 2].grade->effort).epsilon(0.1));
    }
    CHECK(all_differ(solutions));
}

TEST_CASE("one line makes a class set") {
    Folder folder;
    const Run result = run({"worksheet", "--pupils", "28", "--size", "6", "--level", "easy",
                            "--page", "letter", "-o", folder / "out"});
    REQUIRE(result.code == 0);
    const std::string facts = replaced(shell("pdfinfo " + folder / "out/sheets.pdf").out, " ", "");
    CHECK_HAS(facts, "Pages:28");
    CHECK_HAS(facts, "(letter)");
    CHECK(folder.has("out/key.pdf"));
}

TEST_CASE("names are only ever text, and two of one name get two sheets") {
    Folder folder;
    folder.build(std::string(kSheet) + "pupils: [Ada, Ada, '=1+1 <i>../x', " +
                 std::string(90, 'W') +
                 "]\n"
                 "sections: [{size: 4, level: starter}]\n");
    CHECK(folder.printed().size() == 4);
    CHECK_HAS(folder.text_of("out/sheets.pdf", 2), "Ada");
    CHECK_HAS(folder.text_of("out/sheets.pdf", 3), "=1+1 <i>../x");
}

TEST_CASE("groups get their own level, which the sheet does not reveal") {
    Folder folder;
    folder.build(std::string(kSheet) +
                 "pupils: [Ada, Ben, Cyd]\nsame_sheet: yes\nsections: [{size: 6, level: medium}]\n"
                 "groups: [{pupils: [Ben], level: gentle}]\n");
    const std::vector<Puzzle> puzzles = folder.printed();
    REQUIRE(puzzles.size() == 2);
    CHECK(puzzles[0].level == "medium");
    CHECK(puzzles[1].level == "gentle");
    CHECK(folder.text_of("out/sheets.pdf").find("Gentle") == std::string::npos);
}

TEST_CASE("symbols and aids") {
    const auto [lines, shown] = GENERATE(table<std::string, std::string>(
        {{"symbols: PLANET\nsections: [{size: 6, level: gentle}]", "P, L, A, N, E and T"},
         {"symbols: letters\nsections: [{size: 4, level: easy, count: 6}]", "A, B, C and D"},
         {"symbols: [cat, dog, hen, pig]\nsections: [{size: 4, level: easy}]",
          "cat, dog, hen and pig"},
         {"symbols: shapes\ntiles: yes\nsections: [{size: 4, level: starter}]",
          "Cut out the tiles"},
         {"sums_table: yes\nsections: [{kind: sandwich, size: 6}]",
          "Possible sums 0 2–5 5–9 9–12 14"},
         {"pencil_marks: yes\nbooklet: yes\nsections: [{level: easy, count: 3}]", "How to play"}}));
    Folder folder;
    folder.build(kSheet + lines + "\npupils: 2\n");
    CHECK_HAS(folder.text_of("out/sheets.pdf"), shown);
}

}  // namespace gridpress::test
