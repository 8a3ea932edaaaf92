#pragma once

#include <numeric>

#include "config/cover_job.hpp"
#include "config/section.hpp"
#include "input/prose.hpp"
#include "scene/document.hpp"
#include "scene/margins.hpp"

namespace gridpress {

/// What a book's hints consist of. All but `Nudges` and `Steps` have both strengths.
enum class HintForm { Diagrams, Words, Nudges, Steps };

/// The puzzles whose turning points a book draws.
struct Walkthroughs {
    enum class Of { None, FirstOfEachSection, All, Numbers };

    Of of = Of::None;
    std::vector<int> numbers;
    SourceLocation place;
};

/// A lesson as a job asks for it.
struct LessonRequest {
    /// The name of a technique or a rule.
    std::string name;
    /// The kind and size of its example. Those that are not stated follow from the name.
    std::string kind;
    std::optional<int> size;
};

/// Each can be turned off.
struct BookParts {
    /// If this is not stated, only a book that needs the pages has one.
    std::optional<bool> half_title;
    bool title = true;
    bool copyright = true;
    bool contents = true;
    bool how_to_play = true;
    bool openers = true;
    bool running_heads = true;
    bool page_numbers = true;
    bool level_marks = true;
    bool answer_pages = true;
    bool time_line = false;
    bool date_line = false;
    bool hints = false;
    bool answers = true;
    int notes = 0;
    /// Whether our own parts wait for a right-hand page. If this is not stated, they do so only in
    /// a book that needs the pages.
    std::optional<bool> blank_pages;
    /// Whether a band across each page of puzzles names its section.
    bool banners = false;
    /// Whether each grid carries its rules. If this is not stated, those on a mixed page do.
    std::optional<bool> rules;
    /// If this is not stated, the hints take the fullest form that the book has pages for.
    std::optional<HintForm> hint_form;
    /// Whether the how-to pages draw a puzzle's first moves. If this is not stated, they do so in a
    /// book that has the pages.
    std::optional<bool> first_moves;
    Walkthroughs walkthroughs;

    [[nodiscard]] bool names_answer_pages() const {
        return answers && answer_pages && page_numbers;
    }
};

/// Pages of the user's own, which start on a new page. They have a text, pictures or a lesson.
struct OwnPage {
    enum class Position { Top, Middle, Bottom };

    SourceLocation place;
    Prose text;
    /// Each takes a page.
    std::vector<std::shared_ptr<const Picture>> pictures;
    /// The pictures are pages of a PDF.
    bool is_pdf = false;
    /// The pictures take the whole page and its bleed, and do not keep to the margins.
    bool fills_page = false;
    PageSide side = PageSide::Either;
    /// What the contents and the running head call it, in place of its text's heading.
    std::string title;
    bool is_in_contents = true;
    /// Those that are not stated depend on what the page holds and where it stands.
    std::optional<bool> has_running_head;
    std::optional<bool> has_page_number;
    std::optional<Align> align;
    std::optional<Position> position;
    std::optional<Length> type_size;
    /// The most that a picture within the margins may take.
    std::optional<Length> width;
    /// Among the sections: the position of the one that follows it.
    std::size_t next_section = 0;
    /// With a lesson, `text` is the user's own words in place of ours.
    std::optional<LessonRequest> lesson;
};

/// What makes up the pages that a book's content leaves over.
enum class Filling { Blank, Notes, Puzzles };

struct BookSpec {
    Size page;
    SourceLocation page_place;
    std::string subtitle;
    std::string publisher;
    std::string isbn;
    std::string copyright;
    Prose introduction;
    std::vector<OwnPage> front;
    std::vector<OwnPage> back;
    /// The pages that stand among the sections. They are kept apart, so that they cannot bear on
    /// any puzzle or number.
    std::vector<OwnPage> inserts;
    std::vector<Section> sections;
    SourceLocation sections_place;
    std::optional<Layout> answer_layout;
    SourceLocation answers_place;
    BookParts parts;
    std::optional<CoverSpec> cover;
    bool booklet = false;
    /// It is null unless the job has a logo.
    std::shared_ptr<const Picture> logo;
    /// Without a logo, the title page shows one box of a grid.
    bool has_emblem = true;
    Margins margins;
    SourceLocation margins_place;
    /// The exact number of pages, if the job states one.
    std::optional<int> pages;
    SourceLocation pages_place;
    Filling filling = Filling::Blank;
    /// Whether rules and hints use simple words. If this is not stated, the puzzles decide.
    std::optional<bool> is_for_children;

    /// A booklet's sheets hold four pages each.
    [[nodiscard]] int page_multiple(int printers_multiple) const {
        return booklet ? std::lcm(printers_multiple, 4) : printers_multiple;
    }
};

}  // namespace gridpress
