#pragma once

#include "kinds/rule.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {

/// A rule that lays several grids over one another. Each grid obeys the kind's other rules.
class OverlapRule : public Rule {
public:
    /// `name` is that of one of the `named_arrangements`.
    explicit OverlapRule(std::string_view name);

    void validate_puzzle(const Puzzle& puzzle) const override;
    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override;
    /// The verifier repeats the rules of one grid for each of the puzzle's grids.
    void restate(const Puzzle& /*puzzle*/, plain::DigitRules& /*rules*/) const override {}
    void point_out(const Puzzle& puzzle, Figure& figure) const override;

private:
    void expect_own_grids(const Arrangement& grids) const;

    const NamedArrangement* named_;
};

/// Throws unless every other rule holds within each grid, if one of the rules overlaps grids.
void expect_joinable_to_overlap(const std::vector<const Rule*>& rules);

}  // namespace gridpress
