#include "engine/swappable_sets.hpp"

namespace gridpress {

std::vector<Cells> swappable_sets(const Topology& topology, const Grid& solution) {
    std::array<CellSet, kMaxSize + 1> cells_of_digit;
    for (Cell cell = 0; cell < topology.cell_count(); ++cell) {
        cells_of_digit[solution[cell]].insert(cell);
    }
    std::vector<Cells> sets;
    for (const Digit one : topology.all_digits()) {
        for (const Digit other : DigitSet::range(1, one - 1)) {
            for (CellSet left = cells_of_digit[one] | cells_of_digit[other]; !left.empty();) {
                Cells& set = sets.emplace_back(Cells{left.first()});
                left.erase(set.front());
                for (std::size_t i = 0; i < set.size(); ++i) {
                    for (const Cell peer : topology.peers(set[i]) & left) {
                        set.push_back(peer);
                        left.erase(peer);
                    }
                }
            }
        }
    }
    return sets;
}

}  // namespace gridpress
