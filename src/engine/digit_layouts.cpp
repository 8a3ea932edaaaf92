#include "engine/digit_layouts.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

#include "model/recipe.hpp"

namespace gridpress {
namespace {

using Layout = DigitLayouts::Layout;
using Layouts = std::vector<Layout>;

/// Testing this many layouts takes about as long as one unit of other work.
constexpr std::int64_t kLayoutsInUnit = 400;
/// With fewer layouts than this, most of them lie in no grid that parts consecutive digits.
constexpr std::size_t kFewLayouts = 25'000;
/// The first digit then takes the most promising of this many.
constexpr int kDrawsAmongFew = 60;
constexpr int kCellsInWord = 64;

Layout operator|(Layout one, Layout other) {
    return {one.low | other.low, one.high | other.high};
}

bool meet(Layout one, Layout other) {
    return ((one.low & other.low) | (one.high & other.high)) != 0;
}

int size_of(Layout layout) {
    return std::popcount(layout.low) + std::popcount(layout.high);
}

template <typename CellList>
Layout layout_of(const CellList& cells) {
    Layout layout;
    for (const Cell cell : cells) {
        (cell < kCellsInWord ? layout.low : layout.high) |=
            std::uint64_t{1} << static_cast<unsigned>(cell % kCellsInWord);
    }
    return layout;
}

template <typename Visit>
void each_cell(Layout layout, Visit visit) {
    for (; layout.low != 0; layout.low &= layout.low - 1) {
        visit(std::countr_zero(layout.low));
    }
    for (; layout.high != 0; layout.high &= layout.high - 1) {
        visit(kCellsInWord + std::countr_zero(layout.high));
    }
}

/// Copies into `room` the layouts that avoid some cells. It has no branch, which would be a
/// toss-up.
std::span<const Layout> avoiding(std::span<const Layout> layouts, Layout cells, Layouts& room) {
    room.resize(std::max(room.size(), layouts.size()));
    Layout* const kept = room.data();
    std::size_t count = 0;
    for (const Layout layout : layouts) {
        kept[count] = layout;
        count += meet(layout, cells) ? 0 : 1;
    }
    return {kept, count};
}

/// Chooses a layout for one digit after another. The digits chosen so far are always a run, which
/// grows from the middle digit.
class GridSearch {
public:
    GridSearch(int size, bool parts_consecutive, Random& random, Budget& budget)
        : size_(size), parts_consecutive_(parts_consecutive), random_(random), budget_(budget) {
        for (Cell cell = 0; cell < size * size; ++cell) {
            beside_.push_back(layout_of(cells_beside(cell, size)));
        }
    }

    std::optional<Grid> run(std::span<const Layout> layouts) {
        const Digit middle = (size_ + 1) / 2;
        if (!try_each({middle, {layouts.begin(), layouts.end()}}, {middle, middle}, layouts, {})) {
            return std::nullopt;
        }
        if (!parts_consecutive_) {
            std::span digits(chosen_.data() + 1, size_);
            random_.shuffle(digits);
        }
        Grid grid(beside_.size());
        for (Digit digit = 1; digit <= size_; ++digit) {
            each_cell(chosen_[digit], [&](Cell cell) { grid[cell] = digit; });
        }
        return grid;
    }

private:
    struct Choice {
        Digit digit = 0;
        Layouts layouts;
    };

    /// The cells that share a side with those of a layout.
    [[nodiscard]] Layout neighbours_of(Layout layout) const {
        Layout cells;
        each_cell(layout, [&](Cell cell) { cells = cells | beside_[cell]; });
        return cells;
    }

    /// Draws some layouts at random, and returns the index of the one that bars the next digits
    /// from fewest cells.
    int least_barring_of(int draws, const Layouts& layouts) {
        const auto draw = [&] { return random_.below(static_cast<int>(layouts.size())); };
        int best = draw();
        for (int drawn = 1; drawn < draws; ++drawn) {
            const int rival = draw();
            if (size_of(neighbours_of(layouts[rival])) < size_of(neighbours_of(layouts[best]))) {
                best = rival;
            }
        }
        return best;
    }

