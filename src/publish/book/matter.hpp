#pragma once

#include "publish/book/book.hpp"
#include "publish/book/level_scale.hpp"
#include "publish/book/typography.hpp"
#include "publish/teaching/reader.hpp"

namespace gridpress {

struct KindRules;
struct Lesson;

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

/// Builds the content of a book's pages that are not puzzles or answers. Each sort of page has a
/// source file of its own.
class Matter {
public:
    Matter(const BookSpec& book, const LevelScale& levels, Edition& edition, Size body);

    [[nodiscard]] const TypeScale& scale() const { return scale_; }
    [[nodiscard]] ChapterTitle title_of(const Chapter& chapter) const;

    [[nodiscard]] content::Block half_title() const;
    [[nodiscard]] content::Block title_page() const;
    [[nodiscard]] content::Block copyright_page() const;
    [[nodiscard]] content::Block contents(const std::vector<ContentsEntry>& entries) const;
    /// A user's text that starts with a heading is set as a chapter.
    [[nodiscard]] content::Block own_text(const OwnPage& page) const;
    [[nodiscard]] content::Block own_picture(const OwnPage& page,
                                             const std::shared_ptr<const Picture>& picture) const;
    /// If it `may_summarise`, a book of many kinds has several of them on a page.
    [[nodiscard]] content::Block how_to_play(const std::vector<Chapter>& chapters,
                                             bool with_first_moves, bool may_summarise) const;
    /// The page must have a lesson and a title.
    [[nodiscard]] content::Block lesson(const OwnPage& page,
                                        const std::vector<Chapter>& chapters) const;
    [[nodiscard]] content::Block opener(const ChapterTitle& title, const std::string& note,
                                        const std::string& advice = {}) const;
    [[nodiscard]] content::Block opener(const Chapter& chapter, bool leads_with_level) const;
    /// Tight hints are set closer, in smaller type.
    [[nodiscard]] content::Block hints(const std::vector<Chapter>& chapters, HintForm form,
                                       bool is_tight) const;
    [[nodiscard]] content::Block walkthroughs(const std::vector<Chapter>& chapters) const;
    [[nodiscard]] content::Block notes(int pages) const;

    // These make parts of a page of grids, and are defined in page_parts.cpp.

    [[nodiscard]] content::Block banner(const ChapterTitle& title) const;
    /// Returns the height of a banner and of the space under it.
    [[nodiscard]] Length banner_room() const;
    [[nodiscard]] content::Block text_area(const Prose& text, Size area, bool is_tinted) const;
    /// Returns nothing if the puzzles' rules do not fit.
    [[nodiscard]] std::optional<content::Block> rules_area(
        const std::vector<const StyledPuzzle*>& puzzles, Size area, bool is_tinted) const;
    [[nodiscard]] content::Block picture_area(const std::shared_ptr<const Picture>& picture,
                                              Size area) const;
    [[nodiscard]] content::Block notes_area(Size area) const;
    /// `key` names a phrase.
    [[nodiscard]] content::Block area_heading(const std::string& key) const;
    [[nodiscard]] Length area_heading_room() const { return scale_.text * 1.5; }

private:
    /// A book has one list of hints, or a list of nudges and then one of stronger hints.
    enum class HintList { Only, First, Second };

    [[nodiscard]] content::Block display(const std::string& text, Face face, Length size,
                                         int most_lines) const;
    [[nodiscard]] content::Block prose(std::span<const ProseBlock> text, Length size) const;
    [[nodiscard]] content::Block worked_example(const StyledPuzzle& example) const;
    [[nodiscard]] content::Block minor_heading(const std::string& text) const;
    [[nodiscard]] Reader reader_of(const std::vector<Chapter>& chapters) const;
    [[nodiscard]] content::Blocks first_moves(const StyledPuzzle& example, Reader reader,
                                              const std::optional<content::Block>& guide) const;
    /// Says how cells are named, unless the reader is a child.
    [[nodiscard]] std::optional<content::Block> guide_to_cells(Reader reader) const;
    [[nodiscard]] content::Blocks rules_at_length(const std::vector<KindRules>& kinds,
                                                  Reader reader, bool with_first_moves) const;
    [[nodiscard]] content::Blocks rules_lesson(const Lesson& lesson, const OwnPage& page,
                                               const Symbols& symbols, Reader reader) const;
    [[nodiscard]] content::Blocks technique_lesson(const Lesson& lesson, const OwnPage& page,
                                                   const Symbols& symbols, Reader reader) const;
    /// Returns one part of a lesson's prose under its heading, or nothing if there is none.
    [[nodiscard]] content::Blocks lesson_part(const Lesson& lesson, const std::string& part) const;
    [[nodiscard]] content::Blocks hint_list(const std::vector<Chapter>& chapters, HintForm form,
                                            HintList list, bool is_tight) const;
    [[nodiscard]] content::Blocks hint_diagrams(const std::vector<Chapter>& chapters) const;
    [[nodiscard]] content::Block guide_to_names(const std::vector<Chapter>& chapters,
                                                bool with_grid) const;
    /// Returns a picture as large as `room` and the printer's least resolution allow.
    [[nodiscard]] content::Block picture_within(const std::shared_ptr<const Picture>& picture,
                                                Size room) const;
    [[nodiscard]] content::Block ruled_notes(Size room, Length heading_size, Length pitch) const;
    /// Returns a text in the largest of a few sizes that fits, or nothing if none does.
    [[nodiscard]] std::optional<content::Block> fitted_prose(const Prose& text, Size room) const;
    [[nodiscard]] content::Block on_panel(content::Block words, Size area, bool is_tinted) const;
    [[nodiscard]] Size inside_panel(Size area, bool is_tinted) const;
    [[nodiscard]] Length height_of(const content::Block& block) const;

    const BookSpec& book_;
    const LevelScale& levels_;
    Edition& edition_;
    DrawContext& context_;
    const Wording& wording_;
    Size body_;
    TypeScale scale_;
    Align align_;
};

}  // namespace gridpress
