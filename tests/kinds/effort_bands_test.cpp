// Levels are true in time as well as in technique, and `techniques` limits a level's top rung.
#include <algorithm>
#include <cmath>

#include "catalogue/database.hpp"
#include "kinds/graded_attempts.hpp"
#include "kinds/judging.hpp"
#include "kinds/older_levels.hpp"
#include "kinds/registry.hpp"
#include "support/generated.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr int kSeed = 7;

std::vector<double> sorted_efforts(const std::vector<Puzzle>& puzzles) {
    std::vector<double> efforts;
    efforts.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) {
        efforts.push_back(puzzle.grade.value().effort);
    }
    std::ranges::sort(efforts);
    return efforts;
}

/// An effort below which the true median seldom lies: three standard errors under the sample's.
double surely_below_median(const std::vector<double>& sorted) {
    const auto count = static_cast<double>(sorted.size());
    return sorted.at(static_cast<std::size_t>(count / 2 - 1.5 * std::sqrt(count)));
}

bool lies_outside_its_band(const Puzzle& puzzle) {
    const std::vector<Recipe> offered = shipped_levels().of(puzzle.kind, puzzle.size);
    const auto level = std::ranges::find(offered, puzzle.level, &Recipe::level);
    return level != offered.end() && !level->effort.contains(grade_of(puzzle).effort);
}

}  // namespace

TEST_CASE("every shipped level has a band, which starts above that of the level before") {
    const Recipe* before = nullptr;
    for (const Recipe& level : shipped_levels().all()) {
        INFO(level.description());
        CHECK(level.effort.is_shipped);
        if (before != nullptr && before->kind == level.kind && before->size == level.size) {
            CHECK(level.effort.least > before->effort.least);
        }
        before = &level;
    }
}

TEST_CASE("a level's band starts no lower than the median effort of the level before") {
    const auto [kind, size] = GENERATE(table<std::string, int>({{"classic", 9},
                                                                {"classic", 6},
                                                                {"sandwich", 6},
                                                                {"killer", 6},
                                                                {"thermo", 6},
                                                                {"arrow", 6},
                                                                {"skyscraper", 6},
                                                                {"fleet", 8}}));
    const std::vector<Recipe> levels = shipped_levels().of(kind, size);
    for (std::size_t i = 1; i < levels.size(); ++i) {
        INFO(levels[i].description() << ": run scripts/effort-bands");
        const std::vector<double> before = sorted_efforts(generated(
            64, {"--kind", kind, "--size", std::to_string(size), "--level", levels[i - 1].level},
            kSeed));
        CHECK(levels[i - 1].effort.contains(before.front()));
        CHECK(levels[i].effort.least >= surely_below_median(before));
    }
}

TEST_CASE("joined rules and other arrangements of grids have their bands measured") {
    const auto [request, easier, harder] = GENERATE(table<Strings, std::string, std::string>(
        {{{"--kind", "odd-even+xv"}, "medium", "hard"},
         {{"--kind", "arrow+thermo", "--size", "6"}, "medium", "hard"},
         {{"--kind", "gattai", "--grids", "0,0 6,6"}, "hard", "expert"}}));
    const auto efforts_of = [request = request](const std::string& level, const Strings& more) {
        Strings words = request;
        words.insert(words.end(), {"--level", level});
        words.insert(words.end(), more.begin(), more.end());
        return sorted_efforts(generated(36, words, kSeed));
    };
    CAPTURE(request);
    const double low_median = surely_below_median(efforts_of(easier, {}));
    CHECK(efforts_of(harder, {}).front() >= low_median);
    CHECK(efforts_of(harder, {"--effort", "any"}).front() < low_median);
}

TEST_CASE("a user's own band holds, and a changed level drops the shipped one") {
    const std::vector<double> own =
        sorted_efforts(generated(10, {"--level", "hard", "--effort", "9-10"}, kSeed));
    CHECK(own.front() >= 9);
    CHECK(own.back() <= 10);
    const double least = shipped_levels().find("classic", 9, "hard").effort.least;
    CHECK(sorted_efforts(generated(10, {"--level", "hard", "--givens", "45"}, kSeed)).front() <
          least);
    CHECK_HAS(run({"generate", "--effort", "7-4"}).err, "`7-4` is not a range of effort");
}

TEST_CASE("a puzzle from elsewhere keeps the level of its techniques, whatever its effort") {
    Folder folder;
    const Run quick = run({"generate", "--level", "expert", "--effort", "1-9", "--seed", "1"});
    REQUIRE(lies_outside_its_band(puzzles_in(quick.out).at(0)));
    const std::string house = folder.put("house.yaml", "classic: {own: {givens: 20-40, rung: 4}}");
    const Run checked =
        run({"check", folder.put("in.jsonl", quick.out), "--json", "--levels", house});
    CHECK_HAS(checked.out, R"("level":"expert")");
}

