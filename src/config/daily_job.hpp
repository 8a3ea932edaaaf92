#pragma once

#include <array>
#include <map>
#include <set>

#include "config/section.hpp"
#include "core/random.hpp"

namespace gridpress {

struct DailySpec {
    enum class Solution { Previous, Same, None };

    Date from;
    Date to;
    SourceLocation range_place;
    std::optional<Date> first;
    int first_number = 1;
    /// The job states `number`; in a change, it is that of the first paper from then on.
    bool states_number = false;
    SourceLocation number_place;
    std::string title;
    /// A change's own seed.
    std::optional<Seed> seed;
    Length width;
    std::optional<Length> height;
    SourceLocation size_place;
    bool wide = false;
    /// From Monday.
    std::array<std::vector<Section>, 7> week;
    std::map<Date, std::vector<Section>> specials;
    std::set<Date> skipped;
    Solution solution = Solution::Previous;
    bool upside_down = false;
    bool separate_solutions = false;
    bool rules = true;
    std::string credit;
    std::string file_names = "{date}";
    SourceLocation file_names_place;
    /// The whole job as it stands after each of its `changes`, in order of date.
    std::vector<DailySpec> changes;
    /// In a change: the date from which it holds.
    Date since;

    /// The job as it stands on a date.
    [[nodiscard]] const DailySpec& on(Date date) const;
};

}  // namespace gridpress
