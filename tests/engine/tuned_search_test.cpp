// The tuned paths must give what the plain ones give.
#include <future>
#include <set>

#include "engine/fleet/fleet_dealer.hpp"
#include "engine/fleet/ship_board.hpp"
#include "engine/ladder.hpp"
#include "engine/nine/nine_search.hpp"
#include "engine/nine/strikable_digits.hpp"
#include "engine/nine/sum_search.hpp"
#include "engine/path_outline.hpp"
#include "engine/search.hpp"
#include "kinds/registry.hpp"
#include "kinds/rules/killer/cage_rules.hpp"
#include "kinds/rules/killer/caging.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// Random cages on a random grid. Some are left out, and sometimes a sum or a given is wrong.
Puzzle rough_killer(Random& random) {
    Puzzle puzzle{.kind = "killer", .size = 9};
    do {
        puzzle.clues.clear();
        puzzle.solution = random_solution({.topology = Topology::standard(9)}, random);
    } while (!add_cages(puzzle, {{1, random.between(3, 7)}, 9, Symmetry::None}, random));
    std::erase_if(puzzle.clues, [&](const Clue& /*cage*/) { return random.below(10) == 0; });
    puzzle.givens = puzzle.solution;
    for (auto& digit : puzzle.givens) {
        digit = random.below(100) < 17 ? digit : 0;
    }
    if (random.below(4) == 0) {
        *puzzle.clues.back().value += random.between(-2, 2);
    }
    if (random.below(8) == 0) {
        puzzle.givens[random.below(81)] = random.between(1, 9);
    }
    return puzzle;
}

/// Whether each row from `row` on can take one of the places, so that no two see each other.
bool has_layout(const Topology& topology, const CellSet& places, int row) {
    return row == 9 ||
           std::ranges::any_of((places & topology.house(row).set).list(), [&](Cell cell) {
               return has_layout(topology, places - topology.peers(cell), row + 1);
           });
}

SolverRules pruning_rules(const Puzzle& puzzle) {
    const auto topology = Topology::standard(9);
    return {.topology = topology, .constraints = cage_pruning(*topology, cages_of(puzzle))};
}

}  // namespace

TEST_CASE("the search with sums counts as the general one does") {
    Random random(45);
    std::set<int> counts;
    for (int round = 0; round < 400; ++round) {
        INFO(round);
        const Puzzle puzzle = rough_killer(random);
        const SolverRules rules = pruning_rules(puzzle);
        Budget budget(10'000'000);
        const Verdict expected = search(rules, Board(*rules.topology, puzzle.givens), 20, budget);
        const auto found = nine::search_with_sums(rules, puzzle.givens, 20, budget);
        REQUIRE(found);
        REQUIRE(!found->cut_short);
        REQUIRE(found->count == expected.count);
        REQUIRE((found->count != 1 || found->solutions == expected.solutions));
        counts.insert(found->count);
    }
    CHECK(counts.contains(0));
    CHECK(counts.contains(1));
    CHECK(counts.size() > 10);
}

TEST_CASE("the search with sums leaves other rules alone, and proves nothing without budget") {
    Random random(1);
    Puzzle puzzle = rough_killer(random);
    Budget budget(1);
    SolverRules rules = pruning_rules(puzzle);
    rules.topology = kind_named("diagonal").topology(puzzle);
    CHECK(!nine::search_with_sums(rules, puzzle.givens, 2, budget));
    const Puzzle thermo = dealt("thermo", "easy");
    CHECK(!nine::search_with_sums(kind_named("thermo").solver_rules(thermo), thermo.givens, 2,
                                  budget));
    puzzle.clues = {{.name = std::string(kCageClue), .cells = {0, 1}, .value = 9}};
    CHECK(nine::search_with_sums(pruning_rules(puzzle), Grid(81), 2, budget)->status() ==
          Status::Unproven);
}

TEST_CASE("removals that are searched together are each judged as if alone") {
    Random random(8);
    std::set<Status> seen;
    for (int index = 0; index < 20; ++index) {
        const Puzzle puzzle = dealt("classic", "hard", 9, index);
        Cells given;
        for (Cell cell = 0; cell < 81; ++cell) {
            given.insert(given.end(), puzzle.givens[cell] == 0 ? 0 : 1, cell);
        }
        std::vector<nine::Removal> removals;
        removals.reserve(given.size());
        for (const Cell cell : given) {
            removals.push_back({cell, random.below(2) == 0 ? cell : random.pick(given)});
        }
        Budget budget(1'000'000);
        const std::vector<Verdict> rivals = nine::search_without(puzzle.givens, removals, budget);
        for (std::size_t i = 0; i < removals.size(); ++i) {
            Grid fewer = puzzle.givens;
            fewer[removals[i].first] = fewer[removals[i].second] = 0;
            const Status alone = nine::search(fewer, 2, budget).status();
            REQUIRE(rivals[i].count == (alone == Status::Unique ? 0 : 1));
            REQUIRE((rivals[i].count == 0 || rivals[i].solutions[0].digits != puzzle.solution));
            seen.insert(alone);
        }
    }
    CHECK(seen.size() == 2);
}

