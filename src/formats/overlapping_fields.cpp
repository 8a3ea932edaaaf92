#include "formats/overlapping_fields.hpp"

#include <fmt/core.h>

#include "model/named_arrangements.hpp"

namespace gridpress {

void read_grids(const Json& record, Puzzle& puzzle) {
    const NamedArrangement* named = arrangement_of(puzzle.kind);
    const Json* list = json_find(record, "grids");
    if (named == nullptr) {
        // Other programs may use the name `grids` for something else, so it is ignored here.
        return;
    }
    if (puzzle.size != kOverlappingSize) {
        throw Error(
            fmt::format("the `size` of a {} is that of one grid, not {}", named->name, puzzle.size),
            fmt::format("write {}", kOverlappingSize));
    }
    if (list == nullptr && named->is_free) {
        throw Error(fmt::format("{} puzzles need `grids`", named->name),
                    "give the row and column of each grid's top left cell: [[0, 0], [6, 6]]");
    }
    puzzle.grids = list == nullptr ? named->grids : parse_arrangement(json_text(*list));
}

void write_grids(const Puzzle& puzzle, Json& record) {
    for (const GridCorner corner : puzzle.grids) {
        record["grids"].push_back(Json::array({corner.row, corner.column}));
    }
}

}  // namespace gridpress
