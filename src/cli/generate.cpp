#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/read_options.hpp"
#include "core/parallel.hpp"
#include "kinds/dealing.hpp"
#include "kinds/older_levels.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

/// Counts the puzzles that repeat within a run. Only small grids have so few puzzles that this
/// happens.
class RepeatCount {
public:
    void add(const Puzzle& puzzle) {
        constexpr int kLargestSmallSize = 6;
        if (puzzle.size > kLargestSmallSize) {
            return;
        }
        const std::hash<std::string> hash;
        if (!exact_.insert(hash(clue_text(puzzle))).second) {
            ++repeats_;
        } else if (!puzzle.family.empty() && !families_.insert(hash(puzzle.family)).second) {
            ++disguises_;
        }
    }

    void report(const Recipe& recipe, Console& console) const {
        if (repeats_ + disguises_ > 0) {
            console.note(fmt::format(
                "warning: a {0}x{0} grid has few different puzzles, so this run has {1} and {2} "
                "more in disguise; ask for fewer, or for a larger size",
                recipe.size, counted(repeats_, "exact repeat"), disguises_));
        }
    }

private:
    std::unordered_set<std::size_t> exact_;
    std::unordered_set<std::size_t> families_;
    std::int64_t repeats_ = 0;
    std::int64_t disguises_ = 0;
};

int generate(const Arguments& arguments, Console& console) {
    constexpr std::uint64_t kMost = 1'000'000'000'000;
    const Levels levels = levels_with(arguments.text("--levels"));
    const Recipe recipe = resolve(arguments.request(), levels);
    const std::uint64_t count = arguments.whole("--count", 1, kMost, 1);
    const std::uint64_t start = arguments.whole("--start", 0, kMost, 0);
    const int jobs = arguments.jobs();
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    const Seed seed = arguments.seed(console);

    RepeatCount repeats;
    std::optional<Error> warning;
    // Batches start small, so that the first puzzles of a slow level come soon.
    std::uint64_t batch = jobs;
    for (std::uint64_t done = 0; done < count;
         batch = std::min<std::uint64_t>(batch * 2, 256ULL * jobs)) {
        std::vector<Puzzle> puzzles(std::min(batch, count - done));
        in_parallel(puzzles.size(), jobs, [&](std::size_t i) {
            puzzles[i] = deal(recipe, levels, seed, start + done + i);
            console.progress("dealing", done + i, count);
        });
        for (const Puzzle& puzzle : puzzles) {
            output.add(puzzle);
            repeats.add(puzzle);
            if (!warning) {
                warning = full_reading_warning(recipe, puzzle);
            }
        }
        done += puzzles.size();
    }
    output.finish();
    repeats.report(recipe, console);
    if (warning) {
        console.note(fmt::format("warning: {}; {}", warning->what(), warning->hint()));
    }
    console.sum_up("dealt " +
                   counted(static_cast<std::int64_t>(count), recipe.description() + " puzzle"));
    return 0;
}

}  // namespace

Command generate_command() {
    return {
        "generate",
        "Generate puzzles at a chosen level",
        {kind_option(),
         {"--level", "L", "easy, medium (the default), hard, expert or master"},
         {"--size", "N", "Cells along one side, from 4 to 16 (default: 9, or 10 for fleet)"},
         {"--grids", "LIST",
          "For gattai, the row and column where each grid starts, as in \"0,0 6,6\""},
         {"--count", "N", "How many (default: 1)"},
         seed_option(),
         {"--start", "I", "Skip the first I puzzles that this seed gives"},
         {"--givens", "N|A-B", "The number of given digits (default: the level's)"},
         {"--sums", "N", "The number of sandwich sums to show (default: the level's)"},
         {"--reveals", "N|A-B", "The number of ship cells to reveal (default: the level's)"},
         {"--clues", "N|A-B", "The number of clues, or one for each rule, as in thermo=4,kropki=8"},
         {"--techniques", "A,B", "Allow only these among the level's hardest techniques"},
         {"--effort", "A-B|A+",
          "About how many minutes a practised solver should need (default: the level's)"},
         {"--symmetry", "S", "How the givens are arranged: half-turn, mirror, diagonal or none"},
         {"--pattern", "NAME|FILE",
          "A picture for the givens to form; `gridpress list patterns` names them"},
         {"--shade-givens", "", "Print a pattern's givens on a tint"},
         {"--word", "WORD", "A word to hide in the solution; its letters replace the digits"},
         {"--word-in", "LINE", "Where to hide the word: row, diagonal or any (the default)"},
         levels_option(),
         jobs_option(),
         {"--format", "F", joined(PuzzleWriter::format_names(), ", ") + " (default: records)"},
         puzzle_output_option()},
        {"gridpress generate --level hard --count 10 --seed 1",
         "gridpress generate --kind sandwich --givens 5 --sums 18 -o sparse.jsonl"},
        generate};
}

}  // namespace gridpress
