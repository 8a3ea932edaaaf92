#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// What an edition would be, in a few lines: its files and pages, its spine, and its grids' sizes.
std::string plan_text(const Edition& edition);

}  // namespace gridpress
