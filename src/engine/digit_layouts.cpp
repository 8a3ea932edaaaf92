#include "engine/digit_layouts.hpp"

#include <algorithm>
#include <numeric>

namespace gridpress {
namespace {

/// Testing this many layouts takes about as long as one unit of other work.
constexpr std::int64_t kLayoutsInUnit = 100;

}  // namespace

DigitLayouts::DigitLayouts(const Topology& topology, bool parts_consecutive)
    : size_(topology.size()), parts_consecutive_(parts_consecutive) {
    beside_.reserve(topology.cell_count());
    for (Cell cell = 0; cell < topology.cell_count(); ++cell) {
        beside_.push_back(CellSet::of(cells_beside(cell, size_)));
    }
    list_from(topology, 0, {}, {});
}

void DigitLayouts::list_from(const Topology& topology, int row, const CellSet& placed,
                             const CellSet& barred) {
    if (row == size_) {
        const auto is_met = [&](const House& house) { return house.set.meets(placed); };
        if (std::ranges::all_of(topology.extra_houses(), is_met)) {
            layouts_.push_back(placed);
        }
        return;
    }
    for (const Cell cell : topology.house(row).set - barred) {
        CellSet more = placed;
        more.insert(cell);
        list_from(topology, row + 1, more, barred | topology.peers(cell));
    }
}

DigitLayouts::Layouts DigitLayouts::next_choices(const Layouts& chosen, const Layouts& free,
                                                 const CellSet& empty) const {
    Layouts choices;
    if (parts_consecutive_) {
        // The layouts are chosen in the order of their digits.
        CellSet barred;
        for (const Cell cell : chosen.empty() ? CellSet() : chosen.back()) {
            barred |= beside_[cell];
        }
        std::ranges::copy_if(free, std::back_inserter(choices),
                             [&](const CellSet& layout) { return !layout.meets(barred); });
        return choices;
    }
    // The digits are alike, so the next may as well be the one in the cell with the fewest layouts.
    std::array<int, kMaxCells> layouts_over{};
    for (const CellSet& layout : free) {
        for (const Cell cell : layout) {
            ++layouts_over[cell];
        }
    }
    const Cell tightest =
        std::ranges::min(empty.list(), {}, [&](Cell cell) { return layouts_over[cell]; });
    std::ranges::copy_if(free, std::back_inserter(choices),
                         [&](const CellSet& layout) { return layout.contains(tightest); });
    return choices;
}

bool DigitLayouts::complete(Layouts& chosen, const Layouts& free, const CellSet& empty,
                            Random& random, Budget& budget) const {
    if (empty.empty()) {
        return true;
    }
    Layouts choices = next_choices(chosen, free, empty);
    Layouts still_free;
    while (!choices.empty() && budget.spend(1 + std::ssize(free) / kLayoutsInUnit)) {
        std::swap(choices[random.below(static_cast<int>(choices.size()))], choices.back());
        chosen.push_back(choices.back());
        choices.pop_back();
        still_free.clear();
        CellSet covered = chosen.back();
        for (const CellSet& layout : free) {
            if (!layout.meets(chosen.back())) {
                still_free.push_back(layout);
                covered |= layout;
            }
        }
        if (covered == empty &&
            complete(chosen, still_free, empty - chosen.back(), random, budget)) {
            return true;
        }
        chosen.pop_back();
    }
    return false;
}

std::optional<Grid> DigitLayouts::random_grid(Random& random, Budget& budget) const {
    Cells all(static_cast<std::size_t>(size_) * size_);
    std::iota(all.begin(), all.end(), 0);
    Layouts chosen;
    if (!complete(chosen, layouts_, CellSet::of(all), random, budget)) {
        return std::nullopt;
    }
    if (!parts_consecutive_) {
        random.shuffle(chosen);
    }
    Grid grid(all.size());
    for (Digit digit = 1; digit <= size_; ++digit) {
        for (const Cell cell : chosen[digit - 1]) {
            grid[cell] = digit;
        }
    }
    return grid;
}

}  // namespace gridpress