    /// `run` includes the digit of the choice, and no layout in `free` meets `filled`.
    bool try_each(Choice choice, Range<int> run, std::span<const Layout> free, Layout filled) {
        Layouts& left = choice.layouts;
        const bool is_first = run.least == run.most;
        const int draws =
            is_first && parts_consecutive_ && free.size() < kFewLayouts ? kDrawsAmongFew : 1;
        while (!left.empty() && budget_.spend(1 + std::ssize(free) / kLayoutsInUnit)) {
            std::swap(left[least_barring_of(draws, left)], left.back());
            const Layout layout = left.back();
            left.pop_back();
            chosen_[choice.digit] = layout;
            if (complete(run, avoiding(free, layout, rooms_[run.most - run.least]),
                         filled | layout)) {
                return true;
            }
        }
        return false;
    }

    bool complete(Range<int> run, std::span<const Layout> free, Layout filled) {
        if (run.least == 1 && run.most == size_) {
            return true;
        }
        const Layout covered = std::accumulate(
            free.begin(), free.end(), filled, [](Layout one, Layout other) { return one | other; });
        if (size_of(covered) < size_ * size_) {
            return false;
        }
        Choice choice =
            parts_consecutive_ ? at_tighter_end(run, free) : in_tightest_cell(run, free);
        const Range<int> longer{std::min(run.least, choice.digit),
                                std::max(run.most, choice.digit)};
        return try_each(std::move(choice), longer, free, filled);
    }

    Choice next_to(Digit digit, Digit next, std::span<const Layout> free) {
        const Layout barred = neighbours_of(chosen_[digit]);
        const std::span<const Layout> apart = avoiding(free, barred, spare_room_);
        return {next, {apart.begin(), apart.end()}};
    }

    Choice at_tighter_end(Range<int> run, std::span<const Layout> free) {
        if (run.least == 1) {
            return next_to(run.most, run.most + 1, free);
        }
        Choice below = next_to(run.least, run.least - 1, free);
        if (run.most == size_ || below.layouts.empty()) {
            return below;
        }
        Choice above = next_to(run.most, run.most + 1, free);
        return std::move(above.layouts.size() < below.layouts.size() ? above : below);
    }

    /// The digits are alike, so the next may as well be the one in the cell with the fewest
    /// layouts.
    [[nodiscard]] Choice in_tightest_cell(Range<int> run, std::span<const Layout> free) const {
        std::array<int, 2 * kCellsInWord> layouts_over{};
        for (const Layout layout : free) {
            each_cell(layout, [&](Cell cell) { ++layouts_over[cell]; });
        }
        const auto filled_last = [](int count) { return std::pair(count == 0, count); };
        const auto tightest = static_cast<Cell>(
            std::ranges::min_element(layouts_over, {}, filled_last) - layouts_over.begin());
        const Layout cell = layout_of(std::array{tightest});
        Choice choice{run.least > 1 ? run.least - 1 : run.most + 1, {}};
        std::ranges::copy_if(free, std::back_inserter(choice.layouts),
                             [&](Layout layout) { return meet(layout, cell); });
        return choice;
    }

    int size_;
    bool parts_consecutive_;
    Random& random_;
    Budget& budget_;
    Layouts beside_;
    std::array<Layout, kMaxSize + 1> chosen_;
    /// Holds the free layouts at each depth of the search.
    std::array<Layouts, kMaxSize> rooms_;
    Layouts spare_room_;
};

}  // namespace

DigitLayouts::DigitLayouts(const Topology& topology, bool parts_consecutive)
    : size_(topology.size()), parts_consecutive_(parts_consecutive) {
    list_from(topology, 0, {}, {});
}

void DigitLayouts::list_from(const Topology& topology, int row, const CellSet& placed,
                             const CellSet& barred) {
    if (row == size_) {
        const auto is_met = [&](const House& house) { return house.set.meets(placed); };
        if (std::ranges::all_of(topology.extra_houses(), is_met)) {
            layouts_.push_back(layout_of(placed));
        }
        return;
    }
    for (const Cell cell : topology.house(row).set - barred) {
        CellSet more = placed;
        more.insert(cell);
        list_from(topology, row + 1, more, barred | topology.peers(cell));
    }
}

std::optional<Grid> DigitLayouts::random_grid(Random& random, Budget& budget) const {
    return GridSearch(size_, parts_consecutive_, random, budget).run(layouts_);
}

}  // namespace gridpress
