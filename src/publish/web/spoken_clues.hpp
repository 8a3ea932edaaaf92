#pragma once

#include "config/wording.hpp"
#include "model/figure.hpp"

namespace gridpress {

/// For each cell, what the artwork shows about it, in words for a screen reader.
Strings spoken_clues(const Figure& figure, const Wording& wording);

}  // namespace gridpress
