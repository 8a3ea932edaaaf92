#include "publish/teaching/turning_points.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/techniques/techniques.hpp"
#include "kinds/registry.hpp"
#include "publish/teaching/step_diagram.hpp"

namespace gridpress {
namespace {

/// Within a rung, a step that finds a ship is more of a hurdle than one that only finds water.
std::pair<FleetRung, bool> fleet_rank(const Step& step) {
    return {step.technique.fleet_rung,
            step.technique.fleet_rung > FleetRung::Counts || !step.ships.empty()};
}

/// Within the first rung, a clue is more of a hurdle than a single, and a single more than the
/// last empty cell of a house.
std::pair<Rung, int> digit_rank(const Step& step) {
    const Technique& technique = step.technique;
    if (technique.rung != Rung::HiddenSingles) {
        return {technique.rung, 0};
    }
    if (!is_single(step)) {
        return {technique.rung, 2};
    }
    return {technique.rung, technique.rating > techniques::kHiddenSingle.rating ? 1 : 0};
}

/// Puts the two ladders on one scale, on which a fleet's counts stand beside hidden singles.
int hardness_of(const Step& step) {
    const int fleet = static_cast<int>(step.technique.fleet_rung);
    return std::max(static_cast<int>(step.technique.rung), fleet > 1 ? fleet + 1 : fleet);
}

/// Whether a hidden single rests on a house or a pair of cells that a classic sudoku lacks.
bool needs_further_peers(const Puzzle& puzzle, const Path& path, std::size_t index) {
    const Step& step = path.steps[index];
    if (step.houses.empty() || step.grid > 0) {
        return false;
    }
    if (step.houses.front().type > HouseType::Box) {
        return true;
    }
    const auto topology = kind_named(puzzle.kind).topology(puzzle);
    if (!topology->has_extra_peers()) {
        return false;
    }
    const Diagram diagram = step_diagram(worked_step(puzzle, path, index), false);
    return std::ranges::any_of(diagram.crossed, [&](Candidate crossed) {
        const Cells& peers = topology->extra_peers(crossed.cell);
        return std::ranges::any_of(diagram.ringed_digits,
                                   [&](Cell cell) { return std::ranges::count(peers, cell) > 0; });
    });
}

/// Returns a step that writes a digit where two grids overlap, and a single that this allows in the
/// other grid. It is empty if there are no such steps.
std::vector<std::size_t> steps_across_grids(const Puzzle& puzzle, const Path& path) {
    const int width = puzzle.extent().columns;
    std::map<Cell, std::size_t> written_by;
    for (std::size_t index = 0; index < path.steps.size(); ++index) {
        const Step& step = path.steps[index];
        const GridCorner corner = puzzle.grids.at(step.grid - 1);
        const Cells reasons =
            is_single(step) ? step_diagram(worked_step(puzzle, path, index), false).ringed_digits
                            : Cells();
        for (const Cell own : reasons) {
            const auto earlier = written_by.find((corner.row + own / puzzle.size) * width +
                                                 corner.column + own % puzzle.size);
            if (earlier != written_by.end() && path.steps[earlier->second].grid != step.grid) {
                return {earlier->second, index};
            }
        }
        for (const Candidate placed : step.placed) {
            written_by[placed.cell] = index;
        }
    }
    return {};
}

/// Returns, for each of a puzzle's rules, the first step that reads one of its clues.
std::vector<std::size_t> first_step_of_each_rule(const Puzzle& puzzle, const Path& path) {
    const std::vector<const Rule*>& rules = kind_named(puzzle.kind).rules();
    std::vector<std::size_t> firsts;
    for (const Rule* rule : rules) {
        const auto first = std::ranges::find_if(path.steps, [&](const Step& step) {
            return std::ranges::count(rule->traits().techniques, step.technique.name,
                                      &Technique::name) > 0;
        });
        if (first != path.steps.end()) {
            firsts.push_back(first - path.steps.begin());
        }
    }
    std::ranges::sort(firsts);
    return firsts;
}

}  // namespace

std::vector<std::size_t> hurdles_of(const Path& path) {
    const Step* digits = nullptr;
    const Step* ships = nullptr;
    int filled = 0;
    // A single among the last cells is never a hurdle, however few moves are open.
    const auto placing =
        std::ranges::count_if(path.steps, [](const Step& step) { return !step.placed.empty(); });
    for (const Step& step : path.steps) {
        if (is_fleet_step(step)) {
            ships = ships == nullptr || fleet_rank(step) > fleet_rank(*ships) ? &step : ships;
            continue;
        }
        const bool is_narrower = digits != nullptr && digit_rank(step) == digit_rank(*digits) &&
                                 step.technique.rung == Rung::HiddenSingles &&
                                 step.open_moves < digits->open_moves;
        // A reader who knows only singles stops at the first clue, however late that comes.
        const bool is_first_clue = digits != nullptr &&
                                   digits->technique.rung == Rung::HiddenSingles &&
                                   is_single(*digits) && !is_single(step);
        if (digits == nullptr || step.technique.rung > digits->technique.rung || is_first_clue ||
            (filled < placing / 2 && (is_narrower || digit_rank(step) > digit_rank(*digits)))) {
            digits = &step;
        }
        filled += static_cast<int>(step.placed.size());
    }
    std::vector<std::size_t> hurdles;
    for (const Step* step : {digits, ships}) {
        if (step != nullptr) {
            hurdles.push_back(step - path.steps.data());
        }
    }
    std::ranges::sort(hurdles);
    return hurdles;
}

std::vector<std::size_t> turning_points_of(const Path& path, std::size_t most) {
    constexpr int kLeastHard = static_cast<int>(Rung::Subsets);
    const std::vector<std::size_t> hurdles = hurdles_of(path);
    std::set<std::string_view> used;
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t index = 0; index < path.steps.size(); ++index) {
        const Step& step = path.steps[index];
        const bool is_first = used.insert(step.technique.name).second;
        const bool is_hurdle = std::ranges::count(hurdles, index) > 0;
        const int hardness = hardness_of(step);
        // A reader who is shown hard steps needs no diagram of a single.
        const bool is_beneath = is_single(step) && path.needs.digits >= Rung::Subsets;
        if (is_hurdle || hardness >= kLeastHard || (is_first && !is_beneath)) {
            ranked.emplace_back(-(is_hurdle ? 100 : 0) - hardness * 2 - (is_first ? 3 : 0), index);
        }
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), most));
    std::vector<std::size_t> points(ranked.size());
    std::ranges::transform(ranked, points.begin(), &std::pair<int, std::size_t>::second);
    std::ranges::sort(points);
    return points;
}

