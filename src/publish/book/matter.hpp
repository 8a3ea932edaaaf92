#pragma once

#include "publish/book/book.hpp"
#include "publish/book/typography.hpp"

namespace gridpress {

struct ContentsEntry {
    std::string title;
    std::string anchor;
    /// Entries of one group stand closer together.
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

/// Builds the content of a book's pages that are not puzzles or answers.
class Matter {
public:
    Matter(const BookSpec& book, Edition& edition, Size body);

    [[nodiscard]] const TypeScale& scale() const { return scale_; }
    [[nodiscard]] ChapterTitle title_of(const Chapter& chapter) const;

    [[nodiscard]] content::Block half_title() const;
    [[nodiscard]] content::Block title_page() const;
    [[nodiscard]] content::Block copyright_page() const;
    [[nodiscard]] content::Block contents(const std::vector<ContentsEntry>& entries) const;
    /// A user's own text is set as a chapter, unless `title` is empty.
    [[nodiscard]] content::Block own_text(const std::string& title,
                                          std::span<const ProseBlock> text) const;
    [[nodiscard]] content::Block how_to_play(const std::vector<Chapter>& chapters) const;
    [[nodiscard]] content::Block opener(const ChapterTitle& title, const std::string& note) const;
    [[nodiscard]] content::Block hints(const std::vector<Chapter>& chapters) const;
    [[nodiscard]] content::Block notes(int pages) const;

private:
    [[nodiscard]] content::Block display(const std::string& text, Face face, Length size,
                                         int most_lines) const;
    [[nodiscard]] content::Block prose(std::span<const ProseBlock> text, Length size) const;
    [[nodiscard]] content::Block worked_example(const StyledPuzzle& example) const;
    [[nodiscard]] Length height_of(const content::Block& block) const;

    const BookSpec& book_;
    Edition& edition_;
    DrawContext& context_;
    const Wording& wording_;
    Size body_;
    TypeScale scale_;
    Align align_;
};

}  // namespace gridpress
