#pragma once

#include "formats/json.hpp"

namespace gridpress {

/// The fields of a record that only some kinds have: sums, fleet, regions, cages and the rest.
void write_variant_fields(const Puzzle& puzzle, Json& record);
void read_variant_fields(const Json& record, Puzzle& puzzle);

/// Each throws for cells that make no such clue, whichever format they came in.
Cage checked_cage(int sum, Cells cells, int size);
Cells checked_path(Cells cells, int size, const std::string& name);
/// Takes any label for each region, and numbers them from 1.
Grid checked_regions(const Grid& labels, int size);

void expect_cell_count(std::string_view text, int size, std::string_view name);

}  // namespace gridpress
