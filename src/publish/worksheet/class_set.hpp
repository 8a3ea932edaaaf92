#pragma once

#include "publish/edition.hpp"
#include "publish/puzzle_provider.hpp"

namespace gridpress {

/// One pupil's sheet.
struct Sheet {
    std::string pupil;
    /// Ties the sheet to its answers in the key.
    std::string code;
    std::vector<StyledPuzzle> puzzles;
    /// The day on which it is handed out, if the job says.
    std::optional<Date> date;

    /// "BK7-2" for a sheet's second puzzle.
    [[nodiscard]] std::string label_of(std::size_t index) const {
        return code + "-" + std::to_string(index + 1);
    }
};

/// What a pupil was dealt for one week.
struct DealtSheet {
    std::string code;
    std::vector<Puzzle> puzzles;
};

struct ClassSets {
    /// By week, then in the order of the class list.
    std::vector<std::vector<DealtSheet>> weeks;
    /// The pupils, by their place in the list, who had another sheet at the last build, or none.
    std::set<std::size_t> changed;
    std::set<std::size_t> joined;
};

/// A sheet for each pupil and week. Within a group, sheets differ but are equally hard. A pupil
/// keeps the sheets on record, wherever they now stand in the list. `folder` holds the output
/// folder's manifests. Throws if a locked sheet would change.
ClassSets deal_class(PuzzleProvider& provider, const std::vector<Manifest>& folder);

}  // namespace gridpress
