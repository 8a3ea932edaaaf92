// How a kind's rules are joined, and how its puzzles are solved and varied.
#include "kinds/kind.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/ladder.hpp"
#include "engine/overlap/overlap_ladder.hpp"
#include "engine/overlap/overlap_search.hpp"
#include "engine/overlap/overlap_variation.hpp"
#include "engine/rating.hpp"
#include "engine/search.hpp"
#include "kinds/joining.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/overlap/overlap_rule.hpp"
#include "kinds/separate_fleet.hpp"
#include "kinds/ship_rule.hpp"
#include "verify/plain_overlap.hpp"

namespace gridpress {
namespace {

using RuleList = std::vector<const Rule*>;

std::shared_ptr<const Topology> new_topology(const RuleList& rules, int size, const Grid& regions) {
    std::vector<House> houses;
    std::vector<CellPair> pairs;
    for (const Rule* rule : rules) {
        std::ranges::copy(rule->extra_houses(size), std::back_inserter(houses));
        std::ranges::copy(rule->extra_pairs(size), std::back_inserter(pairs));
    }
    if (houses.empty() && pairs.empty() && regions.empty()) {
        return Topology::standard(size);
    }
    return std::make_shared<const Topology>(size, regions.empty() ? box_regions(size) : regions,
                                            houses, pairs);
}

std::shared_ptr<const Topology> topology_of(const RuleList& rules, int size, const Grid& regions) {
    if (!regions.empty()) {
        return new_topology(rules, size, regions);
    }
    // With boxes, all puzzles of a size share one topology. Each thread keeps its own, so that
    // threads do not contend for a reference count.
    thread_local std::map<RuleList, std::array<std::shared_ptr<const Topology>, kMaxSize + 1>> made;
    std::shared_ptr<const Topology>& topology = made[rules].at(size);
    if (!topology) {
        topology = new_topology(rules, size, regions);
    }
    return topology;
}

/// Regions that are the rows over again, and so add nothing to rows and columns.
Grid rows_as_regions(int size) {
    Grid rows(static_cast<std::size_t>(size) * size);
    for (Cell cell = 0; cell < size * size; ++cell) {
        rows[cell] = cell / size + 1;
    }
    return rows;
}

}  // namespace

Kind::Kind(std::vector<const Rule*> rules) : rules_(std::move(rules)) {
    std::ranges::sort(rules_, {}, [](const Rule* rule) { return rule->traits().name; });
    expect_joinable(rules_);
    expect_joinable_to_overlap(rules_);
    const RuleTraits& first = rules_.at(0)->traits();
    traits_ = {
        .symmetries = first.symmetries, .usual_size = first.usual_size, .sizes = first.sizes};
    for (const Rule* rule : rules_) {
        const RuleTraits& own = rule->traits();
        name_ += fmt::format("{}{}", name_.empty() ? "" : "+", own.name);
        traits_.symmetries = traits_.symmetries.shared_with(own.symmetries);
        traits_.needs_numbers = traits_.needs_numbers || own.needs_numbers;
        traits_.clues_matter = traits_.clues_matter || own.must_matter;
        traits_.sizes = {std::max(traits_.sizes.least, own.sizes.least),
                         std::min(traits_.sizes.most, own.sizes.most)};
    }
    traits_.name = name_;
    const auto is_about_digits = [](const Rule* rule) {
        return dynamic_cast<const ShipRule*>(rule) == nullptr;
    };
    // A reader is told of a fleet last.
    std::ranges::stable_partition(rules_, is_about_digits);
    ships_ = dynamic_cast<const ShipRule*>(rules_.front());
    has_separate_fleet_ = ships_ == nullptr && !is_about_digits(rules_.back());
    traits_.has_digits = ships_ == nullptr || ships_->layers() != ShipsAndDigits::ShipsAlone;
    // The sentence about a further house follows on from the one about rows, columns and boxes.
    std::ranges::stable_partition(
        rules_, [&](const Rule* rule) { return !rule->extra_houses(traits_.usual_size).empty(); });
}

const Rule* Kind::rule_of(std::string_view clue) const {
    for (const Rule* rule : rules_) {
        const std::vector<ClueSort>& sorts = rule->traits().clues;
        if (std::ranges::find(sorts, clue, &ClueSort::name) != sorts.end()) {
            return rule;
        }
    }
    return nullptr;
}

std::shared_ptr<const Topology> Kind::topology(const Puzzle& puzzle) const {
    return topology_of(rules_, puzzle.size, puzzle.regions);
}

SolverRules Kind::solver_rules(const Puzzle& puzzle) const {
    SolverRules bound{.topology = topology(puzzle), .limit = limit_to(puzzle.techniques)};
    for (const Rule* rule : rules_) {
        rule->constrain(puzzle, bound);
    }
    return bound;
}

SolverRules Kind::full_reading_rules(const Puzzle& puzzle) const {
    SolverRules bound{.topology = topology(puzzle), .reads_clues_in_full = true};
    for (const Rule* rule : rules_) {
        rule->constrain(puzzle, bound);
    }
    return bound;
}

SolverRules Kind::dealing_rules(const Puzzle& puzzle, const Recipe& recipe) const {
    const bool is_hard = recipe.rungs.least >= Rung::Subsets || recipe.rungs.most == Rung::Beyond;
    if (is_hard && recipe.technique.empty() && recipe.techniques.empty()) {
        return full_reading_rules(puzzle);
    }
    SolverRules bound = solver_rules(puzzle);
    bound.limit = limit_to(recipe.techniques);
    return bound;
}

TechniqueLimit Kind::limit_to(const Strings& techniques) const {
    std::vector<Technique> own;
    for (const Rule* rule : techniques.empty() ? RuleList() : rules_) {
        std::ranges::copy(rule->traits().techniques, std::back_inserter(own));
    }
    return {techniques, own};
}

Verdict Kind::solve(const Puzzle& puzzle, int cap, Budget& budget) const {
    if (ships_ != nullptr) {
        return ships_->solve(puzzle, cap, budget);
    }
    const Verdict digits = solve_with_only(rules_, puzzle, cap, budget);
    return has_separate_fleet_ ? with_fleet_solved(digits, puzzle, cap, budget) : digits;
}

Verdict Kind::solve_with_only(const std::vector<const Rule*>& kept, const Puzzle& puzzle, int cap,
                              Budget& budget) const {
    const auto has_regions = [](const Rule* rule) { return rule->traits().has_regions; };
    const bool drops_regions =
        std::ranges::any_of(rules_, has_regions) && std::ranges::none_of(kept, has_regions);
    const Grid regions = drops_regions ? rows_as_regions(puzzle.size) : puzzle.regions;
    SolverRules bound{.topology = topology_of(kept, puzzle.size, regions)};
    for (const Rule* rule : kept) {
        rule->constrain_search(puzzle, bound);
    }
    if (!puzzle.grids.empty()) {
        const Overlap overlap(bound, puzzle.grids);
        return search(OverlapBoard(overlap, puzzle.givens), cap, budget);
    }
    return search(bound, puzzle.givens, cap, budget);
}

Verdict Kind::verify(const Puzzle& puzzle) const {
    if (ships_ != nullptr) {
        return ships_->verify(puzzle);
    }
    plain::DigitRules restated = plain::sudoku_rules(puzzle.size, puzzle.regions);
    for (const Rule* rule : rules_) {
        rule->restate(puzzle, restated);
    }
    if (!puzzle.grids.empty()) {
        return plain::solve_overlapping(restated, puzzle);
    }
    const Verdict digits = plain::solve_digits(restated, puzzle.givens);
    return has_separate_fleet_ ? with_fleet_verified(digits, puzzle) : digits;
}

Path Kind::path_with(const Puzzle& puzzle, const Grid& position, PathOptions options,
                     FleetRung highest) const {
    const SolverRules bound = solver_rules(puzzle);
    if (!puzzle.grids.empty()) {
        const Overlap overlap(bound, puzzle.grids);
        return solve_with_steps(OverlapBoard(overlap, position), options.highest);
    }
    Path digits = find_path(bound, Board(*bound.topology, position), options);
    if (has_separate_fleet_) {
        return with_fleet_steps(std::move(digits), puzzle, highest);
    }
    return digits;
}

Path Kind::path(const Puzzle& puzzle, Reach reach) const {
    return ships_ != nullptr ? ships_->path(puzzle, reach)
                             : path_with(puzzle, puzzle.givens, {reach.digits}, reach.fleet);
}

Path Kind::path_with_premises(const Puzzle& puzzle, Reach reach) const {
    const PathOptions options{.highest = reach.digits, .with_all_premises = true};
    return ships_ != nullptr ? ships_->path(puzzle, reach)
                             : path_with(puzzle, puzzle.givens, options, reach.fleet);
}

Path Kind::path_from(const Puzzle& puzzle, const Grid& position) const {
    const PathOptions options{.takes_any_single = true, .with_all_premises = true};
    return ships_ != nullptr ? ships_->path_from(puzzle, position)
                             : path_with(puzzle, position, options, FleetRung::Fleet);
}

double Kind::rating(const Puzzle& puzzle, const Path& path) const {
    if (ships_ != nullptr) {
        return ships_->rating(puzzle, path);
    }
    if (!puzzle.grids.empty()) {
        return highest_rating_on(path);
    }
    SolverRules bound = solver_rules(puzzle);
    // A rating is the Explainer's, whatever the puzzle is meant to teach.
    bound.limit = {};
    return explainer_rating(bound, Board(*bound.topology, puzzle.givens));
}

ClueAdjuster Kind::clue_adjuster() const {
    return [this](Clue& clue, const Variation& variation) {
        rule_of(clue.name)->adjust(clue, variation);
    };
}

Puzzle Kind::varied(const Puzzle& puzzle, const Variation& variation) const {
    return gridpress::varied(puzzle, variation, clue_adjuster());
}

std::string Kind::family(const Puzzle& puzzle) const {
    if (!puzzle.grids.empty()) {
        return family_of(puzzle, overlap_of(*this, puzzle));
    }
    return family_of(puzzle, traits_.symmetries, clue_adjuster());
}

}  // namespace gridpress
