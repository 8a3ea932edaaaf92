#pragma once

#include "engine/sum_arguments.hpp"

namespace gridpress {

/// Some cells, less some others, add up to a total. Their digits may repeat unless they see each
/// other. Every way to fill them is tried, so they must be few or their total small.
class LinearSum : public Constraint {
public:
    /// The first `subtracted` cells count against the total.
    LinearSum(Technique technique, const Topology& topology, const Cells& cells, int subtracted,
              int total);

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;

protected:
    [[nodiscard]] const SumFillings& fillings() const { return fillings_; }

private:
    SumFillings fillings_;
    int total_;
};

}  // namespace gridpress
