#pragma once

#include "publish/destination.hpp"
#include "publish/reporter.hpp"
#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// Warns, once, if any sheets have been drawn with cells that are hard to write in.
void warn_of_small_cells(const ClassSets& sets, const Destinations& destinations,
                         Reporter& reporter);

}  // namespace gridpress
