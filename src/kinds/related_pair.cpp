#include "kinds/related_pair.hpp"

namespace gridpress {
namespace {

constexpr int kFewDigits = 4;

}  // namespace

PairRelation::PairRelation(int size, const std::function<bool(Digit, Digit)>& holds,
                           PairWording wording)
    : wording_(wording) {
    for (Digit one = 1; one <= size; ++one) {
        for (Digit other = 1; other <= size; ++other) {
            if (one != other && holds(one, other)) {
                partners_[one].insert(other);
                usable_.insert(one);
            }
        }
    }
}

DigitSet PairRelation::partners_of(DigitSet digits) const {
    DigitSet partners;
    for (const Digit digit : digits) {
        partners |= partners_[digit];
    }
    return partners;
}

RelatedPair::RelatedPair(CellPair cells, std::shared_ptr<const PairRelation> relation)
    : Constraint(relation->wording().technique, {cells.first, cells.second}),
      relation_(std::move(relation)) {}

RelatedPair::Reading RelatedPair::read(const Board& board) const {
    const std::array digits{board.candidates(cells()[0]), board.candidates(cells()[1])};
    const auto strikes_from = [&](int source) {
        return !digits[1 - source].within(relation_->partners_of(digits[source]));
    };
    const int fewer = digits[1].size() < digits[0].size() ? 1 : 0;
    for (const int source : {fewer, 1 - fewer}) {
        if (digits[source].size() <= kFewDigits && strikes_from(source)) {
            return {Argument::Few, source};
        }
    }
    if (!(digits[0] | digits[1]).within(relation_->usable())) {
        return {Argument::Alone, 0};
    }
    for (const int source : {fewer, 1 - fewer}) {
        if (!relation_->wording().sentences.lacks.empty() && strikes_from(source)) {
            return {Argument::Lacks, source};
        }
    }
    return {};
}

void RelatedPair::narrow(const Board& board, std::span<DigitSet> kept) const {
    kept[0] = board.candidates(cells()[0]);
    kept[1] = board.candidates(cells()[1]);
    const auto [argument, source] = read(board);
    if (argument == Argument::Alone) {
        kept[0] &= relation_->usable();
        kept[1] &= relation_->usable();
    } else if (argument != Argument::None) {
        kept[1 - source] &= relation_->partners_of(kept[source]);
    }
}

void RelatedPair::describe(const Board& board, Step& step) const {
    const auto [argument, source] = read(board);
    const PairWording& wording = relation_->wording();
    step.cells = {cells()[source], cells()[1 - source]};
    step.clue = wording.number;
    if (argument == Argument::Alone) {
        step.variant = wording.sentences.alone;
        step.digits = relation_->usable();
        step.cases = 1;
        return;
    }
    step.variant = wording.sentences.few;
    step.digits = board.candidates(step.cells[0]);
    if (argument == Argument::Lacks) {
        const DigitSet unsuited =
            board.candidates(step.cells[1]) - relation_->partners_of(step.digits);
        step.variant = wording.sentences.lacks;
        step.digits = relation_->partners_of(unsuited);
    }
    step.cases = step.digits.size();
    for (const Digit digit : step.digits) {
        step.possibilities.push_back({digit});
    }
}

}  // namespace gridpress
