#pragma once

#include "publish/destination.hpp"
#include "publish/supply.hpp"

namespace gridpress {

/// The pupils' sheets and the teacher's key, for each edition and week. `folder` holds the output
/// folder's manifests. Unless `only` is empty, it names the one pupil whose sheet is drawn.
void make_worksheet(Destinations& destinations, Supply& supply, const std::vector<Manifest>& folder,
                    const std::string& only);

}  // namespace gridpress
