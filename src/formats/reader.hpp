#pragma once

#include <filesystem>
#include <functional>

#include "core/strings.hpp"
#include "input/text_file.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Takes each puzzle of a file, with the place where it starts.
using PuzzleSink = std::function<void(const Puzzle&, const SourceLocation&)>;

struct ReadOptions {
    /// One of `input_format_names()`. If it is empty, the format is detected from the content.
    std::string format;
    /// Keep the givens, and drop every other clue and rule.
    bool as_classic = false;
    /// The user has confirmed that titles, rules in words and shading add no rule.
    bool ignore_remarks = false;
    /// Leave out the records that a build marked as its how-to examples.
    bool skip_examples = false;
    /// A reader sets this to the kind that it has found, such as a samurai, which titles may name.
    std::string own_kind;
};

/// A grid of a file that was read, but is not passed on as a puzzle.
struct LeftOutGrid {
    SourceLocation place;
    /// Such as "it is the example of a how-to page".
    std::string reason;
};

struct ReadSummary {
    /// The formats that were found, as a user would name them.
    Strings formats;
    std::vector<LeftOutGrid> left_out;
};

Strings input_format_names();

/// Reads puzzles in any format of docs/formats.md. Lists of lines and records stream. Throws at
/// the first thing that could be a puzzle or a rule and is not understood, and for a file with no
/// puzzle.
ReadSummary read_puzzles(TextFile& file, const PuzzleSink& sink, const ReadOptions& options = {});
ReadSummary read_puzzles(const std::filesystem::path& path, const PuzzleSink& sink,
                         const ReadOptions& options = {});

}  // namespace gridpress
