#include "cli/command.hpp"

namespace gridpress {

Command gridpress_command() {
    std::vector<Command> commands{new_command(), build_command(), worksheet_command()};
    for (const std::vector<Command>& group : {amending_commands(), puzzle_commands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    commands.insert(commands.end(),
                    {render_command(), preflight_command(), catalogue_command(), list_command()});
    return {"gridpress", "Makes proved, graded sudoku and lays them out for print",
            {},          {"gridpress new book my-book", "gridpress build my-book/job.yaml"},
            nullptr,     commands};
}

}  // namespace gridpress
