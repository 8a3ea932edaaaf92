#include <algorithm>

#include "engine/techniques/techniques.hpp"
#include "formats/extent_text.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "model/named_arrangements.hpp"
#include "publish/sentences.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

Puzzle overlapping(const std::string& kind, const std::string& level, const char* grids = nullptr) {
    Recipe recipe = shipped_levels().find(kind, 9, level);
    if (grids != nullptr) {
        move_grids(recipe, parse_arrangement(grids));
    }
    return deal(recipe, shipped_levels(), 5, 0);
}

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

std::string kinds_refusal(const std::string& kind) {
    return refusal([&] { kind_named(kind); });
}

}  // namespace

TEST_CASE("a gattai is dealt in any arrangement, with its level true") {
    const char* grids = GENERATE("0,0 0,6", "0,0 6,6 12,0 18,6", "0,3 3,12 6,6 9,0 12,9",
                                 "0,0 0,3 3,6", "0,0 0,12 0,24 6,6 6,18 12,0 12,12 12,24");
    const auto [level, rung] =
        GENERATE(std::pair("easy", Rung::HiddenSingles), std::pair("hard", Rung::Subsets));
    const Puzzle puzzle = overlapping("gattai", level, grids);
    INFO(record_text(puzzle));
    CHECK(arrangement_text(puzzle.grids) == grids);
    CHECK(puzzle.grade->needs.digits == rung);
    CHECK(refusal([&] { confirm(puzzle); }).empty());
    CHECK(judge(parse_record(record_text(puzzle), {}), shipped_levels(), Grading::Full).puzzle ==
          puzzle);
}

TEST_CASE("the search and the verifier agree on overlapping puzzles that are not sound") {
    const Puzzle sound = overlapping("samurai", "medium");
    const Kind& kind = kind_named("samurai");
    Random random(4);
    std::map<Status, int> seen;
    for (int round = 0; round < 40; ++round) {
        Puzzle puzzle = sound;
        for (int change = 0; change < 12; ++change) {
            puzzle.givens[random.below(441)] = 0;
        }
        if (const Cell cell = random.below(441); round % 2 == 0 && sound.solution[cell] != 0) {
            puzzle.givens[cell] = random.between(1, 9);
        }
        Budget budget(1'000'000);
        const Status status = kind.solve(puzzle, 2, budget).status();
        CHECK(status == kind.verify(puzzle).status());
        ++seen[status];
    }
    CHECK(seen[Status::None] > 0);
    CHECK(seen[Status::Multiple] > 0);
}

TEST_CASE("a samurai's family is kept when rows that only one grid has change places") {
    const Puzzle puzzle = overlapping("samurai", "easy");
    Puzzle reordered = puzzle;
    for (Grid* digits : {&reordered.givens, &reordered.solution}) {
        std::swap_ranges(digits->begin(), digits->begin() + 9, digits->begin() + 21);
    }
    const Kind& kind = kind_named("samurai");
    CHECK(puzzle_id(reordered) != puzzle_id(puzzle));
    CHECK(kind.family(reordered) == puzzle.family);

    const auto blank = std::ranges::find(reordered.givens, 0) - reordered.givens.begin();
    reordered.givens[blank] = reordered.solution[blank];
    CHECK(kind.family(reordered) != puzzle.family);
}

TEST_CASE("a step among overlapping grids names its grid, and counts rows within it") {
    const Puzzle puzzle = overlapping("samurai", "easy");
    const Step step{.technique = techniques::kNakedSingle,
                    .cells = {440},
                    .digits = DigitSet::of(3),
                    .placed = {{440, 3}},
                    .grid = 5};
    const std::string text = sentence_for(step, puzzle, Wording("en"));
    CHECK_HAS(text, "In the bottom-right grid:");
    CHECK_HAS(text, "r9c9");
}

TEST_CASE("a samurai is read however its text was saved") {
    const Puzzle puzzle = overlapping("samurai", "easy");
    const auto rows = [&](const char* blank, const char* gap, const char* between = "") {
        return rows_of(puzzle.givens, puzzle, blank, gap, between);
    };
    for (const std::string& text :
         {rows("0", "."), rows(".", "#"), rows(".", " "), rows(".", ""), rows(".", " ", " "),
          rows("-", " "), rows("0", "0"), rows("", "", ","), rows("", "", "\t"),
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

    const Puzzle twodoku = overlapping("twodoku", "easy");
    CHECK(puzzle_id(puzzles_in(rows_of(twodoku.givens, twodoku, ".", " ")).at(0)) ==
          puzzle_id(twodoku));
}

TEST_CASE("a damaged samurai is refused with its cause") {
    const Puzzle puzzle = overlapping("samurai", "easy");
    const std::string rows = rows_of(puzzle.givens, puzzle, "0", ".");
    const auto cause = [](const std::string& text) { return refusal([&] { puzzles_in(text); }); };
    CHECK_HAS(cause(rows.substr(0, std::size_t{22} * 20)), "stops after 20 of its 21 rows");
    CHECK_HAS(cause(rows.substr(1)), "do not fit row 1");
    CHECK_HAS(cause(rows_of(puzzle.givens, puzzle, "0", "5")), "do not fit row 1");
    for (const char* title : {"Killer samurai\n", "Samurai X\n", "# diagonal SAMURAI\n"}) {
        CHECK_HAS(cause(title + rows), "tell of a rule");
    }
    CHECK_HAS(cause(replaced(record_text(puzzle), "#", "1")), "where there is no cell");
    CHECK_HAS(cause(replaced(record_text(puzzle), "[12,12]", "[12,13]")), "whole boxes");
}

TEST_CASE("grids that make no puzzle, and rules that need one grid, are refused at once") {
    const auto cause = [](const char* grids) { return refusal([&] { parse_arrangement(grids); }); };
    CHECK_HAS(cause("0,0"), "from 2 to 25 grids");
    CHECK_HAS(cause("0,0 9,9"), "no shared box");
    CHECK_HAS(cause("0,0 6,6 6,6"), "two grids lie at [6, 6]");
    CHECK_HAS(cause("3,3 6,6"), "empty rows or columns");
    CHECK_HAS(cause("0,0 6"), "not a list of rows and columns");
    CHECK_HAS(kinds_refusal("killer+samurai"), "killer needs a single grid");
    CHECK_HAS(kinds_refusal("samurai+twodoku"), "each say where the grids lie");
    CHECK_HAS(run({"generate", "--kind", "samurai", "--grids", "0,0 6,6"}).err, "always lie at");
    CHECK_HAS(run({"generate", "--grids", "0,0 6,6"}).err, "have a single grid");
}

}  // namespace gridpress::test
