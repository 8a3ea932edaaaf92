#pragma once

#include "cli/command.hpp"

namespace gridpress {

/// Throws if a command's `--output` is a catalogue, a YAML file, or a file that the command reads.
void refuse_destructive_output(const Command& command, const Arguments& arguments);

}  // namespace gridpress
