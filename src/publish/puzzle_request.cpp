#include "publish/puzzle_request.hpp"

#include <cmath>

namespace gridpress {
namespace {

/// `shortfall` says how far a puzzle's effort is from good enough; zero or less ends the search.
MakePuzzle best_of(MakePuzzle make, int tries, std::function<double(double)> shortfall) {
    return [make = std::move(make), tries, shortfall = std::move(shortfall)](Seed seed) {
        Puzzle best = make(seed);
        for (int attempt = 1; attempt < tries && shortfall(effort_in(best)) > 0; ++attempt) {
            Puzzle other = make(derived(derived(seed, "effort"), attempt));
            if (shortfall(effort_in(other)) < shortfall(effort_in(best))) {
                best = std::move(other);
            }
        }
        return best;
    };
}

}  // namespace

double effort_in(const Puzzle& puzzle) {
    return puzzle.grade ? puzzle.grade->effort : 0;
}

MakePuzzle of_like_effort(MakePuzzle make, double target, int tries) {
    constexpr double kClose = 0.04;
    return best_of(std::move(make), tries,
                   [target](double effort) { return std::abs(effort - target) - target * kClose; });
}

MakePuzzle at_least_as_hard(MakePuzzle make, double least, int tries) {
    return best_of(std::move(make), tries, [least](double effort) { return least - effort; });
}

}  // namespace gridpress
