#pragma once

#include "formats/json.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {

/// The fields of a record that only some kinds have: its clues, regions and fleet.
void write_variant_fields(const Puzzle& puzzle, Json& record);
void read_variant_fields(const Json& record, Puzzle& puzzle);

/// Each throws for cells that make no such clue, whichever format they came in.
Clue checked_cage(int sum, Cells cells, int size);
/// `list` is what the user's file calls the list that the path is in.
Clue checked_path(clue_fields::Field field, Cells cells, int size, std::string_view list);
/// Takes any label for each region, and numbers them from 1.
Grid checked_regions(const Grid& labels, int size);

void expect_cell_count(std::string_view text, int size, std::string_view name);

}  // namespace gridpress
