#include "publish/proof/preflight.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"

namespace gridpress {
namespace {

int preflight_folder(const Arguments& arguments, Console& console) {
    const std::string folder = arguments.text("DIR");
    const Preflight result = preflight(folder, arguments.jobs(), console);
    require_passed(result, "do not print these files; build them again");
    console.print(fmt::format("{}: {} on {} of {} proofread and passed for {}\n", folder,
                              counted(result.grids, "grid"), counted(result.pages, "page"),
                              counted(result.files, "PDF"), result.printer));
    return 0;
}

}  // namespace

Command preflight_command() {
    return {"preflight",
            "Check a build's PDFs again: the printer's rules, and every printed puzzle",
            {{"DIR", "", "A folder that `build` wrote", Option::Need::Required}, jobs_option()},
            {"gridpress preflight my-book/out"},
            preflight_folder};
}

}  // namespace gridpress
