#pragma once

#include "publish/daily/schedule.hpp"
#include "publish/destination.hpp"

namespace gridpress {

/// Tries each destination's sizes, then deals the range. `folder` is the output folder.
Schedule generate_daily(Destinations& destinations, PuzzleProvider& provider,
                        const std::filesystem::path& folder);

/// A panel for each date of the range and for each other date whose panel has become untrue, the
/// editor's proof and the schedule.
void compose_daily(const Job& job, const Publication& record, const Schedule& schedule,
                   Destination& destination, Reporter& reporter);

}  // namespace gridpress
