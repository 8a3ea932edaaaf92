#include "kinds/joining.hpp"

#include <fmt/core.h>

#include "kinds/ship_rule.hpp"

namespace gridpress {
namespace {

bool share_a_side(NumberedSides one, NumberedSides other) {
    return one != NumberedSides::None && other != NumberedSides::None &&
           (one == other || one == NumberedSides::All || other == NumberedSides::All);
}

bool must_shade_cells(const Rule& rule) {
    return shades_cells(rule) && rule.house_lines(rule.traits().usual_size).empty();
}

/// Says why two rules cannot be joined, in words that follow both their names. It is empty if they
/// can.
std::string_view clash_between(const Rule& one, const Rule& other) {
    if (share_a_side(one.traits().numbered_sides, other.traits().numbered_sides)) {
        return "both put numbers beside the grid on the same sides, so a reader could not tell "
               "their clues apart";
    }
    if (must_shade_cells(one) && must_shade_cells(other)) {
        return "both shade cells, so a reader could not tell their shading apart";
    }
    const ConsecutiveNeighbours first = one.traits().consecutive_neighbours;
    const ConsecutiveNeighbours second = other.traits().consecutive_neighbours;
    if (first == ConsecutiveNeighbours::Free || second == ConsecutiveNeighbours::Free) {
        return {};
    }
    return first == second ? "both mark neighbours that differ by 1, so their marks would compete "
                             "for the same edges"
                           : "contradict each other: one marks neighbours that differ by 1, and "
                             "the other forbids them";
}

}  // namespace

bool shades_cells(const Rule& rule) {
    return !rule.extra_houses(rule.traits().usual_size).empty() ||
           dynamic_cast<const ShipRule*>(&rule) != nullptr;
}

void expect_joinable(const std::vector<const Rule*>& rules) {
    for (auto rule = rules.begin(); rules.size() > 1 && rule != rules.end(); ++rule) {
        const RuleTraits& traits = (*rule)->traits();
        if (!traits.combines) {
            throw Error(fmt::format("{} cannot be joined to another rule", traits.name),
                        "leave it out, or use it alone");
        }
        for (auto earlier = rules.begin(); earlier != rule; ++earlier) {
            if (*earlier == *rule) {
                throw Error(fmt::format("the kind names {} twice", traits.name), "name it once");
            }
            if (const std::string_view clash = clash_between(**earlier, **rule); !clash.empty()) {
                throw Error(
                    fmt::format("{} and {} {}", (*earlier)->traits().name, traits.name, clash),
                    "keep one of the two");
            }
        }
    }
}

}  // namespace gridpress
