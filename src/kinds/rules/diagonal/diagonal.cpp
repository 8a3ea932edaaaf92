#include "engine/search.hpp"
#include "kinds/kind.hpp"

namespace gridpress {
namespace {

std::vector<House> diagonals(int size) {
    std::vector<House> both{{{HouseType::Diagonal, 0}}, {{HouseType::Diagonal, size - 1}}};
    for (int row = 0; row < size; ++row) {
        both[0].cells.push_back(row * size + row);
        both[1].cells.push_back(row * size + size - 1 - row);
    }
    return both;
}

class Diagonal : public Kind {
public:
    Diagonal()
        : Kind({.name = "diagonal",
                .symmetries = {SymmetryGroup::Lines::KeepDiagonals, SymmetryGroup::Digits::Any}}) {}

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        thread_local std::array<std::shared_ptr<const Topology>, kMaxSize + 1> made;
        auto& topology = made.at(puzzle.size);
        if (!topology) {
            topology = std::make_shared<const Topology>(puzzle.size, box_regions(puzzle.size),
                                                        diagonals(puzzle.size));
        }
        return {.topology = topology};
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        const std::vector<House> both = diagonals(puzzle.size);
        figure.tinted = (CellSet::of(both[0].cells) | CellSet::of(both[1].cells)).list();
        return figure;
    }

protected:
    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        plain::DigitRules rules = plain::sudoku_rules(puzzle.size);
        std::vector<int> falling;
        std::vector<int> rising;
        for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
            if (cell / puzzle.size == cell % puzzle.size) {
                falling.push_back(cell);
            }
            if (cell / puzzle.size + cell % puzzle.size == puzzle.size - 1) {
                rising.push_back(cell);
            }
        }
        rules.groups.insert(rules.groups.end(), {falling, rising});
        return rules;
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        Puzzle puzzle{.kind = std::string(traits().name), .size = recipe.size};
        budget.spend(200);
        puzzle.solution = random_solution(rules(puzzle), random);
        return puzzle;
    }

    /// All digits but one must at least appear.
    [[nodiscard]] int fewest_givens(int size) const override { return size - 1; }
};

}  // namespace

const Kind& diagonal_kind() {
    static const Diagonal kind;
    return kind;
}

}  // namespace gridpress
