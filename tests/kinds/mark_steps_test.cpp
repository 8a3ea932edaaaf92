// The steps that a person takes with letters, signs, bands, wavy lines and diagonal sums.
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "publish/sentences.hpp"
#include "support/step_reader.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// The first step that the clues give in a 9x9 grid that has only these digits.
std::string first_step(Puzzle puzzle, const std::vector<Candidate>& givens) {
    puzzle.size = 9;
    puzzle.givens.resize(81);
    for (const Candidate given : givens) {
        puzzle.givens[given.cell] = given.digit;
    }
    const SolverRules rules = kind_named(puzzle.kind).solver_rules(puzzle);
    const Board board(*rules.topology, puzzle.givens);
    for (const Constraint* clue : cheapest_first(rules)) {
        if (const std::optional<Step> step = read_clue(board, *clue)) {
            return sentence_for(*step, 9, Wording("en"));
        }
    }
    return {};
}

}  // namespace

TEST_CASE("a known digit gives its only partner at once") {
    CHECK(first_step({.kind = "xv", .clues = {{"v", {0, 1}}}}, {{0, 4}}) ==
          "The letter makes r1c1 and r1c2 add up to 5, and r1c1 is 4. So r1c2 is 1.");
    CHECK_HAS(first_step({.kind = "whispers", .clues = {{"whisper", {0, 1}}}}, {{1, 6}}),
              "and r1c2 is 6. So r1c1 is 1.");
}

TEST_CASE("a digit that has no partner is named") {
    CHECK_HAS(first_step({.kind = "whispers", .clues = {{"whisper", {0, 1}}}}, {}),
              "no other digit can go with 5. Rule out 5 in r1c1 and r1c2.");
    CHECK_HAS(first_step({.kind = "kropki", .clues = {{"black", {0, 1}}}}, {}),
              "no other digit can go with 5, 7 or 9.");
}

TEST_CASE("a cell that lacks a digit's partners says so") {
    // The 3 in column 1 leaves no partner for a 7 in r1c2.
    const Puzzle letter{.kind = "xv", .clues = {{"x", {0, 1}}}};
    CHECK_HAS(first_step(letter, {{72, 3}, {8, 5}}), "and r1c1 cannot be 3. Rule out 7 in r1c2.");
}

TEST_CASE("a sign, a badge and a neighbour each give one reason") {
    CHECK(first_step({.kind = "greater-than", .clues = {{"greater", {0, 1}}}}, {{1, 3}}) ==
          "The sign makes r1c1 greater than the 3 in r1c2. Rule out 1 and 2 in r1c1.");
    CHECK_HAS(first_step({.kind = "odd-even", .clues = {{"odd", {0}}}}, {}),
              "Rule out 2, 4, 6 and 8 in r1c1.");
    CHECK_HAS(first_step({.kind = "non-consecutive"}, {{0, 4}}),
              "and r1c1 is 4. Rule out 3 and 5 in r1c2.");
}

TEST_CASE("a digit on a band limits the others") {
    CHECK_HAS(first_step({.kind = "renban", .clues = {{"renban", {0, 1, 2}}}}, {{0, 8}}),
              "has 3 cells and holds 8, so it can hold only digits from 6 to 9.");
}

TEST_CASE("a diagonal's sum bounds a cell, and gives its last") {
    const Puzzle sum{.kind = "little-killer", .clues = {{"little-killer", {2, 10, 18}, 7}}};
    CHECK_HAS(first_step(sum, {{2, 1}}),
              "The least for r1c3 and r3c1 is 1+2, so r2c2 is at most 4.");
    CHECK_HAS(first_step(sum, {{2, 1}, {18, 2}}), "reads 1+?+2, and must make 7. So r2c2 is 4.");
}

TEST_CASE("a step that reads a dot or a letter rules out all that it does in that cell") {
    int with_several = 0;
    for (const char* kind : {"kropki", "xv", "consecutive"}) {
        for (const char* level : {"easy", "medium", "hard"}) {
            const Puzzle puzzle = dealt(kind, level);
            const SolverRules rules = kind_named(kind).solver_rules(puzzle);
            StepReader reader(puzzle, puzzle.givens);
            for (const Step& step : path_of(puzzle).steps) {
                INFO(sentence_for(step, 9, Wording("en")));
                REQUIRE(reader.can_follow(step));
                reader.take(step);
                // Digits that have no partner at all are a reason of their own.
                if (step.cases == 0 || step.struck.empty() || step.variant.ends_with("alone")) {
                    continue;
                }
                with_several += step.struck.size() > 1 ? 1 : 0;
                const auto clue =
                    std::ranges::find(rules.constraints, CellSet::of(step.cells), &Constraint::set);
                REQUIRE(clue != rules.constraints.end());
                const auto is_left_over = [&](Candidate one) {
                    const Step next = with_reason(reader.board(), **clue, {.struck = {one}});
                    return one.cell == step.cells.back() && !next.variant.ends_with("alone");
                };
                CHECK(std::ranges::none_of(ruled_out_by(reader.board(), **clue), is_left_over));
            }
            CHECK(reader.board().solved());
        }
    }
    CHECK(with_several > 50);
}

TEST_CASE("an easy step with these rules weighs at most 4 cases, and a medium one at most 8") {
    for (const char* kind : {"odd-even", "consecutive", "non-consecutive", "kropki", "xv",
                             "greater-than", "renban", "whispers", "little-killer"}) {
        for (const auto& [level, most] : {std::pair{"easy", 4}, {"medium", 8}}) {
            for (int index = 0; index < 3; ++index) {
                CAPTURE(kind, level, index);
                const std::vector<Step> steps = path_of(dealt(kind, level, 9, index)).steps;
                const int widest = std::ranges::max(steps, {}, &Step::cases).cases;
                CHECK(widest >= 1);
                CHECK(widest <= most);
            }
        }
    }
}

}  // namespace gridpress::test
