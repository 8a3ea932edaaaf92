#include "publish/sources.hpp"

#include <fmt/core.h>

#include "config/resources.hpp"
#include "core/parallel.hpp"
#include "formats/samurai_parts.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"

namespace gridpress {

void check_recipe(const Recipe& recipe) {
    kind_named(recipe.kind).validate(recipe);
}

Recipe resolve(RecipeRequest request, const Levels& levels) {
    return at_place(request.place, [&] {
        const Kind& kind = request.kind.empty() ? *all_kinds().front() : kind_named(request.kind);
        request.kind = kind.traits().name;
        request.size = request.size.value_or(kind.traits().usual_size);
        // A picture on a small grid seldom needs more than the first rung.
        const bool has_small_pattern = request.pattern && request.pattern->size <= 6;
        if (has_small_pattern && request.level.empty() && !request.rungs && !request.technique) {
            request.level = "easy";
        }
        Recipe recipe = recipe_for(request, levels);
        check_recipe(recipe);
        return recipe;
    });
}

Levels levels_with(const std::string& file) {
    Levels levels = default_levels();
    if (!file.empty()) {
        read_levels(Yaml::load(kLevelFiles.file(file)), levels, check_recipe);
    }
    return levels;
}

void report_left_out(const ReadSummary& summary, Reporter& reporter) {
    for (const LeftOutGrid& grid : summary.left_out) {
        reporter.note("left out, as " + grid.reason, grid.place);
    }
}

std::vector<Imported> import_puzzles(const std::filesystem::path& file, int count,
                                     const Levels& levels, int jobs, Reporter& reporter,
                                     ReadOptions options) {
    constexpr std::size_t kMostAtOnce = 200'000;
    std::vector<Imported> puzzles;
    SamuraiSuspicion suspicion;
    const auto keep = [&](const Puzzle& puzzle, const SourceLocation& place) {
        suspicion.add(puzzle);
        if (puzzles.size() == kMostAtOnce) {
            throw Error(fmt::format("more than the limit of {} puzzles at once", kMostAtOnce),
                        "split the file", place);
        }
        if (count == 0 || std::ssize(puzzles) < count) {
            puzzles.push_back({puzzle, place});
        }
    };
    options.skip_examples = true;
    report_left_out(read_puzzles(file, keep, options), reporter);
    if (std::ssize(puzzles) < count) {
        throw Error(fmt::format("{} has only {} of the {} asked for", file.string(),
                                counted(std::ssize(puzzles), "puzzle"), count),
                    "lower `count`, or leave it out");
    }
    in_parallel(puzzles.size(), jobs, [&](std::size_t i) {
        Imported& item = puzzles[i];
        const Judgement result =
            at_place(item.place, [&] { return judge(item.puzzle, levels, Grading::Full); });
        if (!result.fault.empty()) {
            const std::string advice = suspicion.advice();
            throw Error("this puzzle is not sound: " + result.fault,
                        advice.empty()
                            ? "mend it or leave it out; `gridpress check` lists every such puzzle"
                            : advice,
                        item.place, Fault::FailedCheck);
        }
        if (is_filled_in(result.puzzle)) {
            throw Error("this grid is already filled in",
                        "it may be a solution whose puzzle is missing; mend it or leave it out",
                        item.place, Fault::FailedCheck);
        }
        item.puzzle = result.puzzle;
    });
    for (const Imported& item : puzzles) {
        if (item.puzzle.level == kBeyondLevel) {
            reporter.warn("this puzzle is beyond our ladder, so a reader may have to guess", {},
                          item.place);
        }
    }
    return puzzles;
}

}  // namespace gridpress
