#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"

namespace gridpress {

/// What a command adds to a record.
struct RecordNotes {
    std::optional<Status> status;
    /// How many solutions were counted, when there are several.
    int solutions = 0;
    std::string fault;
    std::string repeats;
    /// It is printed only in the how-to pages.
    bool example = false;
    /// Where it was printed: its number, its date in a daily, and its pupil in a class set.
    std::string label;
    std::string date;
    std::string pupil;
};

/// One line of JSON, without its line end.
std::string record_text(const Puzzle& puzzle, const RecordNotes& notes = {});
Puzzle parse_record(std::string_view text, const SourceLocation& place);

/// A record with its solution path: one sentence a step.
std::string explanation_text(const Puzzle& puzzle, const Path& path,
                             const std::vector<std::string>& sentences);

/// A grid of `size` by `size` cells from its text. `name` is what messages call it.
Grid parse_grid(std::string_view text, int size, std::string_view name);

}  // namespace gridpress
