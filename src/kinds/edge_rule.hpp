#pragma once

#include "kinds/related_pair.hpp"
#include "kinds/rule.hpp"

/// What the rules that mark the line between two cells have in common.
namespace gridpress {

/// Every two cells that share a side, with the lower first.
std::vector<CellPair> inner_edges(int size);
/// The two cells of a clue, with the lower first.
CellPair edge_of(const Clue& clue);
/// Tints the cells of a clue, and names their digits `first` and `second` for the caption.
void point_out_pair(const Clue& clue, const Puzzle& puzzle, Figure& figure);

/// One sort of mark, such as a white dot.
struct EdgeSort {
    std::string_view name;
    /// Whether it is true of two different digits, given the lower first.
    bool (*holds)(Digit lower, Digit higher) = nullptr;
    PairWording wording;
};

/// A rule whose marks each say that two neighbours are related, in either order. Where a sort of
/// mark is `complete`, two neighbours with none of the rule's marks lack that relation.
class EdgeRule : public Rule {
public:
    /// `missing` is the technique of reading that there is no mark.
    EdgeRule(RuleTraits traits, std::vector<EdgeSort> sorts, Technique missing);

    void validate_recipe(const Recipe& recipe, std::optional<Range<int>> count) const override;
    void constrain(const Puzzle& puzzle, SolverRules& rules) const override;
    void constrain_search(const Puzzle& puzzle, SolverRules& rules) const override;
    /// A recipe that counts clues gets so many of the marks. Any other gets them all, and says so.
    bool propose_clues(Puzzle& puzzle, const ClueRequest& request, Random& random,
                       Budget& budget) const override;
    void adjust(Clue& clue, const Variation& variation) const override;
    void point_out(const Puzzle& puzzle, Figure& figure) const override;

private:
    /// What a puzzle says of the two cells at each edge.
    struct EdgeRelations {
        std::map<CellPair, std::shared_ptr<const PairRelation>> marked;
        /// It is null unless some sort of mark is complete.
        std::shared_ptr<const PairRelation> unmarked;
    };

    [[nodiscard]] EdgeRelations relations_in(const Puzzle& puzzle) const;
    /// Its marks, in the order of their cells.
    [[nodiscard]] Clues marks_of(const Puzzle& puzzle) const;
    /// A pair that two sorts are true of gets either.
    [[nodiscard]] Clues all_true_marks(const Puzzle& puzzle, Random& random) const;

    std::vector<EdgeSort> sorts_;
    Technique missing_;
};

}  // namespace gridpress
