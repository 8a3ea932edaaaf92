#include <algorithm>

#include "engine/techniques/techniques.hpp"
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
