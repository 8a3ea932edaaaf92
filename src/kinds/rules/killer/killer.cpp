#include <algorithm>

#include "engine/ladder.hpp"
#include "engine/search.hpp"
#include "engine/tuning.hpp"
#include "kinds/figures.hpp"
#include "kinds/kind.hpp"
#include "kinds/rules/killer/cage_rules.hpp"
#include "kinds/rules/killer/caging.hpp"
#include "kinds/rules/killer/plain_cages.hpp"

namespace gridpress {
namespace {

int longest_cage(const Recipe& recipe) {
    return std::min(recipe.longest.value_or(4), recipe.size);
}

/// With no givens to dig, the cages themselves are made smaller or larger.
class CageTuner : public DifficultyTuner {
public:
    CageTuner(const Kind& kind, const Recipe& recipe, Random& random, Budget& budget)
        : kind_(kind),
          recipe_(recipe),
          longest_(longest_cage(recipe)),
          random_(random),
          budget_(budget) {}

    SolveProgress read(const Puzzle& puzzle) override {
        budget_.spend(50);
        const SolverRules rules = kind_.rules(puzzle);
        Board board(*rules.topology, puzzle.givens);
        const Rung needs = solve_fast(rules, board, recipe_.rungs.most, budget_);
        return {{needs, FleetRung::None}, board.open_cells()};
    }
    void ease(Puzzle& puzzle, const CellSet& stuck) override {
        redraw_cages(puzzle, random_.pick(stuck.list()), {2, std::max(2, longest_ - 1)}, longest_,
                     random_);
    }
    void harden(Puzzle& puzzle) override {
        redraw_cages(puzzle, random_.below(puzzle.size * puzzle.size),
                     {std::min(3, longest_), longest_}, longest_, random_);
    }
    bool is_ready(const Puzzle& /*puzzle*/) override { return true; }

private:
    const Kind& kind_;
    const Recipe& recipe_;
    int longest_;
    Random& random_;
    Budget& budget_;
};

class Killer : public Kind {
public:
    Killer()
        : Kind({.name = "killer",
                .symmetries = {SymmetryGroup::Lines::TurnAndMirror, SymmetryGroup::Digits::Reverse},
                .clues = fields({Field::Givens, Field::Cages}),
                .needs_numbers = true}) {}

    using Kind::validate;
    void validate(const Puzzle& puzzle) const override {
        Kind::validate(puzzle);
        CellSet caged;
        for (const Cage& cage : puzzle.cages) {
            const CellSet cells = CellSet::of(cage.cells);
            if (cells.meets(caged)) {
                throw Error(cell_name((cells & caged).first(), puzzle.size) + " is in two cages",
                            "take it out of one");
            }
            caged |= cells;
        }
    }

    [[nodiscard]] SolverRules rules(const Puzzle& puzzle) const override {
        SolverRules rules = Kind::rules(puzzle);
        rules.constraints = cage_techniques(*rules.topology, puzzle.cages);
        return rules;
    }

    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const override {
        SolverRules rules = Kind::rules(puzzle);
        rules.constraints = cage_pruning(*rules.topology, puzzle.cages);

        return search(rules, puzzle.givens, cap, budget);
    }

    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const override {
        if (recipe.givens.least > 0) {
            return Kind::attempt(recipe, random, budget);
        }
        std::optional<Puzzle> puzzle = clued(recipe, random, budget);
        if (!puzzle) {
            return std::nullopt;
        }
        puzzle->givens.resize(puzzle->solution.size());
        CageTuner tuner(*this, recipe, random, budget);
        return tune(*puzzle, tuner, recipe, budget) ? puzzle : std::nullopt;
    }

    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const override {
        Figure figure = Kind::figure(puzzle, role);
        for (const Cage& cage : puzzle.cages) {
            if (!is_connected(CellSet::of(cage.cells), puzzle.size)) {
                throw Error("the cage of " + cell_name(cage.cells.front(), puzzle.size) +
                                " is in pieces, which no outline can show",
                            "join its cells side to side");
            }
        }

        if (role != Role::Answer) {
            figure.cages = puzzle.cages;
        }
        if (role == Role::Example) {
            figure.tinted = puzzle.cages.front().cells;
            figure.caption = {{"sum", addition_text(figure.tinted, puzzle.solution)}};
        }
        return figure;
    }

protected:
    [[nodiscard]] plain::DigitRules plain_rules(const Puzzle& puzzle) const override {
        return plain_killer_rules(puzzle);
    }

    [[nodiscard]] std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                              Budget& budget) const override {
        Puzzle puzzle = blank(recipe.size, random, budget);
        const int longest = longest_cage(recipe);
        return complete_cages(puzzle, {2, longest}, longest, random) ? std::optional(puzzle)
                                                                     : std::nullopt;
    }
};

}  // namespace

const Kind& killer_kind() {
    static const Killer kind;
    return kind;
}

}  // namespace gridpress
