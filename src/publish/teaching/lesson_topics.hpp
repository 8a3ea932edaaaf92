#pragma once

#include <optional>

#include "config/book_job.hpp"
#include "model/step.hpp"

namespace gridpress {

/// What a lesson is about: a technique, or else the rules of a kind.
struct LessonTopic {
    std::string name;
    /// The kind and size of its examples.
    std::string kind;
    int size = 0;
    std::optional<Technique> technique;

    /// What a publication's record knows its example by.
    [[nodiscard]] std::string key() const;
};

/// The standard techniques from the easiest, and then each rule with the techniques that it adds.
const std::vector<LessonTopic>& lesson_topics();

/// Throws an Error for an unknown name, and for a kind that has no such technique.
LessonTopic topic_of(const LessonRequest& request);

/// A technique that has no title of its own goes by the name of its kind.
std::string lesson_title(const LessonTopic& topic, const Wording& wording);
/// One part of a lesson's prose: `idea`, `why`, `look`, `start` or `simple`. It is empty if there
/// is none.
std::string lesson_prose(const LessonTopic& topic, const std::string& part, const Wording& wording);

}  // namespace gridpress
