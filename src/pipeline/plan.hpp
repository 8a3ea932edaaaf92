#pragma once

#include "publish/edition.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// What an edition would be, in a few lines: its files and pages, its spine, and its grids' sizes.
std::string plan_text(const Edition& edition);

/// Warns of each page of a user's PDF that is not the size of the page that it fills. A plan writes
/// no PDF, so it has no preflight to find these.
void warn_of_supplied_page_sizes(const Edition& edition, Reporter& reporter);

}  // namespace gridpress
