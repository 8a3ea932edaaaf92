#pragma once

#include "layout/box.hpp"
#include "publish/daily/paper.hpp"

namespace gridpress {

/// Lays a panel out to fill a box exactly, with as large a grid as keeps to the margins. Returns
/// nothing if the box is too small.
std::optional<Box> panel_filling(Size box, const DailySpec& daily, Edition& edition,
                                 const Paper& paper, const Solutions& solved);

}  // namespace gridpress
