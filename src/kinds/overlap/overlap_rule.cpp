#include "kinds/overlap/overlap_rule.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/overlap/overlap_digger.hpp"

namespace gridpress {
namespace {

bool overlaps_grids(const Rule* rule) {
    return dynamic_cast<const OverlapRule*>(rule) != nullptr;
}

/// Whether two of the grids share more than a corner box.
bool overlap_deeply(const Arrangement& grids) {
    constexpr int kCellsInBox = kOverlappingSize;
    for (auto one = grids.begin(); one != grids.end(); ++one) {
        for (auto other = grids.begin(); other != one; ++other) {
            const int rows = std::max(0, kOverlappingSize - std::abs(one->row - other->row));
            const int columns = kOverlappingSize - std::abs(one->column - other->column);
            if (rows * columns > kCellsInBox) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

OverlapRule::OverlapRule(std::string_view name)
    : Rule({.name = name,
            .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Any},
            .must_matter = false,
            .sizes = {kOverlappingSize, kOverlappingSize}}),
      named_(arrangement_of(name)) {}

void OverlapRule::expect_own_grids(const Arrangement& grids) const {
    if (!named_->is_free && grids != named_->grids) {
        throw Error(fmt::format("the grids of a {} always lie at {}", named_->name,
                                arrangement_text(named_->grids)),
                    fmt::format("leave `grids` out, or use the kind `{}`",
                                named_arrangements().back().name));
    }
}

void OverlapRule::validate_puzzle(const Puzzle& puzzle) const {
    expect_own_grids(puzzle.grids);
}

void OverlapRule::validate_recipe(const Recipe& recipe, std::optional<Range<int>> /*count*/) const {
    expect_own_grids(recipe.grids);
    if (recipe.pattern || !recipe.word.empty()) {
        const char* key = recipe.pattern ? "pattern" : "word";
        throw Error(
            fmt::format("a `{}` needs a single grid, and a {} has several", key, named_->name),
            fmt::format("leave `{}` out, or choose another kind", key));
    }
    // Levels ask for a half turn whatever the grids, so that one alone may be dropped.
    if (recipe.symmetry != Symmetry::HalfTurn &&
        !has_symmetry(recipe.grids, recipe.size, recipe.symmetry)) {
        throw Error("these grids do not have the symmetry that is asked of the givens",
                    "choose another symmetry, or `none`");
    }
}

void OverlapRule::point_out(const Puzzle& puzzle, Figure& figure) const {
    // The grid nearest the middle shows best how the boxes are shared.
    const GridCorner corner = puzzle.grids[(puzzle.grids.size() - 1) / 2];
    figure.tinted = cells_of_grid(corner, puzzle.size, puzzle.extent());
}

void expect_joinable_to_overlap(const std::vector<const Rule*>& rules) {
    const auto overlapping = std::ranges::find_if(rules, overlaps_grids);
    for (const Rule* rule : rules) {
        if (overlapping == rules.end() || rule == *overlapping) {
            continue;
        }
        const std::string_view own = (*overlapping)->traits().name;
        const std::string_view other = rule->traits().name;
        if (overlaps_grids(rule)) {
            throw Error(fmt::format("{} and {} each say where the grids lie", own, other),
                        "keep one of the two");
        }
        if (rule->extra_houses(kOverlappingSize).empty()) {
            throw Error(fmt::format("{} needs a single grid, and a {} has several", other, own),
                        "keep one of the two, as overlapping grids can take only shaded diagonals "
                        "or windows");
        }
        if (rule->house_lines(kOverlappingSize).empty() &&
            overlap_deeply(arrangement_of(own)->grids)) {
            throw Error(fmt::format("the cells that {} shades would run together, as the grids of "
                                    "a {} overlap so far",
                                    other, own),
                        "keep one of the two");
        }
    }
    if (overlapping != rules.end() && rules.size() > 2) {
        throw Error(fmt::format("a {} can shade the houses of only one further rule",
                                (*overlapping)->traits().name),
                    "keep one of them");
    }
}

}  // namespace gridpress
