#pragma once

#include "publish/edition.hpp"
#include "publish/teaching/step_words.hpp"
#include "text/typesetter.hpp"

namespace gridpress {

/// A puzzle's first real hurdle. With a fleet, that has one of its own.
struct Hint {
    std::vector<WorkedStep> hurdles;
    /// Our techniques do not finish the puzzle.
    bool is_beyond = false;
};

/// It is worked out once for each of an edition's puzzles.
const Hint& hint_for(const Puzzle& puzzle, Edition& edition);

/// The weaker hint, which says where to look.
std::vector<Span> nudge_of(const Hint& hint, const Wording& wording, const Symbols& symbols,
                           Reader reader);
/// The stronger hint for one hurdle: the step with its conclusion. Without a diagram, it says how
/// far on in the puzzle that is.
std::vector<Span> step_of(const Hint& hint, const WorkedStep& hurdle, const Wording& wording,
                          const Symbols& symbols, Reader reader, bool has_diagram);

/// The steps of all the hurdles in as few words as will do.
std::vector<Span> brief_steps_of(const Hint& hint, const Wording& wording, const Symbols& symbols);

}  // namespace gridpress