TEST_CASE("an outline has the steps of the path, with its hidden singles merged") {
    const SolverRules rules{.topology = Topology::standard(9)};
    const auto summary = [](const Path& path) {
        std::vector<std::pair<std::string_view, std::vector<Candidate>>> others;
        std::size_t singles = 0;
        for (const Step& step : path.steps) {
            if (step.technique.name == techniques::kHiddenSingle.name) {
                singles += step.placed.size();
            } else {
                others.emplace_back(step.technique.name,
                                    step.placed.empty() ? step.struck : step.placed);
            }
        }
        return std::pair(singles, others);
    };
    for (int index = 0; index < 30; ++index) {
        const Board start(*rules.topology, dealt("classic", "master", 9, index).givens);
        REQUIRE((summary(outline_path(rules, start)) ==
                 summary(solve_with_steps(rules, start, Rung::Chains))));
    }
}

TEST_CASE("a digit with few places is strikable just when one of them fits no layout") {
    const auto topology = Topology::standard(9);
    Random random(3);
    std::set<bool> seen;
    for (int round = 0; round < 300; ++round) {
        // The 5s keep their true places and some more.
        const Grid solution = random_solution({.topology = topology}, random);
        Board board(*topology, Grid(81));
        CellSet fives;
        for (Cell cell = 0; cell < 81; ++cell) {
            if (solution[cell] == 5 || (fives.size() < 21 && random.below(100) < round % 30)) {
                fives.insert(cell);
            } else {
                board.strike(cell, 5);
            }
        }
        const auto fits_a_layout = [&](Cell cell) {
            return has_layout(*topology, fives - topology->peers(cell), 0);
        };
        const bool expected = !std::ranges::all_of(fives.list(), fits_a_layout);
        REQUIRE(nine::strikable_digits(board).contains(5) == expected);
        seen.insert(expected);
    }
    CHECK(seen.size() == 2);
    const Puzzle diagonal = dealt("diagonal", "easy");
    const auto with_diagonals = kind_named("diagonal").topology(diagonal);
    CHECK(nine::strikable_digits(Board(*with_diagonals, diagonal.solution)) ==
          topology->all_digits());
}

TEST_CASE("a ship board lists just the placements that it allows") {
    const int size = GENERATE(6, 9, 12);
    Random random(size);
    for (int round = 0; round < 50; ++round) {
        const Fleet fleet = random_fleet(size, random);
        ShipBoard ship_board(fleet, size);
        for (int marks = random.below(size * size); marks > 0; --marks) {
            const Cell cell = random.below(size * size);
            ship_board.mark(cell, fleet.solution->contains(cell));
        }
        for (int length = 1; length <= size; ++length) {
            std::vector<const ShipPlacement*> expected;
            for (const ShipPlacement& placement : ship_placements(size, length)) {
                if (ship_board.allows(placement)) {
                    expected.push_back(&placement);
                }
            }
            REQUIRE(ship_board.allowed_placements(length) == expected);
        }
    }
}

TEST_CASE("what was found in earlier boards does not change the subsets that are found") {
    const SolverRules rules{.topology = Topology::standard(9)};
    const auto strikes_in = [](const Board& board) {
        std::vector<std::vector<Candidate>> strikes;
        for (const int count : {2, 3, 4}) {
            strikes.push_back(techniques::naked_subset(board, count).value_or(Step()).struck);
            strikes.push_back(techniques::hidden_subset(board, count).value_or(Step()).struck);
        }
        return strikes;
    };
    Random random(46);
    int found = 0;
    for (int round = 0; round < 20; ++round) {
        Grid givens = random_solution(rules, random);
        for (auto& digit : givens) {
            digit = random.below(100) < 35 ? digit : 0;
        }
        Board board(*rules.topology, givens);
        while (const techniques::Found step = easiest_step(rules, board, Rung::Patterns)) {
            techniques::hidden_subset(board, 2, [](const Step& /*step*/) { return false; });
            // A new thread remembers no board.
            const auto afresh = std::async(std::launch::async, strikes_in, board).get();
            REQUIRE(strikes_in(board) == afresh);
            found += afresh[1].empty() ? 0 : 1;
            board.apply(*step);
        }
    }
    CHECK(found > 0);
}

}  // namespace gridpress::test
