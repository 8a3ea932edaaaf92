// What every kind must do, at every level on offer.
#include <algorithm>

#include "config/resources.hpp"
#include "engine/digger.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/overlap/one_grid.hpp"
#include "kinds/registry.hpp"
#include "publish/sentences.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

void each_puzzle(const std::function<void(const Recipe&, const Puzzle&)>& visit) {
    static const auto all = [] {
        std::vector<std::pair<Recipe, Puzzle>> puzzles;
        for (const Recipe& recipe : shipped_levels().all()) {
            for (int index = 0; index < (recipe.size > 10 || !recipe.grids.empty() ? 2 : 6);
                 ++index) {
                puzzles.emplace_back(recipe, deal(recipe, shipped_levels(), 11, index));
            }
        }
        return puzzles;
    }();
    for (const auto& [recipe, puzzle] : all) {
        INFO(record_text(puzzle));
        visit(recipe, puzzle);
    }
}

template <typename Rungs>
Rungs below(Rungs rung) {
    return static_cast<Rungs>(static_cast<int>(rung) - 1);
}

bool is_true_to(const Step& step, const Puzzle& puzzle) {
    const auto is_right = [&](Candidate one) { return puzzle.solution[one.cell] == one.digit; };
    const auto is_ship = [&](Cell cell) { return puzzle.fleet->solution->contains(cell); };
    return std::all_of(step.placed.begin(), step.placed.end(), is_right) &&
           std::none_of(step.struck.begin(), step.struck.end(), is_right) &&
           std::all_of(step.ships.begin(), step.ships.end(), is_ship) &&
           std::none_of(step.water.begin(), step.water.end(), is_ship);
}

}  // namespace

TEST_CASE("every kind has levels") {
    for (const Kind* kind : all_kinds()) {
        const std::vector<Recipe>& all = shipped_levels().all();
        for (const char* level : {"easy", "medium", "hard", "expert"}) {
            CHECK(std::any_of(all.begin(), all.end(), [&](const Recipe& recipe) {
                return recipe.kind == kind->traits().name && recipe.level == level;
            }));
        }
    }
}

TEST_CASE("the verifier finds the stored solution and no other") {
    each_puzzle([](const Recipe&, const Puzzle& puzzle) {
        CHECK(refusal([&] { confirm(parse_record(record_text(puzzle), {})); }).empty());
    });
}

TEST_CASE("a level's rungs finish the puzzle, and it stalls without the top one") {
    each_puzzle([](const Recipe& recipe, const Puzzle& puzzle) {
        CHECK_FALSE(path_of(puzzle, {recipe.rungs.most, recipe.fleet_rungs.most}).needs.beyond());
        if (recipe.rungs.least > Rung::HiddenSingles) {
            CHECK(path_of(puzzle, {below(recipe.rungs.least), recipe.fleet_rungs.most})
                      .needs.beyond());
        }
        if (recipe.fleet_rungs.least > FleetRung::Counts) {
            CHECK(path_of(puzzle, {recipe.rungs.most, below(recipe.fleet_rungs.least)})
                      .needs.beyond());
        }
    });
}

TEST_CASE("clues are as the level states") {
    each_puzzle([](const Recipe& recipe, const Puzzle& puzzle) {
        CHECK(puzzle.level == recipe.level);
        CHECK(recipe.givens.contains(filled_count(puzzle.givens)));
        CHECK((!recipe.sums || puzzle.values_shown("sum") == *recipe.sums));
        CHECK((!recipe.reveals || recipe.reveals->contains(puzzle.fleet->reveal_count())));
        int unpaired = 0;
        int hidden_reveals = 0;
        for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
            if (puzzle.givens[cell] != 0) {
                // Overlapping levels all have a half turn, which reverses the order of the cells.
                const auto other = puzzle.grids.empty()
                                       ? partner(cell, puzzle.size, recipe.symmetry)
                                       : std::ssize(puzzle.givens) - 1 - cell;
                unpaired += puzzle.givens[other] == 0 ? 1 : 0;
                hidden_reveals +=
                    puzzle.fleet && puzzle.fleet->revealed[cell] != Reveal::Unknown ? 1 : 0;
            }
        }
        CHECK(unpaired == 0);
        CHECK(hidden_reveals == 0);
    });
}

