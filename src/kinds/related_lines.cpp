#include "kinds/related_lines.hpp"

namespace gridpress {
namespace {

using Relations = std::vector<std::shared_ptr<const PairRelation>>;

class RelatedLine : public Constraint {
public:
    /// Each relation joins a cell to the next.
    RelatedLine(Cells cells, Relations relations)
        : Constraint(relations.front()->wording().technique, std::move(cells)),
          relations_(std::move(relations)) {}

    void narrow(const Board& board, std::span<DigitSet> kept) const override {
        kept[0] = board.candidates(cells()[0]);
        for (std::size_t i = 1; i < kept.size(); ++i) {
            kept[i] = board.candidates(cells()[i]) & relations_[i - 1]->partners_of(kept[i - 1]);
        }
        for (std::size_t i = kept.size() - 1; i > 0; --i) {
            kept[i - 1] &= relations_[i - 1]->partners_of(kept[i]);
        }
    }

    void describe(const Board& /*board*/, Step& step) const override { step.cells = cells(); }

private:
    Relations relations_;
};

}  // namespace

void add_related_lines(const RelationAt& relation_at, SolverRules& rules) {
    const int size = rules.topology->size();
    for (const HouseName line : all_lines(size)) {
        Cells cells = line_cells(line, size);
        Relations relations;
        relations.reserve(size - 1);
        for (int i = 1; i < size; ++i) {
            relations.push_back(relation_at({cells[i - 1], cells[i]}));
        }
        rules.constraints.push_back(
            std::make_shared<RelatedLine>(std::move(cells), std::move(relations)));
    }
}

}  // namespace gridpress
