#include "model/named_arrangements.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/core.h>

#include "core/error.hpp"
#include "model/joined_levels.hpp"
#include "model/kind_name.hpp"

namespace gridpress {
namespace {

constexpr int kBoxSide = 3;
constexpr const char* kHowToPlaceGrids =
    "give the row and column of each grid's top left cell, counted from 0: [[0, 0], [6, 6]]";

std::string corner_text(GridCorner corner) {
    return fmt::format("[{}, {}]", corner.row, corner.column);
}

bool share_cells(GridCorner one, GridCorner other) {
    return std::abs(one.row - other.row) < kOverlappingSize &&
           std::abs(one.column - other.column) < kOverlappingSize;
}

void expect_all_joined(const Arrangement& grids) {
    Arrangement joined{grids.front()};
    Arrangement apart(grids.begin() + 1, grids.end());
    for (std::size_t i = 0; i < joined.size(); ++i) {
        const auto reached = std::ranges::stable_partition(
            apart, [&](GridCorner corner) { return !share_cells(corner, joined[i]); });
        joined.insert(joined.end(), reached.begin(), reached.end());
        apart.erase(reached.begin(), reached.end());
    }
    if (!apart.empty()) {
        throw Error(fmt::format("no shared box joins the grid at {} to the one at {}",
                                corner_text(apart.front()), corner_text(grids.front())),
                    "move it to within 6 rows and 6 columns of another grid");
    }
}

/// Givens are needed in proportion to this. A cell that several grids share has more rules to
/// settle it, so it counts for less. The weight was fitted to the named arrangements.
double need_for_givens(const Arrangement& grids) {
    constexpr double kSavingBySharing = 0.14;
    const int cells = cells_in(grids, kOverlappingSize);
    const auto repeats = std::ssize(grids) * kOverlappingSize * kOverlappingSize - cells;
    return cells - kSavingBySharing * static_cast<double>(repeats);
}

}  // namespace

const std::vector<NamedArrangement>& named_arrangements() {
    static const std::vector<NamedArrangement> all{
        {"samurai", {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
        {"twodoku", {{0, 0}, {6, 6}}},
        {"butterfly", {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
        {"gattai", {{0, 6}, {6, 0}, {6, 12}, {12, 6}}, true}};
    return all;
}

const NamedArrangement* arrangement_of(std::string_view kind) {
    for (const NamedArrangement& named : named_arrangements()) {
        if (kind.find(named.name) != std::string_view::npos && has_rule(kind, named.name)) {
            return &named;
        }
    }
    return nullptr;
}

Arrangement checked_arrangement(Arrangement grids) {
    if (grids.size() < 2 || grids.size() > kMostGrids) {
        throw Error(
            fmt::format("`grids` must place from 2 to {} grids, not {}", kMostGrids, grids.size()),
            kHowToPlaceGrids);
    }
    std::ranges::sort(grids);
    for (const GridCorner corner : grids) {
        if (corner.row % kBoxSide != 0 || corner.column % kBoxSide != 0) {
            throw Error(fmt::format("the grid at {} would not share whole boxes with the others",
                                    corner_text(corner)),
                        "count rows and columns from 0, and use multiples of 3");
        }
    }
    if (const auto twice = std::ranges::adjacent_find(grids); twice != grids.end()) {
        throw Error("two grids lie at " + corner_text(*twice), "remove one, or move it");
    }
    if (grids.front().row != 0 || std::ranges::min(grids, {}, &GridCorner::column).column != 0) {
        throw Error("`grids` leaves empty rows or columns before the first grid",
                    "start one grid in row 0, and one in column 0");
    }
    expect_all_joined(grids);
    return grids;
}

Arrangement parse_arrangement(std::string_view text) {
    constexpr std::uint64_t kFarthest = 999;
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](char mark) { return std::string_view("[](),;").find(mark) != std::string::npos; },
        ' ');
    const Strings numbers = words_of(plain);
    const auto is_place = [](const std::string& number) {
        return parse_whole(number).value_or(kFarthest + 1) <= kFarthest;
    };
    if (numbers.size() % 2 != 0 || !std::ranges::all_of(numbers, is_place)) {
        throw Error(fmt::format("`{}` is not a list of rows and columns", excerpt(text)),
                    kHowToPlaceGrids);
    }
    Arrangement grids;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        grids.push_back({std::stoi(numbers[i]), std::stoi(numbers[i + 1])});
    }
    return checked_arrangement(std::move(grids));
}

std::string arrangement_text(const Arrangement& grids) {
    Strings corners;
    corners.reserve(grids.size());
    for (const GridCorner corner : grids) {
        corners.push_back(fmt::format("{},{}", corner.row, corner.column));
    }
    return joined(corners, " ");
}

int cells_in(const Arrangement& grids, int size) {
    if (grids.empty()) {
        return size * size;
    }
    const std::vector<int> counts = grids_over_cells(grids, size);
    return static_cast<int>(std::ssize(counts) - std::ranges::count(counts, 0));
}

void move_grids(Recipe& recipe, const Arrangement& grids) {
    if (!recipe.grids.empty() && recipe.grids != grids) {
        const double scale = need_for_givens(grids) / need_for_givens(recipe.grids);
        recipe.givens = {static_cast<int>(std::floor(recipe.givens.least * scale)),
                         static_cast<int>(std::ceil(recipe.givens.most * scale))};
        const double more_cells =
            static_cast<double>(cells_in(grids, recipe.size)) / cells_in(recipe.grids, recipe.size);
        recipe.effort.least *= more_cells;
        if (recipe.effort.most) {
            *recipe.effort.most *= more_cells;
        }
        // Scaling is too rough for the promise that a shipped band makes.
        if (recipe.effort.is_shipped) {
            recipe.effort = kBandToMeasure;
        }
    }
    recipe.grids = grids;
}

}  // namespace gridpress
