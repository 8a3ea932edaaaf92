#include <fmt/core.h>

#include "cli/command.hpp"
#include "config/resources.hpp"
#include "config/wording.hpp"

namespace gridpress {
namespace {

int new_job(const Arguments& arguments, Console& console) {
    namespace chrono = std::chrono;
    const std::string product = plain_name(arguments.text("PRODUCT"));
    const Strings products = kStarterJobs.names();
    if (std::find(products.begin(), products.end(), product) == products.end()) {
        throw Error("unknown product `" + excerpt(product) + "`", suggestion(product, products));
    }
    const std::filesystem::path folder = arguments.text("DIR", ".");
    const std::filesystem::path job = folder / "job.yaml";
    if (std::filesystem::exists(job)) {
        throw Error("this file is already there, and was left as it is", "name another folder",
                    {job.string()});
    }

    // Each new job gets a random seed. Otherwise every publisher's first book would be the same.
    const chrono::year_month_day today(chrono::floor<chrono::days>(chrono::system_clock::now()));
    const chrono::year_month month = today.year() / today.month() + chrono::months(1);
    const Fillings fillings{{"schemas", (resource_folder() / "templates/schemas").string()},
                            {"seed", std::to_string(fresh_seed())},
                            {"from", date_text(month / 1)},
                            {"to", date_text(month / chrono::last)}};
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    write_file(job, filled_in(TextFile(kStarterJobs.file(product), Legacy::Refuse).rest(1U << 16U),
                              fillings));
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
