#pragma once

#include "input/class_list.hpp"
#include "input/class_list/rows.hpp"

namespace gridpress {

/// Columns count from 0.
struct ListColumns {
    /// The columns are listed in the order in which the parts of a name are printed.
    std::vector<std::size_t> names;
    std::optional<std::size_t> number;
    bool number_is_id = false;
    std::optional<std::size_t> group;
};

/// `header` may be null. `body` is the rows below it, without those that are plainly not pupils.
ListColumns find_columns(const TableRow* header, Rows body, const ClassListOptions& options,
                         const std::string& file);

/// `07`, `7.`, `7.0` and `७` all give `7`. Other text stays as it is.
std::string plain_number(const std::string& written);

}  // namespace gridpress
