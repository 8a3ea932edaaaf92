// Solutions without bias, and clues that lie as a setter would draw them.
#include <map>
#include <set>

#include "engine/digger.hpp"
#include "engine/search.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "publish/sources.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// Whether the three rows of a band, or the columns of a stack, hold the same three triples in
/// each of its boxes. Bands are 0 to 2, and stacks 3 to 5.
bool repeats_triples(const Grid& grid, int band) {
    const auto triple = [&](int line, int box) {
        DigitSet digits;
        for (int i = 3 * box; i < 3 * box + 3; ++i) {
            const int across = band % 3 * 3 + line;
            digits.insert(grid[band < 3 ? across * 9 + i : i * 9 + across]);
        }
        return digits;
    };
    return triple(0, 0) == triple(1, 1) || triple(0, 0) == triple(2, 1);
}

std::array<double, 6> shares_repeating(int count, const std::function<Grid()>& draw) {
    std::array<double, 6> shares{};
    for (int i = 0; i < count; ++i) {
        const Grid grid = draw();
        for (int band = 0; band < 6; ++band) {
            shares[band] += repeats_triples(grid, band) ? 1.0 / count : 0;
        }
    }
    return shares;
}

/// Each clue's cells, after the symmetry has moved them.
std::set<Cells> shapes_of(const Puzzle& puzzle, Symmetry symmetry) {
    std::set<Cells> shapes;
    for (Clue clue : puzzle.clues) {
        for (Cell& cell : clue.cells) {
            cell = partner(cell, puzzle.size, symmetry);
        }
        std::ranges::sort(clue.cells);
        shapes.insert(clue.cells);
    }
    return shapes;
}

bool has_symmetric_clues(const Puzzle& puzzle, Symmetry symmetry = Symmetry::HalfTurn) {
    return shapes_of(puzzle, symmetry) == shapes_of(puzzle, Symmetry::None);
}

int bends_in(const Cells& path) {
    int bends = 0;
    for (std::size_t i = 2; i < path.size(); ++i) {
        bends += path[i] - path[i - 1] == path[i - 1] - path[i - 2] ? 0 : 1;
    }
    return bends;
}

Puzzle dealt_for(const RecipeRequest& request, int index = 0) {
    return deal(resolve(request, shipped_levels()), shipped_levels(), 5, index);
}

}  // namespace

TEST_CASE("every band and stack repeats its triples as often as in all grids") {
    // 2 of a band's 56 arrangements repeat. They have a few more completions than the others, so
    // nearly 4% of all grids' bands do. Filling row by row gave 3% to 9%.
    const SolverRules rules{.topology = Topology::standard(9)};
    Random random(9);
    for (const double share :
         shares_repeating(20'000, [&] { return random_solution(rules, random); })) {
        CHECK(share > 0.034);
        CHECK(share < 0.046);
    }
}

TEST_CASE("all 4x4 grids are equally likely") {
    const SolverRules rules{.topology = Topology::standard(4)};
    Random random(4);
    constexpr int kEach = 100;
    std::map<Grid, int> counts;
    for (int i = 0; i < 288 * kEach; ++i) {
        ++counts[random_solution(rules, random)];
    }
    double chi_squared = 0;
    for (const auto& [grid, count] : counts) {
        chi_squared += 1.0 * (count - kEach) * (count - kEach) / kEach;
    }
    CHECK(counts.size() == 288);
    // Its mean is 287, and its standard deviation 24.
    CHECK(chi_squared < 385);
}

TEST_CASE("a searched solution favours no side of the grid and no digit") {
    const SolverRules rules{.topology = kind_named("diagonal").topology({.size = 9})};
    Random random(2);
    constexpr int kCount = 4500;
    std::array<int, 10> in_last_cell{};
    const std::array<double, 6> shares = shares_repeating(kCount, [&] {
        Grid grid = random_solution(rules, random);
        ++in_last_cell[grid.back()];
        return grid;
    });
    // The diagonals cross the middle band differently, so it need only match the middle stack.
    for (const auto& [one, other] : {std::pair{0, 2}, {0, 3}, {0, 5}, {1, 4}}) {
        CHECK(std::abs(shares[one] - shares[other]) < 0.017);
    }
    for (Digit digit = 1; digit <= 9; ++digit) {
        CHECK(std::abs(in_last_cell[digit] - kCount / 9) < 85);
    }
}

TEST_CASE("cages and regions are symmetric") {
    for (const int size : {6, 9}) {
        for (const Recipe& recipe : shipped_levels().of("killer", size)) {
            INFO(recipe.description());
            CHECK(has_symmetric_clues(dealt("killer", recipe.level, size)));
        }
        for (int index = 0; index < 10; ++index) {
            const Grid regions = dealt("jigsaw", "easy", size, index).regions;
            CHECK(renumbered({regions.rbegin(), regions.rend()}) == regions);
        }
    }
}

TEST_CASE("cages and paths take the symmetry that is asked for") {
    for (const char* kind : {"killer", "thermo"}) {
        INFO(kind);
        for (const Symmetry symmetry : {Symmetry::Mirror, Symmetry::Diagonal}) {
            const Puzzle puzzle = dealt_for({.kind = kind, .level = "easy", .symmetry = symmetry});
            CHECK(has_symmetric_clues(puzzle, symmetry));
        }
        CHECK_FALSE(has_symmetric_clues(
            dealt_for({.kind = kind, .level = "easy", .symmetry = Symmetry::None})));
    }
}

TEST_CASE("thermos, arrows and lines are symmetric and simple, and cross no given") {
    const std::string kind = GENERATE("thermo", "arrow", "renban", "whispers");
    for (const int size : {6, 9}) {
        for (const Recipe& recipe : shipped_levels().of(kind, size)) {
            for (int index = 0; index < 4; ++index) {
                const Puzzle puzzle = dealt(kind, recipe.level, size, index);
                INFO(clue_text(puzzle));
                CHECK(has_symmetric_clues(puzzle));
                for (const Clue& clue : puzzle.clues) {
                    CHECK(bends_in(clue.cells) <= 2);
                    CHECK(std::ranges::all_of(clue.cells,
                                              [&](Cell cell) { return puzzle.givens[cell] == 0; }));
                }
            }
        }
    }
}

TEST_CASE("counts that leave no room for that look are still met") {
    const Puzzle full = dealt_for({.kind = "thermo", .givens = Range<int>{62, 62}});
    CHECK(filled_count(full.givens) == 62);
    const Puzzle odd = dealt_for({.kind = "arrow", .size = 6, .clues = Range<int>{3, 3}});
    CHECK(odd.clues.size() == 3);
    const Puzzle crowded = dealt_for({.kind = "thermo", .clues = Range<int>{12, 12}});
    CHECK(crowded.clues.size() == 12);
}

}  // namespace gridpress::test
