#pragma once

#include "model/levels.hpp"

namespace gridpress {

/// Stands for the band of a level that is worked out from shipped ones, and so is in no file. The
/// dealer measures it.
constexpr EffortBand kBandToMeasure{.is_shipped = true};

/// The levels of several joined rules, worked out from the levels that all of them have alone.
/// Each rule gets fewer clues than it has alone, and the givens are what those clues leave to do.
std::vector<Recipe> joined_levels(std::string_view kind, int size, const Levels& levels);

}  // namespace gridpress