std::vector<std::size_t> steps_by_the_rules(const Puzzle& puzzle, const Path& path,
                                            std::size_t most) {
    constexpr std::size_t kMostSingles = 2;
    std::vector<std::size_t> chosen = first_step_of_each_rule(puzzle, path);
    if (chosen.size() > 1) {
        chosen.resize(std::min(chosen.size(), most));
        return chosen;
    }
    chosen.clear();
    std::set<std::string_view> used;
    for (std::size_t index = 0; index < path.steps.size() && chosen.size() < most; ++index) {
        const Technique& technique = path.steps[index].technique;
        if (!is_standard(technique) && used.insert(technique.name).second) {
            chosen.push_back(index);
        }
    }
    // A rule with one technique shows it twice.
    for (std::size_t index = 0; index < path.steps.size() && chosen.size() == 1 && most > 1;
         ++index) {
        if (index > chosen.front() && !is_standard(path.steps[index].technique)) {
            chosen.push_back(index);
        }
    }
    if (chosen.empty() && !puzzle.grids.empty()) {
        chosen = steps_across_grids(puzzle, path);
    }
    const std::size_t singles = chosen.empty() ? std::min(most, kMostSingles) : 0;
    for (std::size_t index = 0; index < path.steps.size() && chosen.size() < singles; ++index) {
        if (needs_further_peers(puzzle, path, index)) {
            chosen.push_back(index);
        }
    }
    if (chosen.empty()) {
        for (std::size_t index = 0; index < std::min(singles, path.steps.size()); ++index) {
            chosen.push_back(index);
        }
    }
    return chosen;
}

std::vector<std::size_t> first_moves_of(const Puzzle& puzzle, const Path& path) {
    if (path.steps.empty()) {
        return {};
    }
    std::vector<std::size_t> own = steps_by_the_rules(puzzle, path, 2);
    // These two belong together: a digit crosses from one grid to the next, or each shows a rule.
    if ((!puzzle.grids.empty() || first_step_of_each_rule(puzzle, path).size() > 1) &&
        own.size() == 2) {
        return own;
    }
    for (const std::size_t index : own) {
        if (index > 0) {
            return {0, index};
        }
    }
    return path.steps.size() > 1 ? std::vector<std::size_t>{0, 1} : std::vector<std::size_t>{0};
}

}  // namespace gridpress
