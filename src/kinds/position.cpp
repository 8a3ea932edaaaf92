#include "kinds/position.hpp"

#include <fmt/core.h>

#include "kinds/registry.hpp"

namespace gridpress {

void expect_true_position(const Puzzle& puzzle, const Grid& position) {
    constexpr std::size_t kMostNamed = 8;
    Strings wrong;
    for (Cell cell = 0; cell < std::ssize(position); ++cell) {
        const Digit given = puzzle.givens.at(cell);
        const Digit written = position[cell];
        const std::string name = cell_name(cell, puzzle.extent().columns);
        if (given != 0 && written != given) {
            const std::string found = written == 0 ? std::string("leaves it empty")
                                                   : fmt::format("has {}", digit_symbol(written));
            throw Error(fmt::format("the puzzle gives {} in {}, but the position {}",
                                    digit_symbol(given), name, found),
                        "write the givens too, and check that this is the same puzzle");
        }
        if (written != 0 && written != puzzle.solution.at(cell)) {
            wrong.push_back(fmt::format("{} in {}", digit_symbol(written), name));
        }
    }
    if (wrong.empty()) {
        return;
    }
    const auto count = std::ssize(wrong);
    if (wrong.size() > kMostNamed) {
        wrong.resize(kMostNamed);
        wrong.emplace_back("...");
    }
    throw Error(
        fmt::format("the position has {}: {}", counted(count, "wrong digit"), joined(wrong, ", ")),
        fmt::format("erase {}, as no step leads on from a mistake", count == 1 ? "it" : "them"), {},
        Fault::FailedCheck);
}

Path path_from(const Puzzle& puzzle, const Grid& position) {
    return kind_named(puzzle.kind).path_from(puzzle, position);
}

}  // namespace gridpress
