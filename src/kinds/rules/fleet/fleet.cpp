#include "engine/fleet/fleet_dealer.hpp"
#include "engine/fleet/fleet_solver.hpp"
#include "kinds/ship_rule.hpp"
#include "verify/plain_fleet.hpp"

namespace gridpress {
namespace {

/// The ships alone, with no digits.
class ShipsAlone : public ShipRule {
public:
    ShipsAlone()
        : ShipRule(ShipsAndDigits::ShipsAlone,
                   {.name = "fleet",
                    .symmetries = {SymmetryGroup::Lines::Square, SymmetryGroup::Digits::Fixed},
                    .must_matter = false,
                    .usual_size = 10,
                    .sizes = {6, 12}}) {}

    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const override {
        return search_fleet(ShipBoard(*puzzle.fleet, puzzle.size), cap, budget);
    }

    [[nodiscard]] Verdict verify(const Puzzle& puzzle) const override {
        return plain::solve_fleet(*puzzle.fleet, puzzle.size);
    }

    [[nodiscard]] Path path(const Puzzle& puzzle, Reach reach) const override {
        return solve_fleet_with_steps(ShipBoard(*puzzle.fleet, puzzle.size),
                                      {reach.fleet, limit_to(puzzle.techniques)});
    }

    /// It has no digits to rate, and the grader rates the steps with ships itself.
    [[nodiscard]] double rating(const Puzzle& /*puzzle*/, const Path& /*path*/) const override {
        return 1;
    }

    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const override {
        const int size = recipe.size;
        Fleet fleet = random_fleet(size, random);
        for (int i = 0; i < size; ++i) {
            // Water in a line with a count of 0 would tell nobody anything.
            const Cell cell = random.below(size * size);
            if (fleet.counts.rows[cell / size] != 0 && fleet.counts.columns[cell % size] != 0) {
                fleet.revealed[cell] = Reveal::Water;
            }
        }
        for (const ShipMark& ship : ships_in(*fleet.solution, size)) {
            int index = 0;
            for (const Cell cell : cells_of(ship, size)) {
                fleet.revealed[cell] = shape_at(ship, index++);
            }
        }
        if (!thin_reveals(fleet, recipe, random, budget)) {
            return std::nullopt;
        }
        return Puzzle{.kind = std::string(traits().name), .size = size, .fleet = fleet};
    }
};

}  // namespace

const Rule& fleet_rule() {
    static const ShipsAlone rule;
    return rule;
}

}  // namespace gridpress
