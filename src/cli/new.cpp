#include <fmt/core.h>

#include "cli/command.hpp"
#include "pipeline/starter.hpp"

namespace gridpress {
namespace {

int new_job(const Arguments& arguments, Console& console) {
    const std::string text = starter_job(plain_name(arguments.text("PRODUCT")));
    const std::filesystem::path folder = arguments.text("DIR", ".");
    const std::filesystem::path job = folder / "job.yaml";
    if (std::filesystem::exists(job)) {
        throw Error("this file is already there, and was left as it is", "name another folder",
                    {job.string()});
    }

    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    write_file(job, text);
    console.note(fmt::format("wrote {0}; edit it, then run: gridpress build {0}", job.string()));
    return 0;
}

}  // namespace

Command new_command() {
    return {"new",
            "Write a commented job file, ready to build",
            {{"PRODUCT", "", "book, daily or worksheet", Option::Need::Required},
             {"DIR", "", "The folder for job.yaml (default: this one)"}},
            {"gridpress new book my-book", "gridpress new daily"},
            new_job};
}

}  // namespace gridpress
