#pragma once

#include "input/class_list.hpp"
#include "input/class_list/rows.hpp"

namespace gridpress {

/// What stands above the pupils: titles, and perhaps a header.
struct ListTop {
    /// How many rows it takes.
    std::size_t size = 0;
    const TableRow* header = nullptr;
};

/// Throws if a row near the top could as well be a pupil.
ListTop find_top(Rows rows, const ClassListOptions& options, const std::string& file);

/// Whether the row's words alone show it to be a header, wherever it stands.
bool is_plainly_a_header(const TableRow& row);

}  // namespace gridpress
