#pragma once

#include <array>
#include <map>
#include <set>

#include "config/section.hpp"
#include "core/random.hpp"

namespace gridpress {

/// The longest that a prize puzzle's solution may be held back.
constexpr int kMostPrizeDays = 366;

struct DailySpec {
    enum class Solution { Previous, Same, None };
    enum class Form { Tall, Wide, Page, Unstated };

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
    Form form = Form::Unstated;
    /// From Monday.
    std::array<std::vector<Section>, 7> week;
    std::map<Date, std::vector<Section>> specials;
    std::set<Date> skipped;
    Solution solution = Solution::Previous;
    bool upside_down = false;
    bool separate_solutions = false;
    bool rules = true;
    std::string credit;
    /// A sponsor's words and picture. Each may be missing.
    std::string sponsor;
    std::shared_ptr<const Picture> logo;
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
