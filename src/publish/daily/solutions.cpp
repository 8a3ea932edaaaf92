#include "publish/daily/solutions.hpp"

#include <algorithm>
#include <span>

namespace gridpress {
namespace {

std::span<const Job> editions_of(const Job& job) {
    return job.editions.empty() ? std::span(&job, 1) : std::span(job.editions);
}

DailySpec::Solution solution_on(const Job& edition, Date date) {
    return std::get<DailySpec>(edition.spec).on(date).solution;
}

template <typename Test>
bool in_any_edition(const std::string& one, const std::string& other, Test test) {
    for (const std::string& own : split(one, '\n')) {
        for (const std::string& others : split(other, '\n')) {
            const std::size_t own_end = own.find(' ');
            const std::size_t others_end = others.find(' ');
            if (own_end != std::string::npos && others_end != std::string::npos &&
                own.substr(own_end) == others.substr(others_end) &&
                test(own.substr(0, own_end), others.substr(0, others_end))) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::string answers_text(const Job& job, Date date) {
    const Strings names{"previous", "same", "none"};
    Strings lines;
    for (const Job& edition : editions_of(job)) {
        lines.push_back(names.at(static_cast<std::size_t>(solution_on(edition, date))) + " " +
                        edition.edition);
    }
    return joined(lines, "\n");
}

bool solves_previous(const Job& job, Date date) {
    return std::ranges::any_of(editions_of(job), [&](const Job& edition) {
        return solution_on(edition, date) == DailySpec::Solution::Previous;
    });
}

bool answers_differ(const std::string& one, const std::string& other) {
    return in_any_edition(one, other, std::not_equal_to());
}

bool leaves_unsolved(const std::string& panel, const std::string& next) {
    return in_any_edition(panel, next, [](const std::string& own, const std::string& after) {
        return own == "previous" && after != "previous";
    });
}

}  // namespace gridpress
