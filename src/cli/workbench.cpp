#include "cli/command.hpp"
#include "workbench/desktop.hpp"
#include "workbench/server.hpp"

namespace gridpress {
namespace {

int open_workbench(const Arguments& arguments, Console& console) {
    if (arguments.has("DIR") && arguments.has("--documents")) {
        throw Error("DIR and --documents both name the folder", "keep one of the two");
    }
    workbench::ServerOptions options{.folder = arguments.text("DIR", "."),
                                     .address = arguments.text("--listen", workbench::kLoopback),
                                     .jobs = arguments.jobs()};
    if (trimmed(options.address).empty()) {
        throw Error("--listen has no address", "name one of this machine's, or 0.0.0.0 for all");
    }
    if (arguments.has("--documents")) {
        options.folder = workbench::documents_folder();
    }
    if (arguments.has("--port")) {
        options.port = static_cast<int>(arguments.whole("--port", 0, UINT16_MAX, 0));
    }
    workbench::serve(options, [&](const std::string& link) {
        console.print(link + "\n");
        console.flush();
        if (options.address != workbench::kLoopback) {
            console.warn("anyone who holds this link can read and change what is in the folder",
                         "it is not encrypted, so share it only on a network that you trust");
        }
        const bool is_open = !arguments.has("--no-browser") && workbench::open_in_browser(link);
        console.note(std::string(is_open ? "opening" : "open") +
                     " that address in a browser; Ctrl+C stops the workbench");
    });
    return 0;
}

}  // namespace

Command workbench_command() {
    return {"workbench",
            "Make books, dailies and class sets in the browser",
            {{"DIR", "", "The folder that holds your jobs (default: this one)"},
             {"--documents", "", "Use the folder Gridpress in your documents folder"},
             {"--port", "N",
              "The port to serve on, or 0 for any free one (default: 8419, if it is free)"},
             {"--no-browser", "", "Only print the address to open"},
             {"--listen", "ADDRESS",
              "Let colleagues connect at this address (default: 127.0.0.1, this computer only)"},
             jobs_option()},
            {"gridpress workbench", "gridpress workbench puzzles --no-browser --port 8080"},
            open_workbench};
}

}  // namespace gridpress
