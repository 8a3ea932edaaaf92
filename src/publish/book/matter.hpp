#pragma once

#include "publish/book/book.hpp"
#include "publish/book/typography.hpp"

namespace gridpress {

struct ContentsLine {
    std::string title;
    int page = 0;
    /// Lines of one group stand together.
    int group = 0;
};

/// What a section is called: its own title, or its kind with its level under it.
struct ChapterTitle {
    std::string main;
    std::string second;
    int marks = 0;

    [[nodiscard]] std::string whole() const {
        return second.empty() ? main : main + " · " + second;
    }
};

/// Draws the bodies of a book's pages that are not puzzles or answers.
class Matter {
public:
    Matter(const BookSpec& book, Edition& edition, Size body);

    [[nodiscard]] const TypeScale& scale() const { return scale_; }
    [[nodiscard]] ChapterTitle title_of(const Chapter& chapter) const;

    Frame half_title();
    Frame title_page();
    Frame copyright_page();
    std::vector<Frame> contents(const std::vector<ContentsLine>& lines);
    std::vector<Frame> introduction(const std::string& title);
    std::vector<Frame> how_to_play(const std::vector<Chapter>& chapters);
    Frame opener(const ChapterTitle& title, const std::string& note);
    std::vector<Frame> hints(const std::vector<Chapter>& chapters);
    Frame notes_page();

private:
    Frame display(const std::string& text, Face face, Length size, int most_lines);
    Frame worked_example(const Shown& example);

    const BookSpec& book_;
    Edition& edition_;
    Studio& studio_;
    const Wording& wording_;
    Size body_;
    TypeScale scale_;
    Align align_;
};

}  // namespace gridpress
