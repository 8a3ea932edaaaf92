#include "kinds/related_pair.hpp"

#include "engine/sum_arguments.hpp"

namespace gridpress {

PairRelation::PairRelation(int size, const std::function<bool(Digit, Digit)>& holds,
                           PairWording wording)
    : wording_(wording) {
    for (Digit one = 1; one <= size; ++one) {
        DigitSet own;
        for (Digit other = 1; other <= size; ++other) {
            if (one != other && holds(one, other)) {
                own.insert(other);
                usable_.insert(one);
            }
        }
        // The sets whose highest digit is this one are the earlier sets with this digit added.
        auto& half = partners_[(one - 1) / kDigitsInHalf];
        const int earlier = 1 << ((one - 1) % kDigitsInHalf);
        for (int set = 0; set < earlier; ++set) {
            half[earlier + set] = half[set] | own;
        }
    }
}

RelatedPair::RelatedPair(CellPair cells, std::shared_ptr<const PairRelation> relation)
    : Constraint(relation->wording().technique, {cells.first, cells.second}),
      relation_(std::move(relation)) {}

void RelatedPair::narrow(const Board& board, std::span<DigitSet> kept) const {
    const bool reads_any_cell = !relation_->wording().sentences.lacks.empty();
    for (const int target : {0, 1}) {
        const DigitSet source = board.candidates(cells()[1 - target]);
        kept[target] = reads_any_cell || source.size() <= kCasesOnRungOne
                           ? relation_->partners_of(source)
                           : relation_->usable();
    }
}

std::optional<Candidate> RelatedPair::forced(const Board& board) const {
    const bool first_is_open = board.open_cells().contains(cells()[0]);
    if (first_is_open == board.open_cells().contains(cells()[1])) {
        return std::nullopt;
    }
    const Cell open = cells()[first_is_open ? 0 : 1];
    const DigitSet partners =
        relation_->partners_of(board.candidates(cells()[first_is_open ? 1 : 0]));
    if (!partners.single() || !partners.within(board.candidates(open))) {
        return std::nullopt;
    }
    return Candidate{open, partners.first()};
}

void RelatedPair::describe(const Board& board, Step& step) const {
    const PairSentences& sentences = relation_->wording().sentences;
    const Candidate first = step.placed.empty() ? step.struck.front() : step.placed.front();
    const Cell source = cells()[first.cell == cells()[0] ? 1 : 0];
    const DigitSet left = board.candidates(source);
    step.cells = {source, first.cell};
    step.clue = relation_->wording().number;
    const auto is_usable = [&](Candidate one) { return relation_->usable().contains(one.digit); };
    if (!is_usable(first) && !left.single()) {
        std::erase_if(step.struck, is_usable);
        step.variant = sentences.alone;
        step.digits = digits_struck_by(step);
        return;
    }
    std::erase_if(step.struck, [&](Candidate one) {
        return one.cell != first.cell || (!is_usable(one) && !left.single());
    });
    const DigitSet lacking = relation_->partners_of(digits_struck_by(step));
    const bool names_lacking = !sentences.lacks.empty() && lacking.size() < left.size();
    if (left.single()) {
        step.variant = sentences.known;
        step.digits = left;
    } else {
        step.variant = names_lacking ? sentences.lacks : sentences.few;
        step.digits = names_lacking ? lacking : left;
    }
    for (const Digit digit : step.digits) {
        step.possibilities.push_back({digit});
    }
}

DigitSet digits_struck_by(const Step& step) {
    DigitSet digits;
    for (const Candidate struck : step.struck) {
        digits.insert(struck.digit);
    }
    return digits;
}

}  // namespace gridpress
