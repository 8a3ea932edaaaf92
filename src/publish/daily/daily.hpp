#pragma once

#include "publish/destination.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// For each edition: a panel for each date of the range and for each other date whose panel has
/// become untrue, the editor's proof and the schedule. `folder` is the output folder.
void make_daily(Destinations& destinations, Supply& supply, const std::filesystem::path& folder);

}  // namespace gridpress