TEST_CASE("a stored publication keeps a puzzle, and its level, that would now grade otherwise") {
    namespace fs = std::filesystem;
    Folder folder;
    fs::copy(source_path("tests/fixtures/version-1/book"), folder / "",
             fs::copy_options::recursive);
    const std::vector<Puzzle> stored = folder.printed();
    REQUIRE(std::ranges::any_of(stored, [](const Puzzle& puzzle) {
        return puzzle.kind == "killer" &&
               judge(puzzle, shipped_levels(), Grading::Full).puzzle.level != puzzle.level;
    }));
    CHECK_HAS(run({"build", folder / "job.yaml"}).err, "dealt 0 new");
    const std::vector<Puzzle> rebuilt = folder.printed();
    REQUIRE(ids_of(rebuilt) == ids_of(stored));
    for (std::size_t i = 0; i < stored.size(); ++i) {
        CHECK(rebuilt[i].level == stored[i].level);
    }
}

TEST_CASE("a stored publication keeps puzzles that lie outside today's band") {
    const std::string job = "product: book\nseed: 1\nsections: [{level: expert, count: 2";
    Folder folder;
    folder.build(job + ", effort: 1-9}]");
    const std::vector<Puzzle> stored = folder.printed();
    REQUIRE(std::ranges::all_of(stored, lies_outside_its_band));
    // This is how a release with no bands recorded such puzzles.
    Database(folder / "catalogue.db", Database::Access::Write)
        .run("UPDATE puzzles SET request = replace(request, ' effort 1-9', '')");
    CHECK_HAS(folder.build(job + "}]").err, "dealt 0 new");
    CHECK(ids_of(folder.printed()) == ids_of(stored));
}

TEST_CASE("`techniques` allows only those named on the top rung") {
    Folder folder;
    const std::string house =
        folder.put("house.yaml", "classic: {fish: {like: expert, techniques: [x-wing]}}");
    const bool is_in_level = GENERATE(false, true);
    const Strings request = is_in_level ? Strings{"--levels", house, "--level", "fish"}
                                        : Strings{"--techniques", "x-wing"};
    for (const Puzzle& puzzle : generated(4, request, kSeed)) {
        int x_wings = 0;
        for (const Step& step : path_of(puzzle).steps) {
            x_wings += step.technique.name == "x-wing" ? 1 : 0;
            CHECK((step.technique.rung < Rung::Patterns || step.technique.name == "x-wing"));
        }
        CHECK(x_wings > 0);
        CHECK(path_of(puzzle, {Rung::Subsets}).needs.beyond());
    }
}

TEST_CASE("`techniques` serves the rules' own techniques, and those of fleets") {
    const auto [kind, name] = GENERATE(table<std::string, std::string>(
        {{"killer", "innies"}, {"classic", "naked-pair"}, {"fleet", "longest-ship"}}));
    for (const Puzzle& puzzle : generated(2, {"--kind", kind, "--techniques", name}, kSeed)) {
        const Path path = path_of(puzzle);
        for (const Step& step : path.steps) {
            const bool is_on_top = puzzle.has_digits()
                                       ? step.technique.rung == path.needs.digits
                                       : step.technique.fleet_rung == path.needs.fleet;
            CHECK(is_on_top == (step.technique.name == name));
        }
    }
}

TEST_CASE("techniques that a level cannot use are refused at once") {
    const auto fault_of = [](const std::string& level, const std::string& names) {
        return run({"generate", "--level", level, "--techniques", names}).err;
    };
    CHECK_HAS(fault_of("hard", "x-wing"), "x-wing is too hard for this level");
    CHECK_HAS(fault_of("master", "x-wing"), "need something harder than x-wing");
    CHECK_HAS(fault_of("expert", "x-wng"), "did you mean `x-wing`?");
}

TEST_CASE("a level that names a technique which has since been split is still met") {
    Recipe recipe = shipped_levels().find("killer", 6, "easy");
    recipe.effort = {};
    recipe.givens = {24, 24};
    recipe.technique = "cage-combinations";
    Random random(1);
    Budget budget(100'000);
    const Puzzle puzzle =
        puzzle_with_special_case(kind_named("killer"), recipe, random, budget).value();
    CHECK(puzzle.grade.value().steps.contains("cage-last"));
}

}  // namespace gridpress::test
