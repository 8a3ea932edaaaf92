// The deductions of each variant, on clues drawn by hand, and both solvers on damaged puzzles.
#include "engine/ladder.hpp"
#include "engine/linear_sum.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "kinds/rules/battleship_linked/linked_solver.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// The candidates of the first cells, after all the clues' techniques of this name.
std::string after(Puzzle puzzle, std::string_view technique, const Cells& cells) {
    puzzle.size = 9;
    puzzle.givens.resize(81);
    const SolverRules rules = kind_named(puzzle.kind).solver_rules(puzzle);
    Board board(*rules.topology, puzzle.givens);
    for (const auto& constraint : rules.constraints) {
        if (constraint->technique().name == technique) {
            enforce(board, *constraint);
        }
    }
    Strings parts;
    for (const Cell cell : cells) {
        std::string& digits = parts.emplace_back();
        for (const Digit digit : board.candidates(cell)) {
            digits += digit_symbol(digit);
        }
    }
    return joined(parts, " ");
}

}  // namespace

TEST_CASE("a thermo leaves room above and below") {
    CHECK(after({.kind = "thermo", .clues = {{"thermo", {0, 1, 2, 3, 4, 5, 6}}}}, "thermo-order",
                {0, 3, 6}) == "123 456 789");
}

TEST_CASE("an arrow's digits repeat only where they do not see each other") {
    CHECK(after({.kind = "arrow", .clues = {{"arrow", {0, 1, 2, 3}}}}, "arrow-all-ways", {0, 1}) ==
          "6789 123456");
    CHECK(after({.kind = "arrow", .clues = {{"arrow", {1, 2, 12}}}}, "arrow-all-ways", {1, 2}) ==
          "23456789 12345678");
}

TEST_CASE("a view keeps the high digits away") {
    const Clues views{{"view", cells_from_end({HouseType::Row, 0}, LineEnd::Near, 9), 4},
                      {"view", cells_from_end({HouseType::Column, 8}, LineEnd::Far, 9), 1}};
    CHECK(after({.kind = "skyscraper", .clues = views}, "view-all-ways", {0, 1, 2, 3, 80}) ==
          "123456 1234567 12345678 123456789 9");
}

TEST_CASE("cages") {
    const Puzzle small{.kind = "killer", .clues = {{"cage", {0, 1, 2}, 7}, {"cage", {80, 79}, 10}}};
    CHECK(after(small, "cage-combinations", {0, 80, 3}) == "124 12346789 123456789");
    CHECK(after(small, "cage-locked", {3, 9, 27}) == "356789 356789 123456789");
    CHECK(
        after({.kind = "killer", .clues = {{"cage", {0, 1, 2, 3}, 20}, {"cage", {4, 5, 6, 7}, 18}}},
              "lone-innie", {8}) == "7");
    CHECK(after({.kind = "killer",
                 .clues = {{"cage", {0, 1, 2, 3}, 20}, {"cage", {4, 5, 6, 7, 8, 17}, 29}}},
                "lone-innie", {17}) == "4");
    CHECK(after({.kind = "killer", .clues = {{"cage", {0, 1, 2, 3}, 20}, {"cage", {4, 5, 6}, 21}}},
                "innies", {7, 8}) == "13 13");
}

TEST_CASE("neither half of a linked battleship can be finished alone, and its steps go both ways") {
    std::map<std::string, int> steps;
    for (const Recipe& level : shipped_levels().of("battleship-linked", 9)) {
        for (int index = 0; index < 4; ++index) {
            const Puzzle puzzle = dealt(level.kind, level.level, 9, index);
            Puzzle ships{.kind = "fleet", .size = 9, .fleet = puzzle.fleet};
            for (Cell cell = 0; cell < 81; ++cell) {
                ships.fleet->revealed[cell] =
                    puzzle.givens[cell] == 0 ? Reveal::Unknown : Reveal::Water;
            }
            CHECK(kind_named("fleet").verify(ships).status() == Status::Multiple);
            CHECK(kind_named("classic").verify(puzzle).status() == Status::Multiple);
            for (const Step& step : path_of(puzzle).steps) {
                steps[std::string(step.technique.name)] +=
                    !step.placed.empty() || !step.struck.empty() ? 1 : 0;
            }
        }
    }
    for (const Technique& technique : {kShipPlace, kShipPlaces, kShipCover}) {
        CHECK(steps[std::string(technique.name)] > 0);
    }
}

TEST_CASE("the search and the plain solver agree when a puzzle is damaged") {
    Random random(8);
    for (const Kind* kind : all_kinds()) {
        int unsound = 0;
        for (int index = 0; index < 16; ++index) {
            Puzzle puzzle =
                dealt(std::string(kind->traits().name), "medium", kind->traits().usual_size, index);
            const int size = puzzle.size;
            for (int i = 0; i < 8 && puzzle.has_digits(); ++i) {
                puzzle.givens[random.below(size * size)] =
                    index % 4 == 0 && i == 0 ? random.between(1, size) : 0;
            }
            if (puzzle.fleet) {
                puzzle.fleet->counts.rows[random.below(size)] =
                    index % 4 == 1 ? LineNumber(2) : std::nullopt;
            }
            Budget budget(10'000'000);
            const Status status = kind->solve(puzzle, 2, budget).status();
            INFO(clue_text(puzzle));
            CHECK(status == kind->verify(puzzle).status());
            unsound += status == Status::Unique ? 0 : 1;
        }
        CHECK(unsound > 0);
    }
}

TEST_CASE("each size has the arrangements that keep its diagonals") {
    for (const auto& [size, count] : {std::pair{4, 16U}, {6, 8U}, {9, 96U}}) {
        CHECK(arrangements(size, SymmetryGroup::Lines::KeepDiagonals).size() == count);
    }
}

TEST_CASE("cages and regions are connected, and paths keep apart") {
    for (int index = 0; index < 10; ++index) {
        const Puzzle killer = dealt("killer", "hard", 9, index);
        CHECK(filled_count(killer.givens) == 0);
        int caged = 0;
        for (const Clue& cage : killer.clues) {
            CHECK(is_connected(CellSet::of(cage.cells), 9));
            caged += CellSet::of(cage.cells).size();
        }
        CHECK(caged == 81);
        CHECK(dealt("jigsaw", "easy", 9, index).regions != box_regions(9));
        for (const auto& paths :
             {dealt("thermo", "hard", 9, index).clues, dealt("arrow", "hard", 9, index).clues}) {
            // Two steps that share a cell or cross would share an end or a midpoint.
            Strings points;
            for (const Clue& clue : paths) {
                const Cells& path = clue.cells;
                for (std::size_t i = 0; i < 2 * path.size() - 1; ++i) {
                    const Cell one = path[i / 2];
                    const Cell other = path[(i + 1) / 2];
                    points.push_back(std::to_string(one / 9 + other / 9) + " " +
                                     std::to_string(one % 9 + other % 9));
                }
            }
            CHECK(all_differ(points));
        }
    }
}

}  // namespace gridpress::test
