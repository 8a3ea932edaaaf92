#pragma once

#include "support/support.hpp"

namespace gridpress::test {

/// Runs `gridpress generate`, and the test stops unless it writes as many puzzles as were asked
/// for.
inline std::vector<Puzzle> generated(int count, Strings options, int seed = 1) {
    options.insert(options.begin(),
                   {"generate", "--seed", std::to_string(seed), "--count", std::to_string(count)});
    const Run result = run(options);
    INFO(result.err);
    REQUIRE(result.code == 0);
    std::vector<Puzzle> puzzles = puzzles_in(result.out);
    REQUIRE(std::ssize(puzzles) == count);
    return puzzles;
}

}  // namespace gridpress::test
