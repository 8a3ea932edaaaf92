// Every kind in every product, and the read-back of every sort of clue.
#include <fmt/format.h>

#include "formats/manifest.hpp"
#include "formats/record.hpp"
#include "kinds/registry.hpp"
#include "publish/proof/expected_paths.hpp"
#include "publish/proof/proofreading.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// What the proofreader says of a printed puzzle when its record is changed.
std::string faults_after(const std::string& kind, const std::function<void(Puzzle&)>& change) {
    Folder folder;
    folder.build(
        "product: worksheet\nseed: 1\ncatalogue: none\nrules: no\nsections: [{level: easy, kind: " +
        kind + "}]");
    Puzzle puzzle = folder.printed().at(0);
    change(puzzle);
    const ManifestGrid grid = read_manifest(folder / "out/manifest.json").grids.at(0);
    Strings faults;
    read_printed(folder / "out/sheets.pdf", [&](const PrintedFile&, const PrintedPage& page) {
        faults = proofread(page, grid, puzzle);
    });
    return joined(faults, "\n");
}

}  // namespace

TEST_CASE("every kind has a place in books, dailies and worksheets, at every size") {
    for (const Recipe& level : shipped_levels().all()) {
        if (level.level != "easy") {
            continue;
        }
        Folder folder;
        const std::string what =
            fmt::format("{{kind: {}, size: {}, level: easy, count: 1}}", level.kind, level.size);
        const std::string start = "seed: 1\ncatalogue: none\nproduct: ";
        folder.build(
            fmt::format("{}book\ncover: yes\nparts: {{hints: yes}}\nsections: [{}]", start, what));
        folder.build(
            fmt::format("{}worksheet\npupils: 2\npencil_marks: yes\nsections: [{}]", start, what));
        folder.build(fmt::format(
            "{}daily\nprinter: newsprint\nwidth: 85mm\nfrom: 2027-01-04\nto: 2027-01-04\n"
            "answers: {{upside_down: yes}}\nweek: {{mon: {}}}",
            start, what));
        CHECK(folder.printed().size() == 2);
    }
}

TEST_CASE("a drawing that stands for a digit is not taken for the ship that it lies on") {
    Folder folder;
    folder.build(
        "product: book\nseed: 1\ncatalogue: none\nsections: [{kind: battleship, level: easy, "
        "count: 12, symbols: shapes}]");
    CHECK(folder.printed().size() == 12);
}

TEST_CASE("the proofreader sees any clue that differs from its record") {
    const auto lose_last_clue = [](Puzzle& puzzle) { puzzle.clues.pop_back(); };
    CHECK_HAS(faults_after("killer", [](Puzzle& puzzle) { ++*puzzle.clues[0].value; }),
              "the small number in r1c1 reads");
    CHECK_HAS(faults_after("killer", [](Puzzle& puzzle) { puzzle.clues[0].cells.resize(1); }),
              "the `cage` clue at r1c1 is not");
    CHECK_HAS(
        faults_after("thermo", [](Puzzle& puzzle) { std::ranges::reverse(puzzle.clues[0].cells); }),
        "the `thermo` clue at");
    CHECK_HAS(faults_after("thermo", [](Puzzle& puzzle) { puzzle.clues[0].cells.pop_back(); }),
              "that the record does not have");
    CHECK_HAS(faults_after("arrow", [](Puzzle& puzzle) { puzzle.clues[0].cells.pop_back(); }),
              "the `arrow` clue at");
    for (const char* kind : {"killer", "thermo", "arrow", "kropki"}) {
        CHECK_HAS(faults_after(kind, lose_last_clue), "that the record does not have");
    }
    CHECK_HAS(faults_after("kropki", [](Puzzle& puzzle) { puzzle.clues.back().name = "black"; }),
              "the `black` clue at");
    CHECK_HAS(faults_after("kropki", [](Puzzle& puzzle) { puzzle.clues.front().name = "white"; }),
              "that the record does not have");
    CHECK_HAS(faults_after("skyscraper", [](Puzzle& puzzle) { puzzle.clues.back().value = 9; }),
              "the view of column 9 reads");
    CHECK_HAS(faults_after("battleship",
                           [](Puzzle& puzzle) {
                               puzzle.fleet->revealed[puzzle.fleet->revealed_cells().first()] =
                                   Reveal::Unknown;
                           }),
              "that the record does not have");
    CHECK_HAS(faults_after("diagonal",
                           [](Puzzle& puzzle) {
                               puzzle.kind = "thermo";
                               puzzle.clues = {{"thermo", {1, 2}}};
                           }),
              "the `thermo` clue at r1c2");
    CHECK_HAS(faults_after("jigsaw", [](Puzzle& puzzle) { puzzle.regions = box_regions(9); }),
              "the heavy lines");
    CHECK_HAS(faults_after("classic", [](Puzzle& puzzle) { puzzle.kind = "diagonal"; }),
              "not shaded");
    CHECK_HAS(faults_after("battleship-linked",
                           [](Puzzle& puzzle) {
                               std::swap(puzzle.fleet->digits[0][0], puzzle.fleet->digits[0][1]);
                           }),
              "its fleet list reads");
    CHECK_HAS(faults_after("fleet",
                           [](Puzzle& puzzle) {
                               Reveal& first =
                                   puzzle.fleet->revealed[puzzle.fleet->revealed_cells().first()];
                               first = first == Reveal::TopEnd ? Reveal::BottomEnd : Reveal::TopEnd;
                           }),
              "does not reveal `");
}

TEST_CASE("a clue that its rule fails to draw in full is noticed, by the record") {
    for (const Recipe& level : shipped_levels().all()) {
        if (level.level != "easy" || level.size != 9) {
            continue;
        }
        const Puzzle puzzle = dealt(level.kind, level.level);
        Figure figure = kind_named(level.kind).figure(puzzle, Role::Puzzle);
        INFO(level.kind);
        CHECK(unmarked_clues(puzzle, figure).empty());
        if (!figure.clues.empty()) {
            const Clues lost{figure.clues.front().clue, figure.clues.back().clue};
            figure.clues.front().marks.clear();
            figure.clues.pop_back();
            CHECK(unmarked_clues(puzzle, figure) == lost);
        }
    }
}

}  // namespace gridpress::test
