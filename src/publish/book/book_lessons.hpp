#pragma once

#include "publish/book/book.hpp"
#include "publish/teaching/lesson_examples.hpp"

/// Which examples a book's lessons have.
namespace gridpress {

std::vector<const OwnPage*> lesson_pages_of(const BookSpec& book);

/// Throws an Error, at its line in the job, for a lesson that does not exist.
void check_lessons(const BookSpec& book);

/// Returns a lesson whose examples give away none of the book's puzzles.
const Lesson& lesson_in_book(const LessonRequest& request, const std::vector<Chapter>& chapters,
                             Edition& edition);

/// Returns the examples of all the editions' lessons, for the publication's record.
std::vector<LessonExample> lesson_examples_of(Destinations& destinations,
                                              const std::vector<NumberedPuzzle>& puzzles);

}  // namespace gridpress
