#include <cstdlib>
#include <sstream>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

Run run_as_program(decltype(Command::run) work) {
    std::ostringstream data;
    std::ostringstream messages;
    Console console(data, messages, false);
    const int code = run_command({.name = "gridpress", .run = work}, {}, console);
    return {code, data.str(), messages.str()};
}

}  // namespace

TEST_CASE("an exception that is not an Error is reported as our fault") {
    const Run standard = run_as_program(
        [](const Arguments&, Console&) -> int { throw std::out_of_range("no such cell"); });
    CHECK(standard.code == 70);
    CHECK_HAS(standard.err, "gridpress: internal error: no such cell");
    CHECK_HAS(standard.err, "please report it");
    CHECK(run_as_program([](const Arguments&, Console&) -> int { throw 1; }).code == 70);
}

TEST_CASE("a failed assertion is reported as our fault") {
    Folder folder;
    const std::string messages = folder.put("messages", "");
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(messages.c_str(), O_WRONLY), STDERR_FILENO);
        const auto fail = [](const Arguments&, Console&) -> int { std::abort(); };
        _exit(run_from_shell({.name = "gridpress", .run = fail}, {}));
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    REQUIRE(WIFEXITED(status));
    CHECK(WEXITSTATUS(status) == 70);
    CHECK_HAS(folder.read("messages"), "please report it");
}

TEST_CASE("a path that the system refuses is bad input") {
    Folder folder;
    const Run result = run({"new", "book", folder / std::string(300, 'x')});
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "this path cannot be used");
}

}  // namespace gridpress::test
