#include <unordered_set>

#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "kinds/dealing.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

int vary(const Arguments& arguments, Console& console) {
    // After this many repeats in a row, a starter puzzle is taken to have no new variation left.
    constexpr int kMostRepeats = 2000;
    const std::uint64_t count = arguments.whole("--count", 1, 200'000, 1);
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    std::vector<Imported> starters =
        import_puzzles(arguments.text("FILE"), 0, levels_with(arguments.text("--levels")),
                       arguments.jobs(), console, read_options(arguments));
    Random random(arguments.seed(console));

    std::unordered_set<std::string> seen;
    for (const Imported& starter : starters) {
        seen.insert(puzzle_id(starter.puzzle));
    }
    // All the variations are found before any is written, so that a failed run writes nothing.
    std::vector<Puzzle> copies;
    for (int repeats = 0; copies.size() < count;) {
        if (starters.empty()) {
            throw Error(
                fmt::format("these puzzles have only {}", counted(std::ssize(copies), "variation")),
                "ask for fewer, or add more puzzles to the file", {arguments.text("FILE")});
        }
        const std::size_t turn = copies.size() % starters.size();
        Puzzle copy = disguised(starters[turn].puzzle, random);
        if (seen.insert(puzzle_id(copy)).second) {
            copies.push_back(std::move(copy));
            repeats = 0;
        } else if (++repeats == kMostRepeats) {
            starters.erase(starters.begin() + static_cast<std::ptrdiff_t>(turn));
            repeats = 0;
        }
        console.progress("varying", copies.size(), count);
    }
    for (const Puzzle& copy : copies) {
        output.add(copy);
    }
    output.finish();
    return 0;
}

}  // namespace

Command vary_command() {
    return with_read_options(
        {"vary",
         "Make copies of puzzles that look different but are just as hard",
         {{"FILE", "", "The puzzles to copy, each in turn; - is standard input",
           Option::Need::Required},
          {"--count", "N", "How many copies in all", Option::Need::Required},
          seed_option(),
          levels_option(),
          jobs_option(),
          {"--format", "F", joined(PuzzleWriter::format_names(), ", ") + " (default: records)"},
          puzzle_output_option()},
         {"gridpress vary starters.sdm --count 30 --seed 1"},
         vary});
}

}  // namespace gridpress
