#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

/// Some cells, less some others, add up to a total. Their digits may repeat unless they see each
/// other. Every way to fill them is tried, so they must be few or their total small.
class LinearSum : public Constraint {
public:
    /// The first `subtracted` cells count against the total.
    LinearSum(Technique technique, Cells cells, int subtracted, int total)
        : Constraint(technique, std::move(cells)), subtracted_(subtracted), total_(total) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;

private:
    int subtracted_;
    int total_;
};

}  // namespace gridpress
