// Every kind in every product, and the read-back of every sort of clue.
#include <fmt/format.h>

#include "formats/manifest.hpp"
#include "formats/record.hpp"
#include "kinds/registry.hpp"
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

TEST_CASE("the proofreader sees any clue that differs from its record") {
    CHECK_HAS(faults_after("killer", [](Puzzle& puzzle) { ++puzzle.cages[0].sum; }),
              "the cage sum in r1c1 reads");
    CHECK_HAS(faults_after("killer",
                           [](Puzzle& puzzle) {
                               std::swap(puzzle.cages[0].cells.back(),
                                         puzzle.cages[9].cells.back());
                           }),
              "outline");
    CHECK_HAS(faults_after("thermo",
                           [](Puzzle& puzzle) {
                               std::swap(puzzle.thermos[0].front(), puzzle.thermos[0].back());
                           }),
              "its thermos are not");
    CHECK_HAS(faults_after("arrow", [](Puzzle& puzzle) { puzzle.arrows[0].pop_back(); }),
              "its arrows are not");
    CHECK_HAS(faults_after("skyscraper", [](Puzzle& puzzle) { puzzle.views->far.columns[2] = 9; }),
              "of column 3 reads");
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
              "reveals `");
}

}  // namespace gridpress::test
