#include <algorithm>

#include "engine/search.hpp"
#include "kinds/kind.hpp"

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

class Jigsaw : public Kind {
public:
    Jigsaw()
        : Kind({.name = "jigsaw",
                .symmetries = {SymmetryGroup::Lines::Square, SymmetryGroup::Digits::Any},
                .clues = fields({Field::Givens, Field::Regions})}) {}

    using Kind::validate;
    void validate(const Puzzle& puzzle) const override {
        Kind::validate(puzzle);
        for (int region = 1; region <= puzzle.size; ++region) {
            const CellSet cells = cells_in(puzzle.regions, region);
            if (!is_connected(cells, puzzle.size)) {
                throw Error("the region of " + cell_name(cells.first(), puzzle.size) +
                                " is in pieces, which no outline can show",
                            "join its cells side to side");
            }
        }
    }

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        return {.topology = std::make_shared<const Topology>(puzzle.size, puzzle.regions)};
    }

    /// Rows and columns alone.
    [[nodiscard]] SolverRules bare_rules(int size) const override {
        Grid rows(static_cast<std::size_t>(size) * size);
        for (Cell cell = 0; cell < size * size; ++cell) {
            rows[cell] = cell / size + 1;
        }
        return {.topology = std::make_shared<const Topology>(size, rows)};
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        if (role == Role::Example) {
            figure.tinted = cells_in(puzzle.regions, 1).list();
        }
        return figure;
    }

protected:
    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        plain::DigitRules rules = plain::sudoku_rules(puzzle.size);
        const auto regions = rules.groups.end() - puzzle.size;
        std::fill(regions, rules.groups.end(), std::vector<int>());
        for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
            regions[puzzle.regions[cell] - 1].push_back(cell);
        }
        return rules;
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        constexpr int kTriesForOneCut = 3;
        budget.spend(100);
        Puzzle puzzle{.kind = std::string(traits().name),
                      .size = recipe.size,
                      .regions = RegionCutter(recipe.size, random).cut()};
        const SolverRules bound = rules(puzzle);
        for (int tries = 0; tries < kTriesForOneCut; ++tries) {
            // A solution that suits plain boxes too would let a reader ignore the regions.
            const auto solution = scarce_solution(bound, random, budget);
            if (solution && Board(*Topology::standard(recipe.size), *solution).broken()) {
                puzzle.solution = *solution;
                return puzzle;
            }
        }
        return std::nullopt;
    }

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }
};

}  // namespace

const Kind& jigsaw_kind() {
    static const Jigsaw kind;
    return kind;
}

}  // namespace gridpress
