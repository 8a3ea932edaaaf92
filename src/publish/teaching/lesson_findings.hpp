#pragma once

#include "publish/teaching/lesson_topics.hpp"
#include "publish/teaching/worked_step.hpp"

/// Finds the steps of one puzzle that teach a topic best.
namespace gridpress {

struct SolvedExample {
    Puzzle puzzle;
    Path path;
};

/// What a topic can be taught with in one puzzle.
struct Finding {
    std::vector<WorkedStep> steps;
    /// The higher this is, the easier they are to follow.
    double clarity = 0;

    /// Whether it only shows one technique again and again.
    [[nodiscard]] bool repeats_itself() const;
};

/// Returns nothing if the puzzle does not show the topic.
std::optional<Finding> finding_in(const SolvedExample& example, const LessonTopic& topic);

}  // namespace gridpress
