#pragma once

#include "core/strings.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

/// Whether a sentence only restates one of the puzzle's rules about marks, lines or chess moves, or
/// says rightly whether all its marks are shown. `everyday` lists, between spaces, the words that
/// any rule may use.
bool restates_mark_rule(const Strings& sentence, const Puzzle& puzzle, const std::string& everyday);

}  // namespace gridpress
