#pragma once

#include <optional>
#include <set>
#include <string_view>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "core/strings.hpp"
#include "engine/constraint.hpp"
#include "engine/variation.hpp"
#include "model/figure.hpp"
#include "model/recipe.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress {

/// One sort of clue that a rule has.
struct ClueSort {
    std::string_view name;
    ClueShape shape = ClueShape::Path;
    /// A record may list it under `complete`, to say that every possible one is shown.
    bool may_be_complete = false;
    /// Only each step of its path counts, so the path may be of any length and may cross itself.
    bool may_be_endless = false;
};

/// The keys of a level that only some rules take.
enum class RecipeKey { Sums, Reveals, ClueCount, Longest };

/// What a rule says of two cells that share a side and whose digits differ by 1.
enum class ConsecutiveNeighbours { Free, Marked, Forbidden };

/// The sides of the grid on which a rule prints numbers. The near ones are the left and the top.
enum class NumberedSides { None, Near, Far, All };

struct RuleTraits {
    std::string_view name;
    SymmetryGroup symmetries;
    std::vector<ClueSort> clues;
    /// The techniques that it adds to the ladder.
    std::vector<Technique> techniques;
    std::vector<RecipeKey> recipe_keys;
    /// It adds or compares the digits, so pictures cannot stand in for them.
    bool needs_numbers = false;
    /// Its puzzles have `regions` in place of boxes.
    bool has_regions = false;
    /// So few full grids obey it that one must be searched for.
    bool allows_few_grids = false;
    ConsecutiveNeighbours consecutive_neighbours = ConsecutiveNeighbours::Free;
    NumberedSides numbered_sides = NumberedSides::None;
    /// A dealt puzzle must have more than one solution without this rule.
    bool must_matter = true;
    /// It can be joined to other rules with `+`.
    bool combines = true;
    int usual_size = 9;
    /// The sizes that it is dealt in. A user's own puzzles may have others.
    Range<int> sizes{6, 9};

    [[nodiscard]] bool takes(RecipeKey key) const;
    [[nodiscard]] bool has_shape(ClueShape shape) const;
};

/// What a rule is asked for when it proposes its clues.
struct ClueRequest {
    const Recipe& recipe;
    /// This rule's share of the recipe's `clues`, if the recipe sets them.
    std::optional<Range<int>> count;
    /// The cells in which other rules have drawn a path, a badge or a number.
    CellSet taken;
    /// The edges that other rules have marked or that their paths cross, with the lower cell first.
    std::set<CellPair> taken_edges;
};

/// All that the program knows about one rule. Each function adds to a classic sudoku, and by
/// default adds nothing. All but `validate_puzzle` may assume a puzzle that its kind has validated.
class Rule {
public:
    explicit Rule(RuleTraits traits) : traits_(std::move(traits)) {}
    virtual ~Rule() = default;

    [[nodiscard]] const RuleTraits& traits() const { return traits_; }

    /// Throws for clues that have the right shapes, but together make no puzzle.
    virtual void validate_puzzle(const Puzzle& /*puzzle*/) const {}
    /// Throws for a recipe that nothing can meet. `count` is as in `ClueRequest`.
    virtual void validate_recipe(const Recipe& /*recipe*/,
                                 std::optional<Range<int>> /*count*/) const {}
    /// The fewest givens that any puzzle of this size can have.
    [[nodiscard]] virtual int fewest_givens(int /*size*/) const { return 0; }

    /// Further sets of cells that hold every digit once. They are printed shaded.
    [[nodiscard]] virtual std::vector<House> extra_houses(int /*size*/) const { return {}; }
    /// Lines that can show those houses where another rule needs the shading.
    [[nodiscard]] virtual std::vector<LineMark> house_lines(int /*size*/) const { return {}; }
    /// Further pairs of cells that must differ.
    [[nodiscard]] virtual std::vector<CellPair> extra_pairs(int /*size*/) const { return {}; }
    /// Adds the steps that a person takes with its clues. Grades rest on these.
    virtual void constrain(const Puzzle& /*puzzle*/, SolverRules& /*rules*/) const {}
    /// Adds what the search prunes with, which may be stronger.
    virtual void constrain_search(const Puzzle& puzzle, SolverRules& rules) const {
        constrain(puzzle, rules);
    }
    /// States the rule afresh for the verifier. It must share no code with the functions above.
    virtual void restate(const Puzzle& puzzle, plain::DigitRules& rules) const = 0;

    /// Chooses what the solution must fit, such as regions, before there is a solution.
    virtual void lay_out(Puzzle& /*puzzle*/, Random& /*random*/, Budget& /*budget*/) const {}
    /// Adds clues that are true of the puzzle's solution. Returns false if this try missed.
    /// A rule whose clues are paths may be asked before there is a solution: see `add_paths`.
    virtual bool propose_clues(Puzzle& /*puzzle*/, const ClueRequest& /*request*/,
                               Random& /*random*/, Budget& /*budget*/) const {
        return true;
    }
    /// Whether `ease` and `harden` can bring a puzzle with no givens to a level.
    [[nodiscard]] virtual bool can_tune() const { return false; }
    /// Changes the clues round `stuck`, a cell that the level's techniques could not fill.
    virtual void ease(Puzzle& /*puzzle*/, Cell /*stuck*/, const Recipe& /*recipe*/,
                      Random& /*random*/) const {}
    virtual void harden(Puzzle& /*puzzle*/, const Recipe& /*recipe*/, Random& /*random*/) const {}

    /// Corrects one of its clues after a variation has moved the cells. Clues that mean the same
    /// must come out equal, or two variations of one puzzle would get different families.
    virtual void adjust(Clue& /*clue*/, const Variation& /*variation*/) const {}

    /// The marks that show one of its clues. The kind itself draws the numbers beside lines.
    [[nodiscard]] virtual std::vector<Mark> marks(const Clue& /*clue*/, int /*size*/) const {
        return {};
    }
    /// Tints the cells of a solved example that show the rule, and gives its caption the facts.
    virtual void point_out(const Puzzle& /*puzzle*/, Figure& /*figure*/) const {}
    /// Numbers that its printed rules need, by the names of their placeholders.
    [[nodiscard]] virtual std::map<std::string, std::string> facts(int /*size*/) const {
        return {};
    }
    /// A table that helps a learner, as rows of a wording key and its entries.
    [[nodiscard]] virtual std::vector<Strings> learning_table(int /*size*/) const { return {}; }

private:
    RuleTraits traits_;
};

/// A full grid of a classic sudoku, any of which can come up.
Grid random_classic_grid(int size, Random& random, Budget& budget);
/// The fewest givens with which a classic sudoku can have one solution.
int fewest_classic_givens(int size);
/// A random number of clues. It is even if the range allows, so that each clue has its opposite.
int even_if_possible(Range<int> count, Random& random);
/// "2 + 5 + 4 = 11", for an example's caption.
std::string addition_text(const Cells& cells, const Grid& solution);

}  // namespace gridpress
