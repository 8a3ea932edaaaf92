#include <algorithm>

#include "kinds/rule.hpp"

namespace gridpress {
namespace {

CellSet cells_in(const Grid& regions, int region) {
    CellSet cells;
    for (Cell cell = 0; cell < std::ssize(regions); ++cell) {
        if (regions[cell] == region) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// The number of sides that a region's cells share: the more, the less it straggles.
int inner_sides(const CellSet& cells, int size) {
    int count = 0;
    for (const Cell cell : cells) {
        count += cell % size > 0 && cells.contains(cell - 1) ? 1 : 0;
        count += cell >= size && cells.contains(cell - size) ? 1 : 0;
    }
    return count;
}

/// Trades cells between neighbouring boxes, keeping a half-turn symmetry, until none is a box.
class RegionCutter {
public:
    RegionCutter(int size, Random& random)
        : size_(size), random_(random), regions_(box_regions(size)) {}

    Grid cut() {
        constexpr int kTrades = 6;
        for (int trades = 0; trades < kTrades || has_rectangle();) {
            trades += trade() ? 1 : 0;
        }
        return renumbered(regions_);
    }

private:
    [[nodiscard]] bool has_rectangle() const {
        for (int region = 1; region <= size_; ++region) {
            SmallSet rows;
            SmallSet columns;
            for (const Cell cell : cells_in(regions_, region)) {
                rows.insert(cell / size_);
                columns.insert(cell % size_);
            }
            if (rows.size() * columns.size() == size_) {
                return true;
            }
        }
        return false;
    }

    /// A region has a block of four cells somewhere, so that it is a shape and not a thread.
    [[nodiscard]] bool is_pleasing(const CellSet& cells) const {
        return inner_sides(cells, size_) >= size_ - (size_ < 9 ? 1 : 0) && cells.size() == size_ &&
               is_connected(cells, size_);
    }

    bool trade() {
        const Cell one = random_.below(size_ * size_);
        const int theirs = regions_[random_.pick(cells_beside(one, size_))];
        const int ours = regions_[one];
        if (ours == theirs) {
            return false;
        }
        const Cell other = random_.pick(cells_in(regions_, theirs).list());
        Grid traded = regions_;
        for (const auto& [cell, region] : {std::pair{one, theirs}, {other, ours}}) {
            traded[cell] = region;
            traded[size_ * size_ - 1 - cell] = size_ + 1 - region;
        }
        const bool is_symmetric = size_ % 2 == 0 || 2 * traded[size_ * size_ / 2] == size_ + 1;
        if (!is_symmetric || !is_pleasing(cells_in(traded, ours)) ||
            !is_pleasing(cells_in(traded, theirs))) {
            return false;
        }
        regions_ = traded;
        return true;
    }

    int size_;
    Random& random_;
    Grid regions_;
};

/// Irregular regions take the place of the boxes.
class Jigsaw : public Rule {
public:
    Jigsaw()
        : Rule({.name = "jigsaw",
                .symmetries = {SymmetryGroup::Lines::Square, SymmetryGroup::Digits::Any},
                .has_regions = true,
                .allows_few_grids = true}) {}

    void validate_puzzle(const Puzzle& puzzle) const override {
        for (int region = 1; region <= puzzle.size; ++region) {
            const CellSet cells = cells_in(puzzle.regions, region);
            if (!is_connected(cells, puzzle.size)) {
                throw Error("the region of " + cell_name(cells.first(), puzzle.size) +
                                " is in pieces, which no outline can show",
                            "join its cells side to side");
            }
        }
    }

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }

    /// The verifier takes a puzzle's regions for its boxes, so there is nothing to add.
    void restate(const Puzzle& /*puzzle*/, plain::DigitRules& /*rules*/) const override {}

    void lay_out(Puzzle& puzzle, Random& random, Budget& budget) const override {
        budget.spend(100);
        puzzle.regions = RegionCutter(puzzle.size, random).cut();
    }

    /// A solution that suits plain boxes too would let a reader ignore the regions.
    bool propose_clues(Puzzle& puzzle, const ClueRequest& /*request*/, Random& /*random*/,
                       Budget& /*budget*/) const override {
        return Board(*Topology::standard(puzzle.size), puzzle.solution).broken();
    }

    void point_out(const Puzzle& puzzle, Figure& figure) const override {
        figure.tinted = cells_in(puzzle.regions, 1).list();
    }
};

}  // namespace

const Rule& jigsaw_rule() {
    static const Jigsaw rule;
    return rule;
}

}  // namespace gridpress
