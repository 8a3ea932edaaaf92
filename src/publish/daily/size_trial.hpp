#pragma once

#include "publish/daily/day_sources.hpp"
#include "publish/edition.hpp"

namespace gridpress {

/// Draws each sort of day with stand-ins, so that a size that cannot work fails before the dealing.
/// The error names the largest size that any day needs.
void try_sizes(const DailySpec& series, DaySources& sources, Edition& edition);

}  // namespace gridpress
