// A prize puzzle's solution is printed once, when it is due, whatever is done to the series.
#include <fmt/format.h>

#include "publish/proof/chain.hpp"
#include "support/built_files.hpp"
#include "support/desk.hpp"
#include "support/edited_pdf.hpp"

namespace gridpress::test {
namespace {

/// Saturdays from 4 January 2031, each with a prize puzzle and an ordinary one.
std::string series(const std::string& more = "", const std::string& prize = "solution: 2 weeks") {
    return fmt::format(
        "product: daily\nseed: 4\nfirst: 2031-01-04\nfrom: 2031-01-04\nto: 2031-02-01\n"
        "width: 8cm\nweek:\n  sat:\n  - {{size: 6, level: easy, title: Big One, prize: {{{}}}}}\n"
        "  - {{size: 4, level: easy}}\n{}\n",
        prize, more);
}

/// The grids of one role in the folder's panels, whichever build wrote them.
std::vector<ManifestGrid> prize_grids(const Folder& folder, Role role) {
    const Manifest manifest = manifest_of(folder);
    std::vector<ManifestGrid> grids = manifest.grids;
    grids.insert(grids.end(), manifest.earlier_grids.begin(), manifest.earlier_grids.end());
    std::erase_if(grids, [&](const ManifestGrid& grid) {
        return grid.role != role || grid.file == "proof.pdf" || grid.solution_due.empty();
    });
    std::ranges::sort(grids, {}, [](const ManifestGrid& grid) { return grid.date + grid.solves; });
    return grids;
}

/// "04>18" for each prize solution: the day of its puzzle and the day on which it is printed.
/// Each must be that of the puzzle in the folder, with the same cells shaded.
std::string prize_solutions(const Folder& folder) {
    Strings found;
    for (const ManifestGrid& answer : prize_grids(folder, Role::Answer)) {
        found.push_back(answer.solves.substr(8) + ">" + answer.date.substr(8));
        for (const ManifestGrid& puzzle : prize_grids(folder, Role::Puzzle)) {
            CHECK((puzzle.date == answer.solves) == (puzzle.puzzle == answer.puzzle));
            CHECK((puzzle.date != answer.solves || puzzle.prize_cells == answer.prize_cells));
        }
    }
    CHECK(run({"preflight", folder / "out"}).code == 0);
    return joined(found, " ");
}

Strings range(const std::string& from, const std::string& to) {
    return {"--from", "2031-" + from, "--to", "2031-" + to};
}

}  // namespace

TEST_CASE("a prize puzzle says how to enter, and is solved only when due") {
    const std::string answers = GENERATE("previous", "same", "none");
    Folder folder;
    folder.build(series("answers: " + answers,
                        "solution: 2 weeks, closes: 5 days, entry: 'Text WIN {number} to us.'"));
    CHECK(prize_solutions(folder) == "04>18 11>25 18>01");
    const std::string text = folder.text_of("out/2031-01-04.pdf");
    CHECK_HAS(text, "Big One");
    CHECK_HAS(text, "Text WIN 1A to us. Entries close on 9 January.");
    CHECK_HAS(text, "on or after 18 January");

    const ManifestGrid first = prize_grids(folder, Role::Puzzle).front();
    for (const ManifestGrid& grid : manifest_of(folder).grids) {
        CHECK((grid.role == Role::Puzzle || grid.puzzle != first.puzzle ||
               grid.date == "2031-01-18"));
    }
    const Puzzle puzzle = puzzles_in(run({"show", folder / "out.yaml", "1A"}).out).at(0);
    Strings digits;
    for (const Cell cell : first.prize_cells) {
        CHECK(puzzle.givens.at(cell) == 0);
        digits.push_back(std::to_string(puzzle.solution.at(cell)));
    }
    CHECK(digits.size() == 3);
    CHECK_HAS(split(folder.read("out/prizes.csv"), '\n').at(1),
              "," + joined(digits, " ") + ",2031-01-18");
}

TEST_CASE("a prize's solution follows skips, replacements and changes") {
    Folder folder;
    folder.build(series());
    SECTION("the paper that was to carry it is skipped") {
        const Run result =
            folder.build(series("skip: [2031-01-18]"), "out", range("01-18", "01-18"));
        CHECK(prize_solutions(folder) == "04>25 11>25");
        CHECK_HAS(result.err + result.out, "send again: " + folder / "out/2031-02-01.pdf");
    }
    SECTION("a paper is put in before it") {
        folder.build(series("special: {2031-01-26: {size: 4, level: easy}}", "solution: 15 days"));
        CHECK(prize_solutions(folder) == "04>25 11>26");
    }
    SECTION("it is replaced, and another range is built") {
        const std::string before = prize_grids(folder, Role::Puzzle).at(1).puzzle;
        REQUIRE(run({"replace", folder / "out.yaml", "2A"}).code == 0);
        folder.build(series(), "out", range("01-04", "01-04"));
        CHECK(prize_grids(folder, Role::Puzzle).at(1).puzzle != before);
        CHECK(prize_solutions(folder) == "04>18 11>25 18>01");
        CHECK(manifest_of(folder).send_again == Strings{"2031-01-11.pdf", "2031-01-25.pdf"});
    }
    SECTION("the prizes end, and those on record are still solved") {
        folder.build(series("changes: {2031-01-18: {week: {sat: {size: 4, level: easy}}}}"), "out",
                     range("01-18", "02-01"));
        CHECK(prize_solutions(folder) == "04>18 11>25");
        CHECK_HAS(folder.read("out/prizes.csv"), "2031-01-11,2A,");
    }
    SECTION("the catalogue is lost") {
        std::filesystem::remove(folder / "catalogue.db");
        folder.build(series("", "solution: 1 week"), "out", range("02-08", "02-08"));
        CHECK(prize_solutions(folder) == "04>18 11>25 18>01 25>08");
    }
}

TEST_CASE("a lock holds a prize's terms and its solution") {
    Folder folder;
    folder.build(series());
    REQUIRE(run({"lock", folder / "out.yaml", "--to", "2031-01-18"}).code == 0);
    const auto before = contents_of(folder / "out");
    for (const char* prize : {"solution: 1 week", "solution: 2 weeks, cells: 2"}) {
        const Run result = folder.try_build(series("", prize));
        CHECK(result.code == 2);
        CHECK_HAS(result.err, "is locked");
    }
    CHECK(contents_of(folder / "out") == before);
    folder.build(series("", "solution: 2 weeks, entry: Mended words."));
    CHECK(prize_solutions(folder) == "04>18 11>25 18>01");
}

TEST_CASE("a range that is built early solves the prize puzzles that are built later") {
    const std::string answers = GENERATE("previous", "same");
    const std::string job = series("answers: " + answers, "solution: 3 weeks");
    Folder folder;
    const Run early = folder.build(job, "out", range("02-01", "02-01"));
    CHECK_HAS(early.err, "prize puzzles in papers that have not been built: 2031-01-11");
    CHECK(prize_solutions(folder) == "11>01");
    CHECK_HAS(prize_grids(folder, Role::Answer).at(0).label, "No. 2A");
    const std::string sent = folder.read("out/2031-02-01.pdf");
    folder.build(job, "out", range("01-04", "01-25"));
    CHECK(prize_solutions(folder) == "04>25 11>01");
    CHECK(folder.read("out/2031-02-01.pdf") == sent);
}

TEST_CASE("an edition that joins late solves only its own prizes") {
    Folder folder;
    folder.build(series("editions: {late: {first: 2031-01-18, number: 1}}"));
    Strings labels;
    for (const ManifestGrid& grid : read_manifest(folder / "out/late/manifest.json").grids) {
        if (grid.role == Role::Answer && !grid.solution_due.empty() && grid.file != "proof.pdf") {
            labels.push_back(grid.label);
        }
    }
    CHECK(labels == Strings{"No. 1A Big One Solution for 18 January"});
}

TEST_CASE("the web edition has a prize puzzle only once its solution is printed") {
    Folder folder;
    const auto is_online = [&] {
        const std::string id = prize_grids(folder, Role::Puzzle).front().puzzle;
        return shell("grep -rq " + id + " " + folder / "out/web").code == 0;
    };
    CHECK_HAS(folder.build(series("formats: [pdf, html]")).err, "left out of the web edition");
    CHECK_FALSE(is_online());
    CHECK(folder.has("out/web/2031-01-04-b.html"));
    folder.build(series("web: {until: 2031-01-17}"));
    CHECK_FALSE(is_online());
    folder.build(series("web: {until: 2031-01-18}"), "out", range("02-01", "02-01"));
    CHECK(is_online());
    CHECK(folder.has("out/web/2031-01-04.html"));
    CHECK_FALSE(folder.has("out/web/2031-01-11.html"));
    folder.build(series("web: {until: 2031-01-18}\nskip: [2031-01-18]"), "out",
                 range("01-18", "01-18"));
    CHECK_FALSE(is_online());
}

TEST_CASE("preflight knows when a prize's solution is due, and that its cells are shaded") {
    Folder folder;
    folder.build(series());
    const auto fault_if = [&](const std::function<void(ManifestGrid&)>& change) {
        Manifest manifest = manifest_of(folder);
        change(*std::ranges::find_if(manifest.grids, [](const ManifestGrid& grid) {
            return grid.role == Role::Answer && !grid.solution_due.empty();
        }));
        const std::vector<ChainFault> faults = chain_faults(manifest);
        return faults.empty() ? "" : faults.front().cause;
    };
    const auto move_to = [](const std::string& date) {
        return [date](ManifestGrid& grid) {
            grid.date = date;
            grid.file = date + ".pdf";
        };
    };
    CHECK(fault_if([](ManifestGrid&) {}).empty());
    CHECK_HAS(fault_if(move_to("2031-01-11")), "gives away the prize puzzle of 2031-01-04");
    CHECK_HAS(fault_if(move_to("2031-01-25")), "lacks the solution of the prize puzzle");
    CHECK_HAS(fault_if([](ManifestGrid& grid) { grid.puzzle = "other"; }), "not that of the prize");

    EditedPdf pdf;
    pdf.open(folder / "out/2031-01-04.pdf");
    pdf.edit(1, R"(0\.8\d* g)", "1 g");
    pdf.save();
    CHECK_HAS(run({"preflight", folder / "out"}).err, "is not shaded");
}

TEST_CASE("a prize that cannot work is refused") {
    const auto [puzzle, cause] = GENERATE(table<std::string, std::string>(
        {{"prize: yes", "must say when its solution is printed"},
         {"prize: {solution: 14}", "is not a length of time"},
         {"prize: {solution: 60 weeks}", "1 to 366 days"},
         {"prize: {solution: 1 week, closes: 7 days}", "would still be open"},
         {"prize: {solution: 1 week, entry: '{date}'}", "what {date} stands for"},
         {"kind: diagonal, size: 6, prize: {solution: 1 week}", "already have a meaning"},
         {"size: 4, prize: {solution: 1 week, cells: 5}", "ask for fewer `cells`"}}));
    Folder folder;
    const Run result = folder.try_build(
        "product: daily\nfrom: 2031-01-04\nto: 2031-01-04\nwidth: 8cm\nweek: {sat: {level: easy, " +
        puzzle + "}}\n");
    CHECK(result.code == 2);
    CHECK_HAS(result.err, cause);
}

TEST_CASE("a samurai can be a prize puzzle") {
    Folder folder;
    folder.build(
        "product: daily\nseed: 1\nfirst: 2031-01-06\nfrom: 2031-01-06\nto: 2031-01-06\n"
        "width: 18cm\nweek:\n  mon: {kind: samurai, level: easy, prize: {solution: 7 days}}\n");
    const Cells cells = manifest_of(folder).grids.at(0).prize_cells;
    REQUIRE(cells.size() == 3);
    CHECK(std::ranges::max(cells) >= kMaxCells);
}

}  // namespace gridpress::test
