#pragma once

#include "formats/json.hpp"
#include "model/puzzle.hpp"

/// The fields of a record that differ where grids overlap.
namespace gridpress {

/// Reads `grids`, or takes those that the kind's name stands for. The puzzle has its kind and size.
void read_grids(const Json& record, Puzzle& puzzle);
void write_grids(const Puzzle& puzzle, Json& record);

}  // namespace gridpress
