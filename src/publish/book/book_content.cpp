#include "publish/book/book_content.hpp"

#include <fmt/core.h>

#include "publish/book/grid_pages.hpp"
#include "publish/book/matter.hpp"

namespace gridpress {
namespace {

using content::Division;

enum ContentsGroup { kFrontGroup, kPuzzleGroup, kBackGroup };

Division display_page(content::Block body, PageSide side) {
    return {.body = std::move(body), .side = side, .is_one_page = true};
}

Division text_pages(content::Block body, const std::string& title, PageSide side) {
    return {.body = std::move(body),
            .side = side,
            .left_head = title,
            .right_head = title,
            .has_page_numbers = true};
}

class BookBuilder {
public:
    BookBuilder(const BookSpec& book, const std::vector<Chapter>& chapters, Size body,
                Edition& edition)
        : book_(book),
          parts_(book.parts),
          chapters_(chapters),
          body_(body),
          edition_(edition),
          wording_(edition.wording()),
          matter_(book, edition, body) {}

    BookContent build() {
        add_title_pages();
        add_own_pages(book_.front, kFrontGroup);
        const auto place_of_contents = std::ssize(whole_.divisions);
        add_introduction();
        for (const Chapter& chapter : chapters_) {
            add_chapter(chapter);
        }
        add_back_matter();
        add_own_pages(book_.back, kBackGroup);
        if (parts_.contents) {
            whole_.divisions.insert(whole_.divisions.begin() + place_of_contents,
                                    Division{.body = matter_.contents(entries_),
                                             .side = PageSide::Right,
                                             .bookmark = wording_.say("book.contents")});
        }
        return std::move(whole_);
    }

private:
    void add(Division division) {
        if (!parts_.running_heads) {
            division.left_head.clear();
            division.right_head.clear();
        }
        division.has_page_numbers = division.has_page_numbers && parts_.page_numbers;
        if (next_entry_) {
            division.bookmark = next_entry_->title;
            division.body.anchor = next_entry_->anchor;
            entries_.push_back(*std::exchange(next_entry_, std::nullopt));
        }
        whole_.divisions.push_back(std::move(division));
    }

    /// Gives the division that is added next a bookmark and a line in the contents.
    void list_next(const std::string& title, ContentsGroup group) {
        next_entry_ = {title, fmt::format("contents {}", entries_.size()), group};
    }

    void add_title_pages() {
        if (parts_.half_title) {
            add(display_page(matter_.half_title(), PageSide::Right));
        }
        if (parts_.title) {
            add(display_page(matter_.title_page(), PageSide::Right));
            whole_.divisions.back().bookmark = edition_.job().title;
        }
        if (parts_.copyright) {
            add(display_page(matter_.copyright_page(), PageSide::Either));
        }
    }

    /// A heading at the start of the text takes the place of `title`.
    void add_own_text(std::span<const ProseBlock> text, std::string title, PageSide side,
                      ContentsGroup group) {
        if (text.front().type == ProseBlock::Type::Heading && !text.front().runs.empty()) {
            title = text.front().text();
            text = text.subspan(1);
        }
        if (!title.empty()) {
            list_next(title, group);
        }
        Division pages = text_pages(matter_.own_text(title, text), title, side);
        pages.has_page_numbers = !title.empty() || group == kBackGroup;
        add(std::move(pages));
    }

    void add_own_pages(const std::vector<OwnPage>& pages, ContentsGroup group) {
        for (const OwnPage& page : pages) {
            add_own_text(page.text, "", page.side, group);
        }
    }

    void add_introduction() {
        const bool has_introduction = !book_.introduction.empty();
        if (has_introduction) {
            add_own_text(book_.introduction, wording_.say("book.introduction"), PageSide::Right,
                         kFrontGroup);
        }
        if (parts_.how_to_play) {
            const std::string title = wording_.say("book.how-to-play");
            list_next(title, kFrontGroup);
            add(text_pages(matter_.how_to_play(chapters_), title,
                           has_introduction ? PageSide::Either : PageSide::Right));
        }
    }

    void add_grid_pages(content::Block body, const std::string& left_head,
                        const std::string& right_head) {
        add({.body = std::move(body),
             .left_head = left_head,
             .right_head = right_head,
             .has_head_on_first_page = true,
             .has_page_numbers = true});
    }

    void add_chapter(const Chapter& chapter) {
        const ChapterTitle title = matter_.title_of(chapter);
        list_next(title.whole(), kPuzzleGroup);
        if (parts_.openers) {
            const int last = chapter.first_number + static_cast<int>(chapter.puzzles.size()) - 1;
            const std::string range = wording_.say(
                last == chapter.first_number ? "book.puzzle" : "book.puzzles",
                {{"first", std::to_string(chapter.first_number)}, {"last", std::to_string(last)}});
            add(display_page(matter_.opener(title, range), PageSide::Right));
        }
        content::Column pages;
        at_place(chapter.section->place, [&] {
            for (GridPage& page :
                 grid_pages({&chapter, 1}, chapter.section->layout,
                            {Role::Puzzle, parts_, matter_.scale(), body_}, edition_)) {
                whole_.puzzles_a_page = page.slots.layout.slots();
                pages.children.emplace_back(std::move(page.slots));
            }
        });
        add_grid_pages(std::move(pages), edition_.job().title, title.whole());
    }

    void add_answers() {
        const std::string title = wording_.say("book.answers");
        list_next(title, kBackGroup);
        if (parts_.openers) {
            add(display_page(matter_.opener({title}, ""), PageSide::Right));
        }
        std::vector<GridPage> pages = at_place(book_.answers_place, [&] {
            return grid_pages(chapters_, book_.answer_layout,
                              {Role::Answer, parts_, matter_.scale(), body_}, edition_);
        });
        // Each page is a division of its own, since its running head gives its numbers.
        for (GridPage& page : pages) {
            const std::string head =
                page.first_number == page.last_number
                    ? fmt::format("{} {}", title, page.first_number)
                    : fmt::format("{} {}–{}", title, page.first_number, page.last_number);
            add_grid_pages(std::move(page.slots), head, head);
        }
    }

    void add_back_matter() {
        if (parts_.hints) {
            const std::string title = wording_.say("book.hints");
            list_next(title, kBackGroup);
            add(text_pages(matter_.hints(chapters_), title, PageSide::Right));
        }
        if (parts_.answers) {
            add_answers();
        }
        if (parts_.notes > 0) {
            list_next(wording_.say("book.notes"), kBackGroup);
            add(text_pages(matter_.notes(parts_.notes), "", PageSide::Either));
        }
    }

    const BookSpec& book_;
    const BookParts& parts_;
    const std::vector<Chapter>& chapters_;
    Size body_;
    Edition& edition_;
    const Wording& wording_;
    Matter matter_;
    BookContent whole_;
    std::vector<ContentsEntry> entries_;
    std::optional<ContentsEntry> next_entry_;
};

}  // namespace

BookContent book_content(const BookSpec& book, const std::vector<Chapter>& chapters, Size body,
                         Edition& edition) {
    return BookBuilder(book, chapters, body, edition).build();
}

}  // namespace gridpress
