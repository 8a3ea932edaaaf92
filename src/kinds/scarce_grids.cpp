#include "kinds/scarce_grids.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/core.h>

#include "engine/digit_layouts.hpp"

namespace gridpress {
namespace {

/// Grids come in clusters, so after this much work a fresh start is the better bet.
constexpr std::int64_t kWorkForOneStart = 5'000;
/// The most work spent on one grid, after which other regions may be tried.
constexpr std::int64_t kWorkForOneGrid = 150'000;
/// The most work spent on finding out whether a kind has any grid.
constexpr std::int64_t kWorkForAnyGrid = 2'000'000;

bool parts_consecutive(const Kind& kind) {
    return std::ranges::any_of(kind.rules(), [](const Rule* rule) {
        return rule->traits().consecutive_neighbours == ConsecutiveNeighbours::Forbidden;
    });
}

/// The names of the rules that bind a grid before it has any clue.
Strings binding_rules(const Kind& kind) {
    Strings names;
    for (const Rule* rule : kind.rules()) {
        const RuleTraits& traits = rule->traits();
        if (traits.allows_few_grids || !rule->extra_houses(traits.usual_size).empty()) {
            names.emplace_back(traits.name);
        }
    }
    return names;
}

/// With boxes the layouts are the same for every puzzle, so each thread keeps its latest list.
const DigitLayouts& layouts_for(const Kind& kind, const Puzzle& layout, Budget& budget) {
    constexpr std::int64_t kListingWork = 5000;
    thread_local std::optional<DigitLayouts> layouts;
    thread_local std::tuple<const Kind*, int, Grid> listed_for;
    // The charge must not depend on what this thread happened to deal before.
    budget.spend(layout.regions.empty() ? 0 : kListingWork);
    const std::tuple wanted{&kind, layout.size, layout.regions};
    if (layouts && wanted == listed_for) {
        return *layouts;
    }
    const DigitLayouts& listed = layouts.emplace(*kind.topology(layout), parts_consecutive(kind));
    listed_for = wanted;
    return listed;
}

Puzzle any_layout(const Kind& kind, int size, Random& random, Budget& budget) {
    Puzzle layout{.kind = std::string(kind.traits().name), .size = size};
    for (const Rule* rule : kind.rules()) {
        rule->lay_out(layout, random, budget);
    }
    return layout;
}

enum class GridFinding { Found, Impossible, NotFound };

GridFinding look_for_grid(const Kind& kind, int size) {
    Random random(0);
    Budget budget(kWorkForAnyGrid);
    while (!budget.exhausted()) {
        const Puzzle layout = random_layout(kind, size, random, budget);
        if (!layout.regions.empty()) {
            if (!random_scarce_grid(kind, layout, random, budget).empty()) {
                return GridFinding::Found;
            }
        } else if (layouts_for(kind, layout, budget).random_grid(random, budget)) {
            return GridFinding::Found;
        } else if (!budget.exhausted()) {
            return GridFinding::Impossible;
        }
    }
    return GridFinding::NotFound;
}

/// A job checks many recipes of one kind, so the answer is kept.
GridFinding finding_for(const Kind& kind, int size) {
    static std::mutex guard;
    static std::map<std::pair<Strings, int>, GridFinding> known;
    const std::scoped_lock lock(guard);
    const std::pair key{binding_rules(kind), size};
    if (!known.contains(key)) {
        known.emplace(key, look_for_grid(kind, size));
    }
    return known.at(key);
}

}  // namespace

bool has_scarce_grids(const Kind& kind) {
    return parts_consecutive(kind) || binding_rules(kind).size() > 1;
}

Puzzle random_layout(const Kind& kind, int size, Random& random, Budget& budget) {
    constexpr int kRegionsToCompare = 8;
    Puzzle best = any_layout(kind, size, random, budget);
    if (best.regions.empty() || !parts_consecutive(kind)) {
        return best;
    }
    // The more ways the regions leave to place one digit, the more full grids they have.
    std::size_t most = layouts_for(kind, best, budget).count();
    for (int compared = 1; compared < kRegionsToCompare; ++compared) {
        Puzzle other = any_layout(kind, size, random, budget);
        if (const std::size_t count = layouts_for(kind, other, budget).count(); count > most) {
            most = count;
            best = std::move(other);
        }
    }
    return best;
}

Grid random_scarce_grid(const Kind& kind, const Puzzle& layout, Random& random, Budget& budget) {
    const DigitLayouts& layouts = layouts_for(kind, layout, budget);
    for (std::int64_t spent = 0; spent < kWorkForOneGrid; spent += kWorkForOneStart) {
        Budget allowance(kWorkForOneStart);
        std::optional<Grid> grid = layouts.random_grid(random, allowance);
        budget.spend(kWorkForOneStart + 10 - allowance.left());
        if (grid || !allowance.exhausted()) {
            return std::move(grid).value_or(Grid());
        }
    }
    return {};
}

void expect_some_grid(const Kind& kind, int size) {
    const GridFinding finding =
        has_scarce_grids(kind) ? finding_for(kind, size) : GridFinding::Found;
    if (finding == GridFinding::Found) {
        return;
    }
    const std::string rules = joined(binding_rules(kind), "+");
    throw Error(finding == GridFinding::Impossible
                    ? fmt::format("no {0}x{0} grid obeys all the rules of {1}", size, rules)
                    : fmt::format("the rules of {1} leave so few {0}x{0} grids that none was found",
                                  size, rules),
                "leave out one of these rules");
}

}  // namespace gridpress
