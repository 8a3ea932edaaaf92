#include "publish/daily/paper.hpp"

#include "publish/daily/issues.hpp"

namespace gridpress {

std::string Paper::label_of(std::size_t index) const {
    return running_number(number, index, puzzles.size());
}

SolvedPuzzle Paper::solution_of(std::size_t index) const {
    return {date, number, label_of(index), puzzles.at(index)};
}

Solutions Paper::ordinary_solutions() const {
    Solutions solutions;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if (!puzzles[i].prize.is_offered()) {
            solutions.push_back(solution_of(i));
        }
    }
    return solutions;
}

}  // namespace gridpress
