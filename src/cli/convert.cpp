#include "cli/command.hpp"
#include "formats/reader.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

int convert(const Arguments& arguments, Console& console) {
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    for (const std::string& file : arguments.list("FILE")) {
        read_puzzles(file, [&](const Puzzle& puzzle, const Place& place) {
            at_place(place, [&] {
                kind_named(puzzle.kind).validate(puzzle);
                output.add(puzzle);
            });
        });
    }
    output.finish();
    return 0;
}

}  // namespace

Command convert_command() {
    return {"convert",
            "Write puzzles in another format",
            {{"FILE", "", "Puzzles in any format that gridpress reads; - is standard input",
              Option::Need::OneOrMore},
             {"--format", "F",
              joined(PuzzleWriter::format_names(), ", ") +
                  " (default: by the output's extension, else records)"},
             {"-o,--output", "FILE", "Write here, not to standard output"}},
            {"gridpress convert bought.opensudoku --format lines",
             "gridpress convert puzzle.sdk -o puzzle.ipuz"},
            convert};
}

}  // namespace gridpress
