#pragma once

#include "config/requests.hpp"
#include "formats/reader.hpp"
#include "publish/reporter.hpp"

/// From what a user asks for, to recipes and proved puzzles.
namespace gridpress {

/// Throws for a recipe that its kind cannot deal.
void check_recipe(const Recipe& recipe);
Recipe resolve(RecipeRequest request, const Levels& levels);

/// The default levels, with those of `file` (a shipped name or a path) unless it is empty.
Levels levels_with(const std::string& file);

struct Imported {
    Puzzle puzzle;
    SourceLocation place;
};

/// A user's puzzles, solved and graded: the first `count`, or all if that is 0. Refuses one that
/// is not sound, and warns of one beyond the ladder. Leaves out a build's how-to examples, with a
/// note.
std::vector<Imported> import_puzzles(const std::filesystem::path& file, int count,
                                     const Levels& levels, int jobs, Reporter& reporter,
                                     ReadOptions options = {});

/// Tells the user of each grid of a file that was not taken as a puzzle.
void report_left_out(const ReadSummary& summary, Reporter& reporter);

}  // namespace gridpress
