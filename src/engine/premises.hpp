#pragma once

#include "engine/board.hpp"

/// What a step rests on, and which steps of a path matter.
namespace gridpress {

/// The candidates that earlier steps must have struck for a step of the ladder's own techniques
/// to hold. `board` is the one on which it was found, and `plain` has the same digits with nothing
/// struck but what they rule out.
std::vector<Candidate> premises_of(const Step& step, const Board& board, const Board& plain);
std::vector<Candidate> premises_of(const Step& step, const Board& board);

/// Works out again all that a striking step of the ladder rules out, on a board that has more
/// candidates than the one on which it was found, but none of its premises.
void conclude_on(const Board& board, Step& step);

/// Drops the steps that only strike candidates on which no kept step relies. It goes by
/// `relies_on` alone, so cells may be counted in any way.
std::vector<Step> only_leading_to_digits(std::vector<Step> steps);

}  // namespace gridpress
