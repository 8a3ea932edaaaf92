#include "pipeline/starter.hpp"

#include <algorithm>

#include "config/resources.hpp"
#include "config/wording.hpp"
#include "core/random.hpp"

namespace gridpress {

std::string starter_job(const std::string& product) {
    namespace chrono = std::chrono;
    const Strings products = kStarterJobs.names();
    if (std::ranges::count(products, product) == 0) {
        throw Error("unknown product `" + excerpt(product) + "`", suggestion(product, products));
    }
    // Each new job gets a random seed. Otherwise every publisher's first book would be the same.
    const chrono::year_month_day today(chrono::floor<chrono::days>(chrono::system_clock::now()));
    const chrono::year_month month = today.year() / today.month() + chrono::months(1);
    const Fillings fillings{{"schemas", (resource_folder() / "templates/schemas").string()},
                            {"seed", std::to_string(fresh_seed())},
                            {"from", date_text(month / 1)},
                            {"to", date_text(month / chrono::last)}};
    return filled_in(TextFile(kStarterJobs.file(product), Legacy::Refuse).rest(1U << 16U),
                     fillings);
}

}  // namespace gridpress
