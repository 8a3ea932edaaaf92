#pragma once

#include <map>

#include "publish/teaching/hints.hpp"
#include "publish/teaching/lesson_examples.hpp"

namespace gridpress {

/// What an edition has worked out for its lessons and hints. A book is laid out several times, and
/// none of this is worked out twice.
struct TeachingMaterial {
    /// The examples that the publication's lessons had at its last build.
    std::vector<LessonExample> recorded;
    /// By the lesson's key.
    std::map<std::string, Lesson> lessons;
    /// The puzzles that were dealt in search of examples, by recipe and number.
    std::map<std::pair<std::string, int>, SolvedExample> dealt;
    /// By the puzzle's id.
    std::map<std::string, Hint> hints;
};

}  // namespace gridpress
