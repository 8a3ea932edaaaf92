#include "cli/read_options.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

int convert(const Arguments& arguments, Console& console) {
    PuzzleOutput output(console, arguments.text("--output"), arguments.text("--format"));
    const auto write = [&](const Puzzle& puzzle, const SourceLocation& place) {
        at_place(place, [&] {
            kind_named(puzzle.kind).validate(puzzle);
            output.add(puzzle);
        });
    };
    for (const std::string& file : arguments.list("FILE")) {
        read_puzzle_file(file, write, arguments, console);
    }
    output.finish();
    return 0;
}

}  // namespace

Command convert_command() {
    return with_read_options({"convert",
                              "Write puzzles in another format",
                              {puzzle_file_option(Option::Need::OneOrMore),
                               {"--format", "F",
                                joined(PuzzleWriter::format_names(), ", ") +
                                    " (default: by the output's extension, else records)"},
                               puzzle_output_option()},
                              {"gridpress convert bought.opensudoku --format lines",
                               "gridpress convert puzzle.sdk -o puzzle.ipuz"},
                              convert});
}

}  // namespace gridpress
