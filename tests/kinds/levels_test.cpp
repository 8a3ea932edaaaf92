#include "engine/digger.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "kinds/rules/sandwich/sandwich_sum.hpp"
#include "publish/sources.hpp"
#include "support/generated.hpp"
#include "support/support.hpp"

namespace gridpress::test {

TEST_CASE("the shipped levels are the promised ones") {
    const auto row = [](const char* kind) {
        Strings cells;
        for (const Recipe& level : shipped_levels().of(kind, 9)) {
            const Range<int> rungs{static_cast<int>(level.rungs.least),
                                   static_cast<int>(level.rungs.most)};
            cells.push_back(
                range_text(level.givens) + " r" + range_text(rungs) +
                (level.sums ? " s" + std::to_string(*level.sums) : "") +
                (level.reveals ? " " + std::string(fleet_rung_name(level.fleet_rungs.least)) : ""));
        }
        return joined(cells, ", ");
    };
    CHECK(row("classic") == "59-65 r1, 47-53 r1, 36-40 r1, 29-33 r2, 25-30 r3, 22-28 r4, 22-28 r5");
    CHECK(row("sandwich") == "30-34 r1-2 s18, 27 r1-2 s18, 21 r3 s12, 17 r4-5 s8");
    CHECK(row("battleship") == "38 r1 counts, 30 r2 lines, 27 r3 fleet, 22-25 r4 fleet");
    CHECK(shipped_levels().find("battleship", 9, "expert").reveals->most == 4);
}

TEST_CASE("the table of sums and gaps") {
    Strings ranges;
    Strings with_one_filling;
    std::vector<int> fixing_the_gap;
    for (int length = 0; length <= 7; ++length) {
        std::vector<int> sums;
        Strings single;
        for (int sum = 0; sum <= 45; ++sum) {
            const std::size_t ways = sandwich_fillings(9, sum, length).size();
            if (ways > 0) {
                sums.push_back(sum);
            }
            if (ways == 1) {
                single.push_back(std::to_string(sum));
            }
        }
        ranges.push_back(range_text({sums.front(), sums.back()}));
        with_one_filling.push_back(single.size() == sums.size() ? "all" : joined(single, " "));
    }
    for (int sum = 0; sum <= 45; ++sum) {
        int gaps = 0;
        for (int length = 0; length <= 7; ++length) {
            gaps += sandwich_fillings(9, sum, length).empty() ? 0 : 1;
        }
        CHECK((gaps == 0) == (sum == 1 || sum == 34 || sum > 35));
        if (gaps == 1) {
            fixing_the_gap.push_back(sum);
        }
    }
    CHECK(ranges == Strings{"0", "2-8", "5-15", "9-21", "14-26", "20-30", "27-33", "35"});
    CHECK(with_one_filling == Strings{"all", "all", "5 6 14 15", "9 10 20 21", "14 15 25 26",
                                      "20 21 29 30", "all", "all"});
    CHECK(fixing_the_gap == std::vector{0, 2, 3, 4, 31, 32, 33, 35});
}

TEST_CASE("a sum of 35 puts the 1 and the 9 at the ends") {
    const auto topology = Topology::standard(9);
    Board board(*topology, Grid(81));
    enforce(board, SandwichSum({HouseType::Row, 0}, 35, 9));
    CHECK(board.candidates(0) == (DigitSet::of(1) | DigitSet::of(9)));
    CHECK(board.candidates(4) == DigitSet::range(2, 8));
}

TEST_CASE("each symmetry holds") {
    for (const char* name : {"half-turn", "mirror", "diagonal"}) {
        for (const Puzzle& puzzle : generated(4, {"--level", "hard", "--symmetry", name})) {
            for (Cell cell = 0; cell < 81; ++cell) {
                const Cell other = partner(cell, 9, parse_symmetry(name));
                REQUIRE((puzzle.givens[cell] == 0) == (puzzle.givens[other] == 0));
            }
        }
    }
}

TEST_CASE("givens and sums override a level") {
    for (const Puzzle& puzzle :
         generated(4, {"--kind", "sandwich", "--givens", "5", "--sums", "18"})) {
        CHECK(filled_count(puzzle.givens) == 5);
        CHECK(puzzle.values_shown("sum") == 18);
        CHECK_FALSE(puzzle.grade->needs.beyond());
        CHECK(refusal([&] { confirm(puzzle); }).empty());
    }
}

TEST_CASE("a house level can require a technique") {
    Folder folder;
    const std::string file =
        folder.put("house.yaml", "classic:\n  wings: {like: expert, technique: x-wing}\n");
    for (const Puzzle& puzzle : generated(4, {"--levels", file, "--level", "wings"})) {
        CHECK(puzzle.level == "wings");
        CHECK(puzzle.grade->steps.contains("x-wing"));
    }
}

TEST_CASE("a recipe that cannot be met ends, and says what to relax") {
    const auto [words, hint] = GENERATE(table<Strings, std::string>(
        {{{"--givens", "16"}, "ask for 17 to 80"},
         {{"--size", "4", "--level", "expert"}, "choose from: starter, gentle, easy"},
         {{"--size", "6", "--givens", "15"}, "an even number"},
         {{"--level", "easy", "--givens", "17"}, "allow more givens"},
         {{"--level", "master", "--givens", "70"}, "allow fewer givens"},
         {{"--kind", "sandwich", "--sums", "19"}, "ask for 1 to 18"}}));
    Strings command{"generate", "--seed", "1"};
    command.insert(command.end(), words.begin(), words.end());
    const Run result = run(command);
    CHECK(result.code == 2);
    CHECK(result.out.empty());
    CHECK_HAS(result.err, hint);
}

TEST_CASE("rating and effort rise with the level") {
    double last_rating = 0;
    double last_effort = 0;
    for (const Recipe& level : shipped_levels().of("classic", 9)) {
        double rating = 0;
        double effort = 0;
        for (int index = 0; index < 20; ++index) {
            const Grade grade = dealt("classic", level.level, 9, index).grade.value();
            rating += grade.rating;
            effort += grade.effort;
        }
        CHECK(rating > std::exchange(last_rating, rating - 1e-9));
        CHECK(effort > std::exchange(last_effort, effort - 1e-9));
    }
}

TEST_CASE("a puzzle that the ladder cannot finish is beyond, and rated above all others") {
    Recipe recipe = shipped_levels().find("classic", 9, "master");
    recipe.rungs = {Rung::Beyond, Rung::Beyond};
    Random random(1);
    Budget budget(10'000'000);
    std::optional<Puzzle> puzzle;
    while (!puzzle && !budget.exhausted()) {
        puzzle = kind_named("classic").attempt(recipe, random, budget);
    }
    const Puzzle judged = judge(puzzle.value(), shipped_levels(), Grading::Full).puzzle;
    CHECK(judged.level == "beyond");
    CHECK(judged.grade->rating == 9.0);
}

TEST_CASE("the verifier refuses a puzzle that has lost a given, or has a wrong solution") {
    Puzzle puzzle = dealt("classic", "master");
    std::swap(puzzle.solution[0], puzzle.solution[1]);
    CHECK_HAS(refusal([&] { confirm(puzzle); }), "the stored solution is wrong in r1c1 r1c2");
    std::fill_n(puzzle.givens.begin(), 27, 0);
    CHECK_HAS(refusal([&] { confirm(puzzle); }), "solutions; two differ in");
}

TEST_CASE("the audit shows what switching rungs off does") {
    const Run result = run({"audit", "--kind", "battleship", "--count", "6", "--seed", "1"});
    const Strings rows = split(replaced(result.out, " ", ""), '\n');
    CHECK_HAS(rows.at(0), "|rung1|rung2|rung3|rung4|rung5|");
    CHECK_HAS(rows.at(3), "|0%|100%|100%|100%|100%|");
    CHECK_HAS(rows.at(5), "|0%|0%|0%|100%|100%|");
}

TEST_CASE("a house level called gentle takes nothing from our level of that name") {
    Folder folder;
    const Levels levels = levels_with(
        folder.put("own.yaml", "classic: {gentle: {givens: 45}, other: {givens: 45}}\n"));
    const Recipe gentle = levels.find("classic", 9, "gentle");
    const Recipe other = levels.find("classic", 9, "other");
    CHECK(replaced(gentle.key(), "gentle", "other") == other.key());
    CHECK(gentle.effort == other.effort);
    CHECK(filled_count(dealt("classic", "gentle").givens) >= 47);
}

}  // namespace gridpress::test
