#include <set>

#include <fmt/format.h>

#include "support/built_files.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

std::string class_of(const std::string& pupils, const std::string& more = "") {
    return fmt::format(
        "product: worksheet\nseed: 3\npupils: {}\nsections: [{{size: 6, level: easy, count: "
        "2}}]\n{}\n",
        pupils, more);
}

std::map<std::string, Strings> sheets_in(const Folder& folder, const std::string& name = "out") {
    auto sheets = grids_in(folder / name, "sheets.pdf", Role::Puzzle);
    CHECK(grids_in(folder / name, "key.pdf", Role::Answer) == sheets);
    return sheets;
}

}  // namespace

TEST_CASE("a sheet belongs to its pupil, wherever they stand in the list") {
    const std::string more = GENERATE("", "catalogue: none", "same_sheet: yes");
    Folder folder;
    const auto sheets = [&] { return grids_in(folder / "out", "sheets.pdf", Role::Puzzle); };
    folder.build(class_of("[Birch, Cedar, Elm]", more));
    const auto before = sheets();
    folder.build(class_of("[Alder, Elm, Cedar]", more));
    folder.build(class_of("[Alder, Birch, Cedar, Damson, Elm]", more));
    for (const auto& [pupil, puzzles] : before) {
        CHECK(sheets().at(pupil) == puzzles);
    }
    CHECK(folder.printed().size() == (more.starts_with("same") ? 2 : 10));
}

TEST_CASE("the list's own numbers tell namesakes apart") {
    Folder folder;
    const auto first_puzzles = [&](const std::string& rows) {
        folder.put("class.csv", "No.,Name\n" + rows);
        folder.build(class_of("class.csv"));
        return grids_in(folder / "out", "sheets.pdf", Role::Puzzle).at("Ash Elm");
    };
    const Strings both = first_puzzles("11,Ash Elm\n12,Ash Elm\n13,Oak Fir\n");
    CHECK_HAS(folder.try_build(class_of("class.csv"), "out", {"--only", "Ash Elm"}).err,
              "11 or 12");
    CHECK(first_puzzles("12,Ash Elm\n13,Oak Fir\n") == Strings(both.begin() + 2, both.end()));
}

TEST_CASE("one sheet is printed again, and the class's files stay") {
    Folder folder;
    folder.build(class_of("[Alder, Birch]"));
    const Strings puzzles = sheets_in(folder).at("Birch");
    const std::string key = folder.read("out/key.pdf");
    folder.build(class_of("[Alder, Birch]"), "out", {"--only", "birch"});
    CHECK(ids_of(folder.printed()) == puzzles);
    CHECK(folder.read("out/key.pdf") == key);
    CHECK(run({"preflight", folder / "out"}).code == 0);
    CHECK_HAS(folder.try_build(class_of("[Alder, Birch]"), "out", {"--only", "Brich"}).err,
              "choose from: Alder, Birch");
    CHECK_HAS(
        folder
            .try_build(class_of("[Alder, Birch]", "groups: [{pupils: [Birch], level: gentle}]"),
                       "out", {"--only", "Birch"})
            .err,
        "has changed");
}

TEST_CASE("a pupil who joins late gets the whole term in one file") {
    Folder folder;
    const std::string weeks = "weeks: 3\ndate: 2031-01-10\n";
    const std::string more = GENERATE("", "same_sheet: yes", "editions: {a4: {}}");
    const std::string out = more.starts_with("editions") ? "out/a4" : "out";
    CAPTURE(more);
    folder.build(class_of("[Alder, Birch]", weeks + more));
    const std::string term = class_of("[Alder, Birch, Cedar]", weeks + more);
    const std::string report = folder.build(term, "out", {"--only", "Cedar"}).err;

    Strings weekly;
    for (const char* week : {"/week-01", "/week-02", "/week-03"}) {
        for (const ManifestGrid& grid : grids_as(folder, Role::Puzzle, out + week)) {
            weekly.push_back(grid.puzzle);
        }
    }
    REQUIRE(weekly.size() == 6);
    const std::string whole = out + "/whole-term";
    const std::string sheets = grids_as(folder, Role::Puzzle, whole).at(0).file;
    const std::string key = grids_as(folder, Role::Answer, whole).at(0).file;
    CHECK(grids_in(folder / whole, sheets, Role::Puzzle).at("Cedar") == weekly);
    CHECK(grids_in(folder / whole, key, Role::Answer).at("Cedar") == weekly);
    CHECK(page_count(folder / (whole + "/" + sheets)) == 3);
    CHECK_HAS(folder.text_of(whole + "/" + sheets, 3), "24 January");
    CHECK_HAS(report, whole + "/" + sheets);
    CHECK_HAS(report, whole + "/" + key);
    CHECK(run({"preflight", folder / "out"}).code == 0);

    folder.build(term, "out", {"--only", "Alder"});
    CHECK(folder.has(whole + "/" + sheets));
    folder.build(term);
    CHECK_FALSE(folder.has(whole));
    CHECK_FALSE(folder.has("out/set-aside"));
}