TEST_CASE("no deduction removes a true candidate") {
    each_puzzle([](const Recipe&, const Puzzle& puzzle) {
        const std::vector<Step> steps = path_of(puzzle).steps;
        CHECK_FALSE(steps.empty());
        CHECK(std::all_of(steps.begin(), steps.end(),
                          [&](const Step& step) { return is_true_to(step, puzzle); }));
    });
}

TEST_CASE("a variant's clues matter") {
    each_puzzle([](const Recipe&, const Puzzle& puzzle) {
        if (puzzle.kind == "classic" || puzzle.kind == "battleship" || puzzle.givens.empty()) {
            return;
        }
        for (int grid = 1; grid <= std::ssize(puzzle.grids); ++grid) {
            CHECK(kind_named("classic").verify(one_grid(puzzle, grid)).status() ==
                  Status::Multiple);
        }
        if (!puzzle.grids.empty()) {
            return;
        }
        const Puzzle bare{.kind = "classic", .size = puzzle.size, .givens = puzzle.givens};
        const Verdict verdict = kind_named("classic").verify(bare);
        CHECK(
            (verdict.status() != Status::Unique || verdict.solutions[0].digits != puzzle.solution));
    });
}

TEST_CASE("each of several joined rules matters, by the verifier") {
    int checked = 0;
    each_puzzle([&](const Recipe&, const Puzzle& puzzle) {
        const Strings rules = rule_names(puzzle.kind);
        for (std::size_t i = 0; rules.size() > 1 && i < rules.size(); ++i) {
            Strings others = rules;
            std::erase(others, rules[i]);
            CHECK(kind_named(joined(others, "+")).verify(puzzle).status() == Status::Multiple);
            ++checked;
        }
    });
    CHECK(checked > 0);
}

TEST_CASE("check agrees with the dealer, from the clues alone") {
    each_puzzle([](const Recipe&, const Puzzle& puzzle) {
        CHECK(parse_record(record_text(puzzle), {}) == puzzle);
        const Judgement result = judge(puzzle, shipped_levels(), Grading::Full);
        CHECK(result.fault.empty());
        CHECK(record_text(result.puzzle) == record_text(puzzle));
    });
}

TEST_CASE("a variation is sound, and keeps its family and its rungs") {
    Random random(3);
    each_puzzle([&](const Recipe&, const Puzzle& puzzle) {
        const Judgement result = judge(disguised(puzzle, random), shipped_levels(), Grading::Full);
        REQUIRE(result.fault.empty());
        CHECK(result.puzzle.family == puzzle.family);
        CHECK(result.puzzle.level == puzzle.level);
        CHECK(result.puzzle.grade->needs == puzzle.grade->needs);
    });
}

TEST_CASE("every step and every rule can be said in every language") {
    const Strings languages = kLanguages.names();
    const std::vector<Wording> wordings(languages.begin(), languages.end());
    each_puzzle([&](const Recipe&, const Puzzle& puzzle) {
        const Path path = path_of(puzzle);
        for (const Wording& wording : wordings) {
            std::string text = example_caption(puzzle, wording, {}) + kind_title(puzzle, wording);
            for (const char* voice : {"rules", "short", "child"}) {
                text += rules_for(puzzle, voice, wording, {});
            }
            for (const Step& step : path.steps) {
                text += sentence_for(step, puzzle, wording);
            }
            CHECK(text.find('{') == std::string::npos);
        }
    });
}

TEST_CASE("a run is the same for any number of threads, and from any start") {
    for (const Kind* kind : all_kinds()) {
        const auto lines = [&](const char* jobs, const char* start, const char* count) {
            const Run result =
                run({"generate", "--kind", std::string(kind->traits().name), "--seed", "8",
                     "--jobs", jobs, "--start", start, "--count", count});
            REQUIRE(result.code == 0);
            return result.out;
        };
        const std::string whole = lines("1", "0", "5");
        CHECK(all_differ(ids_of(puzzles_in(whole))));
        CHECK(lines("4", "0", "5") == whole);
        CHECK(lines("2", "0", "2") + lines("3", "2", "3") == whole);
    }
}

}  // namespace gridpress::test
