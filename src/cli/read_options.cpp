#include "cli/read_options.hpp"

#include "publish/sources.hpp"

namespace gridpress {

Option puzzle_file_option(Option::Need need) {
    return {"FILE", "", "Puzzles in any format that gridpress reads; - is standard input", need};
}

Option puzzle_output_option() {
    return {"-o,--output", "FILE",
            "The file to write; put {n} in its name to get a file for each puzzle"};
}

Command with_read_options(Command command) {
    command.options.insert(
        command.options.end(),
        {{"--input-format", "F", joined(input_format_names(), ", ") + " (default: by content)"},
         {"--as-classic", "", "Take only the givens, whatever other clues and rules there are"},
         {"--ignore-remarks", "",
          "Ignore titles, written rules and shading that seem to add a rule"}});
    return command;
}

ReadOptions read_options(const Arguments& arguments) {
    return {.format = arguments.text("--input-format"),
            .as_classic = arguments.has("--as-classic"),
            .ignore_remarks = arguments.has("--ignore-remarks")};
}

ReadSummary read_puzzle_file(const std::string& file, const PuzzleSink& sink,
                             const Arguments& arguments, Console& console) {
    ReadSummary summary = read_puzzles(file, sink, read_options(arguments));
    report_left_out(summary, console);
    return summary;
}

}  // namespace gridpress
