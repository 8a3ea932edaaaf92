#include "engine/search.hpp"

#include <set>

#include "engine/variation.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "support/support.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress::test {

TEST_CASE("the search counts all 288 grids of 4x4, and any of them can be drawn") {
    const Rules rules{.geometry = Geometry::standard(4)};
    Budget budget(1'000'000);
    CHECK(search(rules, Board(*rules.geometry, Grid(16)), 1000, budget).count == 288);
    Random random(4);
    std::set<Grid> drawn;
    for (int i = 0; i < 6000; ++i) {
        drawn.insert(random_solution(rules, random));
    }
    CHECK(drawn.size() == 288);
}

TEST_CASE("a search that runs out of budget has proved nothing") {
    const Rules rules{.geometry = Geometry::standard(9)};
    Budget budget(1);
    CHECK(search(rules, Board(*rules.geometry, Grid(81)), 2, budget).status() == Status::Unproven);
}

TEST_CASE("solutions do not repeat their triples from box to box") {
    // A shuffled pattern always does; of all bands, about 1 in 28 does.
    const Rules rules{.geometry = Geometry::standard(9)};
    Random random(9);
    int repeating = 0;
    for (int i = 0; i < 1000; ++i) {
        const Grid grid = random_solution(rules, random);
        const auto triple = [&](int at) { return std::set(&grid[at], &grid[at + 3]); };
        repeating += triple(0) == triple(12) || triple(0) == triple(21) ? 1 : 0;
    }
    CHECK(repeating > 10);
    CHECK(repeating < 150);
}

TEST_CASE("the search and the plain solver agree, on sound puzzles and on damaged ones") {
    const int size = GENERATE(4, 6, 8, 9, 12);
    const Rules rules{.geometry = Geometry::standard(size)};
    Random random(size);
    std::set<Status> seen;
    for (int round = 0; round < 150; ++round) {
        Grid givens = random_solution(rules, random);
        const int keep = random.between(35, 65);
        for (auto& digit : givens) {
            digit = random.below(100) < keep ? digit : 0;
        }
        if (round % 3 == 0) {
            givens[random.below(size * size)] = random.between(1, size);
        }
        Budget budget(1'000'000);
        const Verdict fast = search(rules, Board(*rules.geometry, givens), 2, budget);
        const Verdict slow = plain::solve_digits(plain::sudoku_rules(size), givens);
        REQUIRE(fast.status() == slow.status());
        CHECK((fast.status() != Status::Unique || fast.solutions == slow.solutions));
        seen.insert(fast.status());
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("a family is the same for every variation, and for nothing else") {
    const Freedom freedom = kind_named("classic").traits().freedom;
    Random random(5);
    Strings families;
    for (int index = 0; index < 60; ++index) {
        Puzzle puzzle = dealt("classic", "easy", 9, index);
        // A full grid and one a given short have the least to tell their lines apart by.
        if (index % 10 == 0) {
            puzzle.givens = puzzle.solution;
            puzzle.givens[index] = 0;
        }
        families.push_back(family_of(puzzle, freedom));
        for (int i = 0; i < 10; ++i) {
            CHECK(family_of(varied(puzzle, random_variation(9, freedom, false, random)), freedom) ==
                  families.back());
        }
        const auto blank = std::find(puzzle.givens.begin(), puzzle.givens.end(), 0);
        *blank = puzzle.solution[blank - puzzle.givens.begin()];
        families.push_back(family_of(puzzle, freedom));
    }
    CHECK(all_differ(families));
}

TEST_CASE("the 288 full grids of 4x4 fall into two families") {
    const Rules rules{.geometry = Geometry::standard(4)};
    Random random(1);
    std::set<std::string> families;
    for (int i = 0; i < 2000; ++i) {
        const Grid grid = random_solution(rules, random);
        const Puzzle puzzle{.kind = "classic", .size = 4, .givens = grid, .solution = grid};
        families.insert(family_of(puzzle, kind_named("classic").traits().freedom));
    }
    CHECK(families.size() == 2);
}

TEST_CASE("stored ids and families never change") {
    for (const Puzzle& stored :
         puzzles_in(file_text(source_path("tests/fixtures/puzzles/records.jsonl")))) {
        CHECK(judge(stored, shipped_levels(), Grading::Full).puzzle.family == stored.family);
        CHECK_HAS(file_text(source_path("tests/fixtures/puzzles/records.jsonl")),
                  puzzle_id(stored));
    }
}

}  // namespace gridpress::test
