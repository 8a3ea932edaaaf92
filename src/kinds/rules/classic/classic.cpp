#include "kinds/kind.hpp"

namespace gridpress {
namespace {

class Classic : public Kind {
public:
    Classic()
        : Kind({.name = "classic",
                .symmetries = {SymmetryGroup::Lines::Reorder, SymmetryGroup::Digits::Any},
                .clues_matter = false,
                .sizes = {4, kMaxSize}}) {}

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        if (role == Role::Example) {
            // A row, a column and a box that do not run into each other more than they must.
            const int size = puzzle.size;
            for (Cell cell = 0; cell < size * size; ++cell) {
                if (cell / size == size - 1 || cell % size == size - 1 ||
                    figure.regions[cell] == 1) {
                    figure.tinted.push_back(cell);
                }
            }
        }
        return figure;
    }
};

}  // namespace

const Kind& classic_kind() {
    static const Classic kind;
    return kind;
}

}  // namespace gridpress
