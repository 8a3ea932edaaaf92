#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

constexpr Technique kKropkiDot{"kropki-dot", Rung::HiddenSingles, 1.7};
/// Where every dot is shown, two cells that have none are told what they cannot be.
constexpr Technique kMissingDot{"missing-dot", Rung::HiddenSingles, 2.0};

/// The relations that a dot can stand for.
struct DotColours {
    bool white = false;
    bool black = false;
};

/// The digits that may stand beside `digit` across a dot of any of these colours.
DigitSet partners_of(Digit digit, DotColours colours);

/// Two neighbours that have a dot of one colour, or that have no dot and so lack some relations.
class DotPair : public Constraint {
public:
    enum class Dot { Shown, Missing };

    DotPair(Cells cells, DotColours colours, Dot dot)
        : Constraint(dot == Dot::Shown ? kKropkiDot : kMissingDot, std::move(cells)),
          colours_(colours),
          dot_(dot) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    void describe(const Board& board, Step& step) const override;

private:
    DotColours colours_;
    Dot dot_;
};

}  // namespace gridpress
