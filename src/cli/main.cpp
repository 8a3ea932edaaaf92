#include "cli/command.hpp"

int main(int argc, char** argv) {
    return gridpress::run_from_shell(gridpress::gridpress_command(), {argv + 1, argv + argc});
}
