#include "cli/command.hpp"

namespace gridpress {

Command gridpress_command() {
    std::vector<Command> commands{workbench_command(), new_command(), build_command(),
                                  worksheet_command()};
    const std::vector<Command> amending = amending_commands();
    commands.insert(commands.end(), amending.begin(), amending.end());
    commands.insert(commands.end(),
                    {generate_command(), check_command(), explain_command(), vary_command(),
                     audit_command(), convert_command(), render_command(), preflight_command(),
                     catalogue_command(), list_command()});
    return {
        "gridpress", "Makes sudoku books, newspaper puzzles and worksheets that are ready to print",
        {},          {"gridpress new book my-book", "gridpress build my-book/job.yaml"},
        nullptr,     commands};
}

}  // namespace gridpress
