#include <algorithm>

#include "cli/command.hpp"
#include "core/parallel.hpp"
#include "kinds/dealing.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

int generate(const Arguments& arguments, Console& console) {
    constexpr std::uint64_t kMost = 1'000'000'000'000;
    const Levels levels = levels_with(arguments.text("--levels"));
    const Recipe recipe = resolve(arguments.request(), levels);
    const std::uint64_t count = arguments.whole("--count", 1, kMost, 1);
    const std::uint64_t start = arguments.whole("--start", 0, kMost, 0);
    const int jobs = arguments.jobs();
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    const Seed seed = arguments.seed(console);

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
        }
        done += puzzles.size();
    }
    output.finish();
    console.sum_up("dealt " +
                   counted(static_cast<std::int64_t>(count), recipe.description() + " puzzle"));
    return 0;
}

}  // namespace

Command generate_command() {
    return {"generate",
            "Deal graded puzzles",
            {kind_option(),
             {"--level", "L", "easy, medium (the default), hard, expert or master"},
             {"--size", "N", "Cells a side, from 4 to 16 (default: 9, and 10 for fleet)"},
             {"--count", "N", "How many (default: 1)"},
             seed_option(),
             {"--start", "I", "Begin at puzzle number I of the run, from 0"},
             {"--givens", "N|A-B", "Override the level's givens"},
             {"--sums", "N", "Override the number of sandwich sums shown"},
             {"--reveals", "N|A-B", "Override the number of revealed ship cells"},
             {"--clues", "N|A-B", "Override the number of thermos, arrows, views or linked counts"},
             {"--symmetry", "S", "half-turn, mirror, diagonal or none"},
             levels_option(),
             jobs_option(),
             {"--format", "F", joined(PuzzleWriter::format_names(), ", ") + " (default: records)"},
             {"-o,--output", "FILE", "Write here, not to standard output"}},
            {"gridpress generate --level hard --count 10 --seed 1",
             "gridpress generate --kind sandwich --givens 5 --sums 18 -o sparse.jsonl"},
            generate};
}

}  // namespace gridpress
