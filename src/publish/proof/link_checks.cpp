#include "publish/proof/link_checks.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "publish/proof/grid_marks.hpp"

namespace gridpress {
namespace {

/// Returns the pages that the links within a grid's panel lead to.
std::set<int> pages_linked_from(const ManifestGrid& grid, const LinksByPage& links) {
    const Rect panel = manifest_rect(grid.panel_mm);
    std::set<int> pages;
    if (links.contains(grid.page)) {
        for (const PrintedLink& link : links.at(grid.page)) {
            if (link.page > 0 && panel.contains(link.bounds.centre())) {
                pages.insert(link.page);
            }
        }
    }
    return pages;
}

}  // namespace

std::vector<LinkFault> link_faults(const std::multimap<int, const ManifestGrid*>& grids,
                                   const LinksByPage& links) {
    std::map<std::pair<Role, std::string>, int> pages;
    for (const auto& [page, grid] : grids) {
        pages[{grid->role, grid->label}] = page;
    }
    std::vector<LinkFault> faults;
    for (const auto& [page, grid] : grids) {
        if (grid->role != Role::Puzzle && grid->role != Role::Answer) {
            continue;
        }
        const std::set<int> linked = pages_linked_from(*grid, links);
        const Role other_role = grid->role == Role::Puzzle ? Role::Answer : Role::Puzzle;
        const auto other = pages.find({other_role, grid->label});
        if (other != pages.end() && !linked.contains(other->second)) {
            faults.push_back({grid, fmt::format("it has no link to its {} on page {}",
                                                role_name(other_role), other->second)});
        }
        for (const int target : linked) {
            if (!links.contains(target) ||
                std::ranges::count(links.at(target), page, &PrintedLink::page) == 0) {
                faults.push_back(
                    {grid, fmt::format("it links to page {}, which does not link back", target)});
            }
        }
    }
    return faults;
}

}  // namespace gridpress
