#include "kinds/rules/killer/rule_of_45.hpp"

#include <algorithm>
#include <numeric>

namespace gridpress {
namespace {

class LeftOverFinder {
public:
    LeftOverFinder(const Topology& topology, const std::vector<Cage>& cages, Thoroughness how_far)
        : topology_(topology), cages_(cages), how_far_(how_far) {
        for (const Cage& cage : cages) {
            sets_.push_back(CellSet::of(cage.cells));
        }
    }

    void examine(const std::vector<int>& houses) {
        CellSet area;
        for (const int house : houses) {
            area |= topology_.house(house).set;
        }
        const int total =
            static_cast<int>(houses.size()) * topology_.size() * (topology_.size() + 1) / 2;
        // Each cage that the border cuts is either left in, or taken away whole.
        Tally none{area, {}, total};
        Tally all = none;
        Tally best = none;
        for (std::size_t i = 0; i < cages_.size(); ++i) {
            if (!sets_[i].meets(area)) {
                continue;
            }
            take_away(all, i, area);
            if (sets_[i].within(area)) {
                take_away(none, i, area);
            }
            if (how_far_.with_differences && (sets_[i] - area).size() < (sets_[i] & area).size()) {
                take_away(best, i, area);
            }
        }
        offer(houses, none);
        offer(houses, all);
        if (how_far_.with_differences) {
            offer(houses, best);
        }
    }

    std::vector<LeftOver> take() { return std::move(found_); }

private:
    /// The cells `inside`, less those `outside`, make `sum`.
    struct Tally {
        CellSet inside;
        CellSet outside;
        int sum = 0;
    };

    void take_away(Tally& tally, std::size_t cage, const CellSet& area) const {
        tally.inside -= sets_[cage];
        tally.outside |= sets_[cage] - area;
        tally.sum -= cages_[cage].sum;
    }

    void offer(const std::vector<int>& houses, const Tally& tally) {
        const CellSet cells = tally.inside | tally.outside;
        const bool is_difference = !tally.inside.empty() && !tally.outside.empty();
        if (cells.empty() || cells.size() > how_far_.most_cells ||
            (is_difference && !how_far_.with_differences) ||
            std::find(sets_.begin(), sets_.end(), cells) != sets_.end()) {
            return;
        }
        sets_.push_back(cells);
        LeftOver left{houses, tally.outside.list(), is_difference ? tally.outside.size() : 0,
                      tally.inside.empty() ? -tally.sum : tally.sum, tally.inside.empty()};
        for (const Cell cell : tally.inside) {
            left.cells.push_back(cell);
        }
        found_.push_back(std::move(left));
    }

    const Topology& topology_;
    const std::vector<Cage>& cages_;
    Thoroughness how_far_;
    /// Each cage's cells, then those of each sum found.
    std::vector<CellSet> sets_;

    std::vector<LeftOver> found_;
};

/// Every set of up to three boxes that are joined side to side.
std::vector<std::vector<int>> box_groups(int size) {
    // Any few regions have a known total, so those of a size with no boxes are taken in a row.
    const BoxShape box = box_shape(size).value_or(BoxShape{1, size});
    const int across = size / box.columns;
    const auto touch = [&](int one, int other) {
        return std::abs(one / across - other / across) + std::abs(one % across - other % across) ==
                       1
                   ? 1
                   : 0;
    };
    const int first = 2 * size;
    std::vector<std::vector<int>> groups;
    for (int a = 0; a < size; ++a) {
        groups.push_back({first + a});
        for (int b = 0; b < a; ++b) {
            if (touch(a, b) == 1) {
                groups.push_back({first + b, first + a});
            }
            for (int c = 0; c < b; ++c) {
                if (touch(a, b) + touch(a, c) + touch(b, c) == 2) {
                    groups.push_back({first + c, first + b, first + a});
                }
            }
        }
    }
    return groups;
}

}  // namespace

std::vector<LeftOver> left_overs(const Topology& topology, const std::vector<Cage>& cages,
                                 Thoroughness how_far) {
    const int size = topology.size();
    const std::vector<std::vector<int>> boxes = box_groups(size);
    LeftOverFinder finder(topology, cages, how_far);
    // The fewest houses first, so that a sum is explained in the simplest way.
    for (int count = 1; count <= how_far.most_houses; ++count) {
        std::vector<int> houses(count);
        for (int first = 0; first < 2 * size; ++first) {
            if (first % size + count <= size) {
                std::iota(houses.begin(), houses.end(), first);
                finder.examine(houses);
            }
        }
        for (const std::vector<int>& group : boxes) {
            if (std::ssize(group) == count) {
                finder.examine(group);
            }
        }
    }
    return finder.take();
}

}  // namespace gridpress
