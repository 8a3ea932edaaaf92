#pragma once

#include "config/job.hpp"

namespace gridpress {

/// One date's paper.
struct Issue {
    Date date;
    int number = 0;
    const std::vector<Section>* sections = nullptr;
};

/// The papers from `from` to `to`.
std::vector<Issue> issues_of(const DailySpec& daily);
/// The last paper before this one, unless this is the very first.
std::optional<Issue> issue_before(const DailySpec& daily, const Issue& issue);

}  // namespace gridpress
