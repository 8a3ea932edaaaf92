#include "kinds/rules/killer/some_cages.hpp"

#include <algorithm>

#include "engine/digger.hpp"
#include "kinds/rules/killer/cage.hpp"

namespace gridpress {

bool keep_some_cages(Puzzle& puzzle, Range<int> count, const ClueRequest& request, Random& random) {
    Clues cages = clues_named(puzzle.clues, kCageClue);
    count.most = std::min(count.most, static_cast<int>(cages.size()));
    if (count.most < count.least) {
        return false;
    }
    // A cage of one cell is a given in disguise, and a number on a line is hard to read.
    const auto drawback = [&](const Clue& cage) {
        return std::tuple(cage.cells.size() == 1, request.taken.contains(cage.cells.front()),
                          CellSet::of(cage.cells).meets(request.taken));
    };
    random.shuffle(cages);
    std::ranges::stable_sort(cages, {}, drawback);
    const auto wanted = static_cast<std::size_t>(even_if_possible(count, random));
    Clues kept;
    for (const Clue& cage : cages) {
        const Cell opposite =
            partner(cage.cells.front(), puzzle.size, request.recipe.shape_symmetry);
        const auto holds_opposite = [&](const Clue& other) {
            return std::ranges::count(other.cells, opposite) > 0;
        };
        for (const Clue& chosen : {cage, *std::ranges::find_if(cages, holds_opposite)}) {
            if (kept.size() < wanted && std::ranges::count(kept, chosen) == 0) {
                kept.push_back(chosen);
            }
        }
    }
    std::erase_if(puzzle.clues, [&](const Clue& clue) {
        return clue.name == kCageClue && std::ranges::count(kept, clue) == 0;
    });
    return true;
}

}  // namespace gridpress
