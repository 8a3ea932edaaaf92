#pragma once

#include <functional>

#include "layout/page_style.hpp"
#include "publish/book/matter.hpp"

namespace gridpress {

/// Gives every part of a book its pages. Drawing comes after, when all page numbers are known.
class Interior {
public:
    /// Throws, with the mend, if the book cannot be laid out or breaks the printer's limits.
    Interior(const BookSpec& book, Edition& edition, const std::vector<Chapter>& chapters);

    [[nodiscard]] int page_count() const { return static_cast<int>(leaves_.size()); }
    std::vector<Page> draw();

private:
    struct Leaf {
        /// Empty for a blank page.
        std::function<Frame()> body;
        std::string head;
        bool numbered = false;
        std::string bookmark;
    };
    /// A puzzle's place among the chapters, and its cell size.
    struct Slot {
        const Shown* shown = nullptr;
        int number = 0;
        Length cell;
    };

    void plan(Length inside_margin);
    void plan_front_matter();
    void plan_chapter(const Chapter& chapter);
    void plan_answers();
    void check_page_count() const;

    void turn_to_right_page();
    void begin_part(const std::string& title, int group);
    void add_text_pages(std::vector<Frame> pages, const std::string& title);
    void add_grid_pages(const std::vector<Slot>& slots, const Layout& layout, Role role,
                        const std::function<std::string(int, int)>& head);
    [[nodiscard]] Panel panel_for(const Shown& shown, int number, Role role, int other_page) const;
    /// Fits a run of puzzles, and says in `layout` how.
    std::vector<Slot> fit(const std::vector<const Chapter*>& chapters, Role role,
                          std::optional<Layout>& layout);

    const BookSpec& book_;
    Edition& edition_;
    const std::vector<Chapter>& chapters_;
    std::unique_ptr<PageStyle> style_;
    std::unique_ptr<Matter> matter_;
    std::vector<Leaf> leaves_;
    std::vector<ContentsLine> contents_;
    /// By puzzle number.
    std::map<int, int> puzzle_pages_;
    std::map<int, int> answer_pages_;
    int puzzles_a_page_ = 1;
};

}  // namespace gridpress
