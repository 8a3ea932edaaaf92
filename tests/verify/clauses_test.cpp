#include <map>
#include <numeric>

#include "core/random.hpp"
#include "support/support.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress::test {
namespace {

/// With no work for trial and error, the clauses get every puzzle.
constexpr std::int64_t kNoSearch = 0;

/// A rule over neighbouring cells that `solution` keeps: a plain sum, or one in which order counts.
plain::Rule rule_for(const Grid& solution, int size, Random& random) {
    std::vector<int> cells(random.between(2, 4));
    std::iota(cells.begin(), cells.end(), random.below(size * size - 3));
    const int growth = random.below(2);
    const auto weigh = [=](const std::vector<int>& digits) {
        int total = 0;
        for (const int digit : digits) {
            total += growth * total + digit;
        }
        return total;
    };
    std::vector<int> digits;
    digits.reserve(cells.size());
    for (const int cell : cells) {
        digits.push_back(solution[cell]);
    }
    // One rule in twenty is wrong.
    const int wanted = weigh(digits) + (random.below(20) == 0 ? 1 : 0);
    return {.cells = cells,
            .holds = [=](const auto& filling) { return weigh(filling) == wanted; },
            .digits_differ = cells.front() / size == cells.back() / size};
}

}  // namespace

TEST_CASE("the clauses and trial and error agree, with no solution, one or several") {
    const int size = GENERATE(4, 6, 9);
    Random random(size);
    std::map<Status, int> seen;
    for (int index = 0; index < 60; ++index) {
        Puzzle puzzle = dealt("classic", "easy", size, index);
        plain::DigitRules rules = plain::sudoku_rules(size);
        for (int count = random.between(1, 2 * size); count > 0; --count) {
            rules.rules.push_back(rule_for(puzzle.solution, size, random));
        }
        for (auto& given : puzzle.givens) {
            given = random.below(3) == 0 ? 0 : given;
        }
        const Verdict searched = plain::solve_digits(rules, puzzle.givens);
        const Verdict deduced = plain::solve_digits(rules, puzzle.givens, kNoSearch);
        REQUIRE(deduced.status() == searched.status());
        if (deduced.status() == Status::Unique) {
            CHECK(deduced.solutions.front().digits == searched.solutions.front().digits);
        }
        ++seen[deduced.status()];
    }
    CHECK(seen[Status::None] > 0);
    CHECK(seen[Status::Unique] > 0);
    CHECK(seen[Status::Multiple] > 0);
    CHECK(seen[Status::Unproven] == 0);
}

TEST_CASE("a rule that nothing can keep leaves the clauses no solution") {
    plain::DigitRules rules = plain::sudoku_rules(4);
    rules.rules.push_back({.cells = {0, 1}, .holds = [](const auto& /*digits*/) { return false; }});
    CHECK(plain::solve_digits(rules, Grid(16), kNoSearch).status() == Status::None);
}

}  // namespace gridpress::test
