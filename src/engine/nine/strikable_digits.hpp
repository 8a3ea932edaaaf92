#pragma once

#include "engine/board.hpp"

namespace gridpress::nine {

/// The digits that an argument about one digit alone, such as a fish or an X-chain, might strike.
/// On a plain 9x9 it leaves out a digit with few places, if each is part of some way to fill that
/// digit into all its houses. On other grids it gives all digits.
DigitSet strikable_digits(const Board& board);

}  // namespace gridpress::nine
