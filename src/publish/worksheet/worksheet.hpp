#pragma once

#include "publish/destination.hpp"
#include "publish/worksheet/class_set.hpp"

namespace gridpress {

/// The pupils' sheets and the teacher's key, for each edition and week. Unless `only` is empty, it
/// names the one pupil whose sheet is drawn.
void compose_worksheet(const Job& job, const ClassSets& sets, Destinations& destinations,
                       const std::string& only, Reporter& reporter);

}  // namespace gridpress
