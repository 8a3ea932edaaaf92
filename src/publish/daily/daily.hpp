#pragma once

#include "publish/edition.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// A panel for each date, the editor's proof and the schedule.
void make_daily(const DailySpec& daily, Edition& edition, Supply& supply);

}  // namespace gridpress
