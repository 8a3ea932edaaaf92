#include "kinds/rules/killer/plain_cages.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace gridpress {
namespace {

plain::Rule adding_up(const std::vector<int>& cells, int sum, bool digits_differ) {
    const auto total = [](const std::vector<int>& digits) {
        return std::accumulate(digits.begin(), digits.end(), 0);
    };
    return {cells, [=](const auto& digits) { return total(digits) == sum; },
            [=](const auto& digits) { return total(digits) <= sum; }, digits_differ};
}

/// Whole groups have a known total, so the cells that their own cages leave have one too. That adds
/// nothing to the rules, but without it a hard killer takes minutes.
void add_remainder(const std::vector<Cage>& cages, std::set<int> cells, plain::DigitRules& rules) {
    constexpr std::size_t kMostCells = 4;
    int sum = static_cast<int>(cells.size()) * (rules.size + 1) / 2;
    const bool is_one_group = std::ssize(cells) == rules.size;
    for (const Cage& cage : cages) {
        if (std::includes(cells.begin(), cells.end(), cage.cells.begin(), cage.cells.end())) {
            sum -= cage.sum;
            for (const int cell : cage.cells) {
                cells.erase(cell);
            }
        }
    }
    if (!cells.empty() && cells.size() <= kMostCells + (is_one_group ? 1 : 0)) {
        rules.rules.push_back(adding_up({cells.begin(), cells.end()}, sum, is_one_group));
    }
}

}  // namespace

void restate_cages(const std::vector<Cage>& cages, plain::DigitRules& rules) {
    for (const Cage& cage : cages) {
        rules.rules.push_back(adding_up(cage.cells, cage.sum, true));
    }
    // Each run of rows, of columns or of boxes.
    for (int first = 0; first < 3 * rules.size; ++first) {
        std::set<int> cells;
        for (int last = first; last / rules.size == first / rules.size; ++last) {
            cells.insert(rules.groups[last].begin(), rules.groups[last].end());
            add_remainder(cages, cells, rules);
        }
    }
}

}  // namespace gridpress
