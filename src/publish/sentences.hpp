#pragma once

#include "art/symbols.hpp"
#include "config/wording.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"

/// Puzzles and their steps in the reader's language.
namespace gridpress {

struct StyledPuzzle;

/// The reason for a step, then what follows from it.
std::string sentence_for(const Step& step, int size, const Wording& wording,
                         const Symbols& symbols = {});
/// The same for any puzzle. Where grids overlap, it names the step's grid first.
std::string sentence_for(const Step& step, const Puzzle& puzzle, const Wording& wording,
                         const Symbols& symbols = {});

/// `voice` is `rules`, `short` (for a newspaper), `child` or `screen` (for the web player).
std::string rules_for(const Puzzle& puzzle, const std::string& voice, const Wording& wording,
                      const Symbols& symbols);
/// The caption of a kind's worked example, with a sentence for each of its rules.
std::string example_caption(const Puzzle& puzzle, const Wording& wording, const Symbols& symbols);
/// The symbols to name in rules that stand for many puzzles. Each hidden word has letters of its
/// own, which are printed under its grid, so there are none to name.
Symbols symbols_in_rules(const Puzzle& puzzle, const Symbols& symbols);
/// "Sandwich Sudoku", with the size unless it is 9, and with any clues that are complete.
std::string kind_title(const Puzzle& puzzle, const Wording& wording);
/// Returns the first puzzle of each kind, size and set of symbols. Each needs rules of its own.
std::vector<const StyledPuzzle*> first_of_each_sort(const std::vector<const StyledPuzzle*>& puzzles,
                                                    const Wording& wording);

}  // namespace gridpress
