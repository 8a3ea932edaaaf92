#pragma once

#include "kinds/rule.hpp"

namespace gridpress {

/// How the ships of a puzzle and its digits depend on each other.
enum class ShipsAndDigits { ShipsAlone, Separate, Linked };

/// A rule that adds the layer of ships. Constraints on digits cannot say where ships lie, so it
/// solves, verifies and deals the whole puzzle itself. Only one whose ships are separate from
/// the digits can be joined to other rules, and then the kind adds the fleet to their puzzle.
class ShipRule : public Rule {
public:
    ShipRule(ShipsAndDigits layers, RuleTraits traits);

    [[nodiscard]] ShipsAndDigits layers() const { return layers_; }

    /// Each of these means what the function of the same name in `Kind` does.
    [[nodiscard]] virtual Verdict solve(const Puzzle& puzzle, int cap, Budget& budget) const = 0;
    [[nodiscard]] virtual Verdict verify(const Puzzle& puzzle) const = 0;
    [[nodiscard]] virtual Path path(const Puzzle& puzzle, Reach reach) const = 0;
    /// The path from the givens and the digits that a reader has written since.
    [[nodiscard]] virtual Path path_from(const Puzzle& puzzle, const Grid& position) const;
    [[nodiscard]] virtual double rating(const Puzzle& puzzle, const Path& path) const = 0;
    [[nodiscard]] virtual std::optional<Puzzle> attempt(const Recipe& recipe, Random& random,
                                                        Budget& budget) const = 0;

    /// The verifier is reached through `verify`, so there is nothing to add to its digit rules.
    void restate(const Puzzle& /*puzzle*/, plain::DigitRules& /*rules*/) const final {}

protected:
    [[nodiscard]] TechniqueLimit limit_to(const Strings& names) const {
        return {names, traits().techniques};
    }

private:
    ShipsAndDigits layers_;
};

}  // namespace gridpress
