#pragma once

#include "model/levels.hpp"

namespace gridpress {

/// The band for a level that has `kBandToMeasure`. It starts a little above the median effort of
/// the level before, which is found by dealing a fixed sample of that level. The result depends
/// only on the levels, and is worked out once in a process.
EffortBand measured_band(const Recipe& recipe, const Levels& levels);

}  // namespace gridpress
