#include "engine/search.hpp"

#include <numeric>
#include <set>

#include "engine/nine/nine_search.hpp"
#include "engine/variation.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "support/support.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress::test {

TEST_CASE("the search counts all 288 grids of 4x4, and any of them can be drawn") {
    const SolverRules rules{.topology = Topology::standard(4)};
    Budget budget(1'000'000);
    CHECK(search(rules, Board(*rules.topology, Grid(16)), 1000, budget).count == 288);
    Random random(4);
    std::set<Grid> drawn;
    for (int i = 0; i < 6000; ++i) {
        drawn.insert(random_solution(rules, random));
    }
    CHECK(drawn.size() == 288);
}

TEST_CASE("a search that runs out of budget has proved nothing") {
    const SolverRules rules{.topology = Topology::standard(9)};
    Budget budget(1);
    CHECK(search(rules, Board(*rules.topology, Grid(81)), 2, budget).status() == Status::Unproven);
}

TEST_CASE("solutions do not repeat their triples from box to box") {
    // A shuffled pattern always does; of all bands, about 1 in 28 does.
    const SolverRules rules{.topology = Topology::standard(9)};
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
    const SolverRules rules{.topology = Topology::standard(size)};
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
        const Verdict fast = search(rules, Board(*rules.topology, givens), 2, budget);
        const Verdict slow = plain::solve_digits(plain::sudoku_rules(size), givens);
        REQUIRE(fast.status() == slow.status());
        CHECK((fast.status() != Status::Unique || fast.solutions == slow.solutions));
        seen.insert(fast.status());
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("the tuned 9x9 search counts as the general one does, with any instructions") {
    const SolverRules rules{.topology = Topology::standard(9)};
    Random random(27);
    std::set<int> counts;
    std::vector<Grid> grids;
    std::vector<Status> statuses;
    for (int round = 0; round < 3000; ++round) {
        Grid givens = round % 30 == 0 ? dealt("classic", "master", 9, round).givens
                                      : random_solution(rules, random);
        const int keep = round % 30 == 0 ? 98 : random.between(25, 55);
        for (auto& digit : givens) {
            digit = random.below(100) < keep ? digit : 0;
        }
        if (round % 4 == 1) {
            givens[random.below(81)] = random.between(1, 9);
        }
        INFO(grid_text(givens));
        Budget general(1'000'000);
        Budget best(1'000'000);
        const Verdict expected = search(rules, Board(*rules.topology, givens), 40, general);
        const Verdict found = nine::search(givens, 40, best);
        REQUIRE(found.count == expected.count);
        REQUIRE((found.count != 1 || found.solutions == expected.solutions));
        // The same work too, or a seed would deal other puzzles on another processor.
        for (const nine::Vectors vectors : {nine::Vectors::Baseline, nine::Vectors::Avx2}) {
            Budget lesser(1'000'000);
            REQUIRE(nine::search(givens, 40, lesser, vectors).solutions == found.solutions);
            REQUIRE(lesser.left() == best.left());
        }
        counts.insert(found.count);
        grids.push_back(givens);
        statuses.push_back(expected.status());
    }
    std::vector<const Grid*> together(grids.size());
    std::iota(together.begin(), together.end(), grids.data());
    Budget ample(10'000'000);
    const std::vector<Verdict> verdicts = nine::search_each(together, ample);
    CHECK(std::equal(
        verdicts.begin(), verdicts.end(), statuses.begin(),
        [](const Verdict& verdict, Status status) { return verdict.status() == status; }));
    CHECK(counts.size() > 30);
    Budget small(1);
    CHECK(nine::search(Grid(81), 2, small).status() == Status::Unproven);
}

TEST_CASE("a family is the same for every variation, and for nothing else") {
    const SymmetryGroup symmetries = kind_named("classic").traits().symmetries;
    Random random(5);
    Strings families;
    for (int index = 0; index < 60; ++index) {
        Puzzle puzzle = dealt("classic", "easy", 9, index);
        // A full grid and one a given short have the least to tell their lines apart by.
        if (index % 10 == 0) {
            puzzle.givens = puzzle.solution;
            puzzle.givens[index] = 0;
        }
        families.push_back(family_of(puzzle, symmetries));
        for (int i = 0; i < 10; ++i) {
            CHECK(family_of(varied(puzzle, random_variation(9, symmetries, false, random)),
                            symmetries) == families.back());
        }
        const auto blank = std::find(puzzle.givens.begin(), puzzle.givens.end(), 0);
        *blank = puzzle.solution[blank - puzzle.givens.begin()];
        families.push_back(family_of(puzzle, symmetries));
    }
    CHECK(all_differ(families));
}

TEST_CASE("the 288 full grids of 4x4 fall into two families") {
    const SolverRules rules{.topology = Topology::standard(4)};
    Random random(1);
    std::set<std::string> families;
    for (int i = 0; i < 2000; ++i) {
        const Grid grid = random_solution(rules, random);
        const Puzzle puzzle{.kind = "classic", .size = 4, .givens = grid, .solution = grid};
        families.insert(family_of(puzzle, kind_named("classic").traits().symmetries));
    }
    CHECK(families.size() == 2);
}

TEST_CASE("stored ids and families never change") {
    const std::string records = file_text(source_path("tests/fixtures/puzzles/records.jsonl")) +
                                file_text(source_path("tests/fixtures/variants/variants.jsonl"));
    for (const Puzzle& stored : puzzles_in(records)) {
        CHECK(judge(stored, shipped_levels(), Grading::Full).puzzle.family == stored.family);
        CHECK_HAS(records, puzzle_id(stored));
    }
}

}  // namespace gridpress::test
