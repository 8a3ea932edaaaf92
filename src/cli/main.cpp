// The program that users call. Loading Cairo, Pango and qpdf takes longer than proving a thousand
// puzzles, so it holds only the commands that draw nothing, and hands the rest to gridpress-press.
#include <algorithm>
#include <cerrno>
#include <iostream>
#include <system_error>

#include <unistd.h>

#include "cli/command.hpp"
#include "config/resources.hpp"

namespace gridpress {
namespace {

[[noreturn]] void become_the_press(char** argv) {
    const std::filesystem::path prefix = resource_folder().parent_path().parent_path();
    const std::filesystem::path press = prefix / "libexec/gridpress-press";
    execv(press.c_str(), argv);
    throw Error("cannot be started: " + std::generic_category().message(errno),
                "build or install gridpress again", {press.string()});
}

}  // namespace
}  // namespace gridpress

int main(int argc, char** argv) {
    using namespace gridpress;
    const Command program{.name = "gridpress", .subcommands = puzzle_commands()};
    const auto is_asked_for = [&](const Command& command) { return command.name == argv[1]; };
    if (argc > 1 && std::ranges::any_of(program.subcommands, is_asked_for)) {
        return run_from_shell(program, {argv + 1, argv + argc});
    }
    try {
        become_the_press(argv);
    } catch (const Error& error) {
        std::cerr << error.report() << '\n';
        return static_cast<int>(error.fault());
    }
}
