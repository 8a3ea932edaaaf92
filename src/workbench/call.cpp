#include "workbench/call.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/strings.hpp"

namespace gridpress::workbench {

void require_job_size(std::string_view job) {
    if (job.size() > kMostJobBytes) {
        throw Error("the job is longer than the limit of 1 MB", "move long texts into files");
    }
}

std::string Call::text(const std::string& name) const {
    const auto value = values.find(name);
    return value == values.end() ? "" : value->second;
}

int Call::whole(const std::string& name, int least, int most) const {
    const auto value = parse_whole(text(name));
    if (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most)) {
        throw Error(fmt::format("`{}` should be from {} to {}", name, least, most));
    }
    return static_cast<int>(*value);
}

}  // namespace gridpress::workbench
