#pragma once

#include "content/division.hpp"
#include "publish/book/book.hpp"

namespace gridpress {

/// How a section's puzzles take up their pages.
struct PageUse {
    int puzzles_a_page = 1;
    /// How many more its last page has room for.
    int free_places = 0;
};

struct BookContent {
    std::vector<content::Division> divisions;
    /// These are by the sections' positions in the job.
    std::vector<PageUse> sections;
};

/// How much room the first moves and the hints take, where the job leaves that to us.
enum class Fullness {
    /// The first moves are drawn, and each puzzle has a nudge and a step with a diagram.
    Full,
    /// There are no first moves, and both hints are in words.
    Words,
    /// Each puzzle has one hint, which is the step.
    Brief,
    /// Each puzzle has that one hint, set closer and in smaller type.
    Tight,
};

/// What a book's content depends on, besides its job and its puzzles.
struct BookRoom {
    /// The text area of a page.
    Size body;
    /// The notes pages that fill the book up, beyond those that the job asks for.
    int extra_notes = 0;
    /// The book is too thin for its printer, so it gets a half title and its parts start on the
    /// right, unless the job says otherwise.
    bool is_spread_out = false;
    Fullness fullness = Fullness::Brief;
    /// Every kind is explained at length, however many there are. The first release did so.
    bool has_rules_at_length = false;
};

/// Whether a book has hints or walkthroughs, whose length is known only once it is dealt.
bool length_depends_on_puzzles(const BookSpec& book);

/// Returns all that is between a book's covers, in order.
BookContent book_content(const BookSpec& book, const std::vector<Chapter>& chapters,
                         const BookRoom& room, Edition& edition);

}  // namespace gridpress
