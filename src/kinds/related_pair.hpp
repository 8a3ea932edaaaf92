#pragma once

#include <functional>

#include "engine/constraint.hpp"
#include "engine/shown_in_full.hpp"

/// The one constraint that serves every rule about two cells whose order does not matter.
namespace gridpress {

/// The variants of a technique's sentence, one for each way in which a pair can be read.
struct PairSentences {
    /// The first cell's digit is known.
    std::string_view known;
    /// The first cell has only a few digits left, and the other must suit one of them.
    std::string_view few;
    /// The first cell lacks the partners of some digits. A relation without this sentence is read
    /// only from a cell with few digits.
    std::string_view lacks;
    /// Some digits have no partner at all.
    std::string_view alone;
};

/// How a reader is told of a relation.
struct PairWording {
    Technique technique;
    PairSentences sentences;
    /// The number that the sentences call the clue.
    int number = 0;
};

/// Which two digits may stand in a pair of cells. They always differ.
class PairRelation {
public:
    PairRelation(int size, const std::function<bool(Digit, Digit)>& holds, PairWording wording);

    /// The digits that suit at least one of these.
    [[nodiscard]] DigitSet partners_of(DigitSet digits) const {
        const std::uint32_t bits = digits.bits() >> 1U;
        return partners_[0][bits % kSetsInHalf] | partners_[1][bits / kSetsInHalf];
    }
    /// The digits that have any partner.
    [[nodiscard]] DigitSet usable() const { return usable_; }
    [[nodiscard]] const PairWording& wording() const { return wording_; }

private:
    static constexpr int kDigitsInHalf = kMaxSize / 2;
    static constexpr std::uint32_t kSetsInHalf = 1U << kDigitsInHalf;

    /// The partners of every set of the lower half of the digits, and of the upper half.
    std::array<std::array<DigitSet, kSetsInHalf>, 2> partners_;
    DigitSet usable_;
    PairWording wording_;
};

/// Each step argues from one cell to the other, and weighs at most four digits on a 9x9.
class RelatedPair : public Constraint, public ShownInFull {
public:
    RelatedPair(CellPair cells, std::shared_ptr<const PairRelation> relation);

    void narrow(const Board& board, std::span<DigitSet> kept) const override;
    /// The only partner of a digit that is written in.
    [[nodiscard]] std::optional<Candidate> forced(const Board& board) const override;
    void describe(const Board& board, Step& step) const override;

private:
    std::shared_ptr<const PairRelation> relation_;
};

DigitSet digits_struck_by(const Step& step);

}  // namespace gridpress
