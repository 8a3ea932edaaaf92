#pragma once

#include "cli/command.hpp"
#include "formats/reader.hpp"

namespace gridpress {

/// Adds to a command the options that say how its files of puzzles are read.
Command with_read_options(Command command);
ReadOptions read_options(const Arguments& arguments);

}  // namespace gridpress
