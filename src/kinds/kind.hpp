#pragma once

#include <optional>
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

struct KindTraits {
    std::string_view name;
    SymmetryGroup symmetries;
    /// The clues that each of its puzzles has.
    Fields clues = fields({Field::Givens});
    /// Its clues add or compare the digits, so pictures cannot stand in for them.
    bool needs_numbers = false;
    /// Its givens alone must leave more than one solution.
    bool clues_matter = true;
    int usual_size = 9;
    /// The sizes that it is dealt in. A user's own puzzles may have others.
    Range<int> sizes{6, 9};

    [[nodiscard]] bool has(Field field) const { return clues.contains(static_cast<int>(field)); }
};

/// One kind of puzzle. The defaults are those of a classic sudoku; a kind overrides what it adds.
/// All but `validate` may assume a puzzle that has passed `validate`.
class Kind {
public:
    explicit Kind(KindTraits traits) : traits_(traits) {}
    virtual ~Kind() = default;

    [[nodiscard]] const KindTraits& traits() const { return traits_; }

    /// Throws if the puzzle lacks this kind's clues or has another's.
    virtual void validate(const Puzzle& puzzle) const;
    /// Throws at once for a recipe that nothing can meet.
    virtual void validate(const Recipe& recipe) const;

    [[nodiscard]] virtual SolverRules rules(const Puzzle& puzzle) const;
    /// Counts solutions with the engine, up to `cap`.
    [[nodiscard]] virtual Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const;
    /// Looks for two solutions with the plain solver, which shares nothing with the engine.
    [[nodiscard]] virtual Verdict verify(const Puzzle& puzzle) const;
    /// The steps that a person could take with the rungs in `reach`.
    [[nodiscard]] virtual Path path(const Puzzle& puzzle, Reach reach) const;

    /// On the Explainer's scale, for a puzzle that `path` finishes.
    [[nodiscard]] virtual double rating(const Puzzle& puzzle, const Path& path) const;
    /// One try at a puzzle with its solution. It spends from the budget even when it misses.
    [[nodiscard]] virtual std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                        Budget& budget) const;

    /// An answer is printed small, so it leaves out the clues that would clutter its digits.
    [[nodiscard]] virtual Figure figure(const Puzzle& puzzle, Role role) const;

    /// A table that helps a learner, as rows of a wording key and its entries. Most kinds have
    /// none.
    [[nodiscard]] virtual std::vector<Strings> learning_table(int /*size*/) const { return {}; }

    /// The rules without the kind's own clues.
    [[nodiscard]] virtual SolverRules bare_rules(int size) const;

protected:
    /// A puzzle of this kind with a random solution and no clues yet.
    [[nodiscard]] Puzzle blank(int size, Random& random, Budget& budget) const;
    /// A random solution with all its clues but the givens. Nothing, if this try missed.
    [[nodiscard]] virtual std::optional<Puzzle> clued(const Recipe& recipe, Random& random,
                                                      Budget& budget) const;
    [[nodiscard]] bool needs_its_clues(const Puzzle& puzzle, Budget& budget) const;
    /// The rules as the book prints them, for the verifier.
    [[nodiscard]] virtual plain::DigitRules plain_rules(const Puzzle& puzzle) const;
    /// The fewest givens that any puzzle of this size can have.
    [[nodiscard]] virtual int fewest_givens(int size) const;

private:
    KindTraits traits_;
};

}  // namespace gridpress
