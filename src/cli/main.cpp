#include <csignal>
#include <iostream>

#include <unistd.h>

#include "cli/command.hpp"

int main(int argc, char** argv) {
    // A file that outgrows its quota should give an error that we can report, not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    std::ios::sync_with_stdio(false);
    gridpress::Console console(std::cout, std::cerr, isatty(STDERR_FILENO) == 1);
    return gridpress::run_gridpress({argv + 1, argv + argc}, console);
}
