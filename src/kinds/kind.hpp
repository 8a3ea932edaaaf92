#pragma once

#include "engine/path_finder.hpp"
#include "kinds/rule.hpp"

namespace gridpress {

class ShipRule;

/// What follows for a kind from the traits of its rules.
struct KindTraits {
    std::string_view name;
    /// The symmetries that all its rules share.
    SymmetryGroup symmetries;
    bool has_digits = true;
    bool needs_numbers = false;
    /// Its givens alone must leave more than one solution.
    bool clues_matter = false;
    int usual_size = 9;
    Range<int> sizes;
};

/// One kind of puzzle, which is a list of rules. It has no code of its own for any rule.
/// All but `validate` may assume a puzzle that has passed `validate`.
class Kind {
public:
    /// Throws if the rules cannot be joined.
    explicit Kind(std::vector<const Rule*> rules);
    Kind(const Kind&) = delete;
    Kind& operator=(const Kind&) = delete;

    [[nodiscard]] const KindTraits& traits() const { return traits_; }
    /// Its rules in the order in which a reader is told of them.
    [[nodiscard]] const std::vector<const Rule*>& rules() const { return rules_; }
    /// The rule that an example points out.
    [[nodiscard]] const Rule& example_rule() const;
    /// Whether a rule's houses are shown by lines, as another of the rules needs the shading.
    [[nodiscard]] bool draws_lines_for(const Rule& rule) const;
    /// The cells of the further houses that are shown by shading.
    [[nodiscard]] CellSet shaded_cells(int size) const;
    /// The rule that has clues of this name, or null.
    [[nodiscard]] const Rule* rule_of(std::string_view clue) const;

    /// Whether its puzzles are digits alone, with no ships, in a single grid.
    [[nodiscard]] bool has_one_grid_of_digits() const {
        return ships_ == nullptr && !has_separate_fleet_;
    }

    /// Throws if the puzzle lacks this kind's clues or has another's.
    void validate(const Puzzle& puzzle) const;
    /// Throws at once for a recipe that nothing can meet.
    void validate(const Recipe& recipe) const;

    [[nodiscard]] std::shared_ptr<const Topology> topology(const Puzzle& puzzle) const;
    /// The topology, and the steps that a person takes with the clues.
    [[nodiscard]] SolverRules solver_rules(const Puzzle& puzzle) const;
    /// The same, but rung 1 reads each clue in full, however many cases that takes.
    [[nodiscard]] SolverRules full_reading_rules(const Puzzle& puzzle) const;
    /// What a puzzle is dug or tuned with, so that it comes to need what the recipe asks for.
    [[nodiscard]] SolverRules dealing_rules(const Puzzle& puzzle, const Recipe& recipe) const;
    /// Keeps a solver to some of the techniques that this kind knows.
    [[nodiscard]] TechniqueLimit limit_to(const Strings& techniques) const;
    /// Counts solutions with the engine, up to `cap`.
    [[nodiscard]] Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const;
    /// Counts the solutions that the digits would have if only the rules in `kept` held.
    [[nodiscard]] Verdict solve_with_only(const std::vector<const Rule*>& kept,
                                          const Puzzle& puzzle, int cap, Budget& budget) const;
    /// Looks for two solutions with the plain solver, which shares nothing with the engine.
    [[nodiscard]] Verdict verify(const Puzzle& puzzle) const;
    /// The steps that a person could take with the rungs in `reach`.
    [[nodiscard]] Path path(const Puzzle& puzzle, Reach reach) const;
    /// The same steps, each with all its `relies_on`.
    [[nodiscard]] Path path_with_premises(const Puzzle& puzzle, Reach reach) const;
    /// The steps from the givens and the digits that a reader has written since.
    [[nodiscard]] Path path_from(const Puzzle& puzzle, const Grid& position) const;
    /// The rating on the Explainer's scale of a puzzle that `path` finishes.
    [[nodiscard]] double rating(const Puzzle& puzzle, const Path& path) const;

    /// Tries once to make a puzzle with its solution. It spends from the budget even if it misses.
    [[nodiscard]] std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                Budget& budget) const;
    /// The first half of `attempt`: a random solution with all its clues but the givens.
    [[nodiscard]] std::optional<Puzzle> solution_with_clues(const Recipe& recipe, Random& random,
                                                            Budget& budget) const;

    [[nodiscard]] Puzzle varied(const Puzzle& puzzle, const Variation& variation) const;
    /// The same for two solved puzzles exactly when one is a variation of the other.
    [[nodiscard]] std::string family(const Puzzle& puzzle) const;

    /// An answer is printed small, so it leaves out the clues that would clutter its digits.
    [[nodiscard]] Figure figure(const Puzzle& puzzle, Role role) const;
    /// The learning table of the first of its rules that has one.
    [[nodiscard]] std::vector<Strings> learning_table(int size) const;

private:
    /// For a kind whose digits do not depend on ships. `highest` is for a separate fleet.
    [[nodiscard]] Path path_with(const Puzzle& puzzle, const Grid& position, PathOptions options,
                                 FleetRung highest) const;
    [[nodiscard]] ClueAdjuster clue_adjuster() const;
    /// `attempt` for the digits alone, with no given in the `reserved` cells.
    [[nodiscard]] std::optional<Puzzle> attempt_digits(const Recipe& recipe,
                                                       const CellSet& reserved, Random& random,
                                                       Budget& budget) const;
    [[nodiscard]] std::optional<Puzzle> attempt_with_fleet(const Recipe& recipe, Random& random,
                                                           Budget& budget) const;
    /// Adds to a request the cells and edges that the clues so far have used.
    void note_taken(const Puzzle& puzzle, ClueRequest& request) const;
    [[nodiscard]] bool propose_clues(Puzzle& puzzle, const Recipe& recipe, Random& random,
                                     Budget& budget) const;
    /// Lays the paths first, and then looks for a solution that suits them.
    [[nodiscard]] std::optional<Puzzle> solution_for_paths(const Puzzle& layout,
                                                           const Recipe& recipe, Random& random,
                                                           Budget& budget) const;
    [[nodiscard]] CellSet cells_on_paths(const Puzzle& puzzle) const;
    /// The cells that may hold no given: those on paths or badges, and most of a hidden word's.
    [[nodiscard]] CellSet cells_to_keep_empty(const Puzzle& puzzle, const Recipe& recipe,
                                              Random& random) const;
    [[nodiscard]] bool every_rule_matters(const Puzzle& puzzle, Budget& budget) const;

    std::vector<const Rule*> rules_;
    /// Its only rule, if that one adds ships.
    const ShipRule* ships_ = nullptr;
    /// It joins a fleet to other rules, which know nothing of the ships.
    bool has_separate_fleet_ = false;
    std::string name_;
    KindTraits traits_;
};

}  // namespace gridpress
