#pragma once

#include <set>

#include "model/publication.hpp"
#include "publish/teaching/lesson_findings.hpp"

namespace gridpress {

struct TeachingMaterial;

/// The puzzles that an example must not give away.
class PrintedPuzzles {
public:
    void add(const Puzzle& puzzle);
    /// Whether it is one of them, in disguise or not, or shares a solution with one.
    [[nodiscard]] bool are_given_away_by(const Puzzle& example) const;

private:
    std::set<std::string> marks_;
};

/// A lesson's steps, each of which the solver has found in a puzzle with one solution.
struct Lesson {
    LessonTopic topic;
    /// A technique has one. A kind's rules have a few, all from one puzzle.
    std::vector<WorkedStep> examples;
    /// The technique in another puzzle, for the reader to find.
    std::optional<WorkedStep> exercise;

    /// Its puzzles, as a publication's record keeps them.
    [[nodiscard]] std::vector<LessonExample> records() const;
};

/// Takes the recorded examples while they still serve, and otherwise the clearest among some
/// puzzles that depend on nothing but the topic. Throws an Error if none shows the technique.
const Lesson& lesson_on(const LessonTopic& topic, const PrintedPuzzles& printed,
                        TeachingMaterial& material);

}  // namespace gridpress
