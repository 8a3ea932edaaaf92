#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

constexpr Technique kSkyscraperView{"edge-view", Rung::HiddenSingles, 2.0};

/// From one end of a line, so many digits are higher than all before them.
class View : public Constraint {
public:
    /// `cells` run away from the one who looks.
    View(HouseName line, Cells cells, int seen, const Technique& technique = kSkyscraperView)
        : Constraint(technique, std::move(cells)), line_(line), seen_(seen) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;

protected:
    [[nodiscard]] int seen() const { return seen_; }

private:
    HouseName line_;
    int seen_;
};

}  // namespace gridpress
