#pragma once

#include "publish/destination.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// Adds web/ to a destination's edition: a page for each puzzle that was put online, the index and
/// the archive.
void make_web(Destination& destination, Reporter& reporter);

}  // namespace gridpress
