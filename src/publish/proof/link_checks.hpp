#pragma once

#include <map>
#include <vector>

#include "formats/manifest.hpp"
#include "output/printed.hpp"

namespace gridpress {

/// The links of one PDF, by page.
using LinksByPage = std::map<int, std::vector<PrintedLink>>;

struct LinkFault {
    const ManifestGrid* grid = nullptr;
    std::string cause;
};

/// In a book for a screen, a puzzle and its answer must link to each other, and any page that a
/// grid links to must link back. `grids` are those of the same file, by page.
std::vector<LinkFault> link_faults(const std::multimap<int, const ManifestGrid*>& grids,
                                   const LinksByPage& links);

}  // namespace gridpress
