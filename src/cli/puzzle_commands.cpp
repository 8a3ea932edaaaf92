// Apart from the other commands, so that linking these brings in no drawing library.
#include "cli/command.hpp"

namespace gridpress {

std::vector<Command> puzzle_commands() {
    return {generate_command(), check_command(), explain_command(),
            vary_command(),     audit_command(), convert_command()};
}

}  // namespace gridpress