TEST_CASE("a key is set aside when the new one would not answer a sheet that was handed out") {
    Folder folder;
    folder.build(class_of("[Alder, Birch]"));
    folder.build(class_of("[Alder, Birch, Cedar]"));
    CHECK_FALSE(folder.has("out/set-aside"));
    const std::string key = folder.read("out/key.pdf");
    const Run moved = folder.build(
        class_of("[Alder, Birch, Cedar]", "groups: [{pupils: [Birch], level: gentle}]"));
    CHECK_HAS(moved.err, "sheets have changed: Birch\n");
    CHECK(folder.read("out/set-aside/1/key.pdf") == key);
}

TEST_CASE("locked sheets cannot change, but pupils may come and go") {
    Folder folder;
    folder.build(class_of("[Alder, Birch]"));
    const Strings puzzles = sheets_in(folder).at("Birch");
    REQUIRE(run({"lock", folder / "out.yaml"}).code == 0);
    folder.build(class_of("[Cedar, Alder]"));
    CHECK(ids_of(puzzles_in(run({"show", folder / "out.yaml", "Birch"}).out)) == puzzles);
    for (const std::string& job :
         {class_of("[Alder, Birch]", "groups: [{pupils: [Birch], level: gentle}]"),
          class_of("[Alder, Birch]", "same_sheet: yes"),
          replaced(class_of("[Alder]"), "count: 2", "count: 3"),
          replaced(class_of("[Alder]"), "seed: 3", "seed: 4")}) {
        CHECK_HAS(folder.try_build(job).err, "locked");
    }
}

TEST_CASE("other symbols make another sheet, as the new key would not answer the old one") {
    Folder folder;
    folder.build(class_of("[Alder]", "symbols: PLANET"));
    const std::string key = folder.read("out/key.pdf");
    CHECK_HAS(folder.try_build(class_of("[Alder]", "symbols: PLATEN")).err, "set aside");
    CHECK(folder.read("out/key.pdf") != key);
    REQUIRE(run({"lock", folder / "out.yaml"}).code == 0);
    CHECK_HAS(folder.try_build(class_of("[Alder]", "symbols: PLANET")).err, "locked");
    CHECK(folder.try_build(class_of("[Alder]", "symbols: PLATEN")).code == 0);
}

TEST_CASE("a term has no repeat, and a longer one keeps its first weeks") {
    Folder folder;
    folder.build(class_of("[Alder, Birch, Cedar]", "weeks: 2"));
    const auto second = sheets_in(folder, "out/week-02");
    folder.build(class_of("[Alder, Birch, Cedar]", "weeks: 4"));
    CHECK(sheets_in(folder, "out/week-02") == second);
    std::set<std::string> ids;
    std::set<std::string> families;
    for (int week = 1; week <= 4; ++week) {
        for (const Puzzle& puzzle : folder.printed(fmt::format("out/week-{:02}", week))) {
            ids.insert(puzzle_id(puzzle));
            families.insert(puzzle.family);
        }
    }
    CHECK(ids.size() == 24);
    CHECK(families.size() == 8);
    CHECK_HAS(run({"preflight", folder / "out"}).out, "8 PDFs");
}

TEST_CASE("the one-line command sets the earlier sheets and key aside") {
    Folder folder;
    const Strings words{"worksheet", "--pupils", "3", "--size", "6", "-o", folder / "out"};
    REQUIRE(run(words).code == 0);
    const auto first = contents_of(folder / "out");
    CHECK_HAS(run(words).err, "set aside in " + folder / "out/set-aside/1");
    CHECK(contents_of(folder / "out/set-aside/1") == first);
    CHECK_HAS(run(words).err, "set-aside/2");
    CHECK(run({"preflight", folder / "out/set-aside/1"}).code == 0);
}

}  // namespace gridpress::test
