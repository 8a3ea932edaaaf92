#pragma once

#include <filesystem>
#include <functional>

#include "input/text_file.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Takes each puzzle of a file, with the place where it starts.
using PuzzleSink = std::function<void(const Puzzle&, const Place&)>;

/// Reads puzzles in any format of docs/formats.md, told by content. Lists of lines and records
/// stream. Throws at the first thing that is not understood, and for a file with no puzzle.
void read_puzzles(TextFile& file, const PuzzleSink& sink);
void read_puzzles(const std::filesystem::path& path, const PuzzleSink& sink);

}  // namespace gridpress
