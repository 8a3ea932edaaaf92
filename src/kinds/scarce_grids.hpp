#pragma once

#include "kinds/kind.hpp"

/// Full grids for the kinds whose rules leave very few, or none.
namespace gridpress {

/// Whether so few grids obey all its rules that the usual search would seldom find one.
bool has_scarce_grids(const Kind& kind);

/// An empty puzzle with what its solution must fit, such as regions. Where grids are scarcest, it
/// has the most promising regions of several.
Puzzle random_layout(const Kind& kind, int size, Random& random, Budget& budget);

/// A random full grid for a layout of such a kind. It is empty if none is found soon.
Grid random_scarce_grid(const Kind& kind, const Puzzle& layout, Random& random, Budget& budget);

/// Throws if no grid of this size obeys all the kind's rules, or if none can be found.
void expect_some_grid(const Kind& kind, int size);

}  // namespace gridpress
