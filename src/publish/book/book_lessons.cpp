#include "publish/book/book_lessons.hpp"

#include <algorithm>

#include "publish/book/chapters.hpp"
#include "publish/teaching/material.hpp"

namespace gridpress {

std::vector<const OwnPage*> lesson_pages_of(const BookSpec& book) {
    std::vector<const OwnPage*> lessons;
    for (const std::vector<OwnPage>* pages : {&book.front, &book.inserts, &book.back}) {
        for (const OwnPage& page : *pages) {
            if (page.lesson) {
                lessons.push_back(&page);
            }
        }
    }
    return lessons;
}

void check_lessons(const BookSpec& book) {
    for (const OwnPage* page : lesson_pages_of(book)) {
        at_place(page->place, [&] { topic_of(page->lesson.value()); });
    }
}

const Lesson& lesson_in_book(const LessonRequest& request, const std::vector<Chapter>& chapters,
                             Edition& edition) {
    PrintedPuzzles printed;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            printed.add(styled.puzzle);
        }
    }
    return lesson_on(topic_of(request), printed, edition.teaching());
}

std::vector<LessonExample> lesson_examples_of(Destinations& destinations,
                                              const std::vector<NumberedPuzzle>& puzzles) {
    std::vector<LessonExample> examples;
    for (Destination& destination : destinations) {
        Edition& edition = *destination.edition;
        const auto& book = std::get<BookSpec>(edition.job().spec);
        for (const OwnPage* page : lesson_pages_of(book)) {
            const std::vector<LessonExample> own = at_place(page->place, [&] {
                return lesson_in_book(page->lesson.value(), chapters_of(book, puzzles), edition)
                    .records();
            });
            for (const LessonExample& example : own) {
                if (std::ranges::count(examples, example.lesson, &LessonExample::lesson) == 0) {
                    examples.push_back(example);
                }
            }
        }
    }
    return examples;
}

}  // namespace gridpress
