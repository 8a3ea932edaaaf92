#include "kinds/rule.hpp"

#include <algorithm>

#include "engine/search.hpp"

namespace gridpress {

bool RuleTraits::takes(RecipeKey key) const {
    return std::ranges::find(recipe_keys, key) != recipe_keys.end();
}

bool RuleTraits::has_shape(ClueShape shape) const {
    return std::ranges::find(clues, shape, &ClueSort::shape) != clues.end();
}

Grid random_classic_grid(int size, Random& random, Budget& budget) {
    budget.spend(std::int64_t{size} * size * size / 16);
    return random_solution({.topology = Topology::standard(size)}, random);
}

int fewest_classic_givens(int size) {
    // These are proved. On larger grids all digits but one must at least appear.
    switch (size) {
        case 4:
            return 4;
        case 6:
            return 8;
        case 8:
            return 14;
        case 9:
            return 17;
        default:
            return size - 1;
    }
}

int even_if_possible(Range<int> count, Random& random) {
    if (count.least == count.most) {
        return count.least;
    }
    return 2 * random.between((count.least + 1) / 2, count.most / 2);
}

std::string addition_text(const Cells& cells, const Grid& solution) {
    Strings terms;
    int sum = 0;
    for (const Cell cell : cells) {
        terms.push_back(std::to_string(solution[cell]));
        sum += solution[cell];
    }
    return (terms.size() > 1 ? joined(terms, "\u00A0+\u00A0") + "\u00A0=\u00A0" : "") +
           std::to_string(sum);
}

}  // namespace gridpress
