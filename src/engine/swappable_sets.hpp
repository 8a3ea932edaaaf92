#pragma once

#include "core/topology.hpp"

namespace gridpress {

/// The sets of cells in which two digits of a full grid can change places, so that all the cells
/// that must differ still do.
std::vector<Cells> swappable_sets(const Topology& topology, const Grid& solution);

}  // namespace gridpress
