#pragma once

#include "config/section.hpp"

namespace gridpress {

struct Pupil {
    /// Empty for a line to write it on.
    std::string name;
    /// Among the worksheet's groups.
    std::size_t group = 0;
    /// From the class list's own column of numbers; empty if it has none.
    std::string number;
};

struct WorksheetSpec {
    Size page;
    SourceLocation page_place;
    std::string class_name;
    /// The day of the first set; each further week's is seven days later.
    std::optional<Date> date;
    std::string instructions;
    std::vector<Pupil> pupils;
    /// The first is for all pupils who are in no other.
    std::vector<std::vector<Section>> groups;
    std::optional<Layout> layout;
    std::optional<Layout> answer_layout;
    bool same_sheet = false;
    bool show_level = true;
    bool rules = true;
    bool answers = true;
    bool tiles = false;
    bool sums_table = false;
    bool booklet = false;
    /// Two pupils' sheets share a piece of paper, and `page` is half of it.
    bool two_to_a_page = false;
    /// The page is a screen, which shows one grid at a time.
    bool whiteboard = false;
    /// How many sets to make, each in a folder of its own; none if the job has no `weeks`.
    std::optional<int> weeks;
};

}  // namespace gridpress
