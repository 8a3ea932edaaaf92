#pragma once

#include "config/section.hpp"
#include "input/prose.hpp"
#include "scene/document.hpp"

namespace gridpress {

struct CoverSpec {
    SourceLocation place;
    std::string paper = "white";
    std::optional<Length> spine;
    std::optional<Ink> colour;
    std::filesystem::path picture;
    Prose back;
};

/// Each can be turned off.
struct BookParts {
    bool half_title = true;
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
};

/// Pages of the user's own, which start on a new page.
struct OwnPage {
    /// It is never empty.
    Prose text;
    PageSide side = PageSide::Either;
};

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
    std::vector<Section> sections;
    SourceLocation sections_place;
    std::optional<Layout> answer_layout;
    SourceLocation answers_place;
    BookParts parts;
    std::optional<CoverSpec> cover;
    bool booklet = false;
};

}  // namespace gridpress
