#pragma once

#include "cli/command.hpp"
#include "formats/reader.hpp"

namespace gridpress {

/// The file or files of puzzles that a command reads.
Option puzzle_file_option(Option::Need need);
/// Where a command writes puzzles.
Option puzzle_output_option();

/// Adds to a command the options that say how its files of puzzles are read.
Command with_read_options(Command command);
ReadOptions read_options(const Arguments& arguments);
/// Reads a file as those options say, and tells the user of any grid that was left out.
ReadSummary read_puzzle_file(const std::string& file, const PuzzleSink& sink,
                             const Arguments& arguments, Console& console);

}  // namespace gridpress
