#include "publish/book/book_content.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "config/own_pages.hpp"
#include "publish/book/area_pages.hpp"
#include "publish/book/grid_pages.hpp"
#include "publish/book/own_divisions.hpp"
#include "publish/book/page_captions.hpp"
#include "publish/teaching/lesson_topics.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress {
namespace {

using content::Division;

constexpr const char* kContentsAnchor = "contents";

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

Division grid_page(content::Block body, const std::string& left_head,
                   const std::string& right_head) {
    return {.body = std::move(body),
            .left_head = left_head,
            .right_head = right_head,
            .has_head_on_first_page = true,
            .has_page_numbers = true};
}

class BookBuilder {
public:
    BookBuilder(const BookSpec& book, const std::vector<Chapter>& chapters, const BookRoom& room,
                Edition& edition)
        : book_(book),
          parts_(book.parts),
          chapters_(chapters),
          room_(room),
          job_(edition.job()),
          wording_(edition.wording()),
          levels_(chapters),
          matter_(book, levels_, edition, room.body),
          setter_(book.parts, levels_, matter_.scale(), edition),
          right_(parts_.blank_pages.value_or(room.is_spread_out) ? PageSide::Right
                                                                 : PageSide::Either) {}

    BookContent build() {
        whole_.sections.resize(book_.sections.size());
        add_title_pages();
        for (const OwnPage& page : book_.front) {
            add_own_page(page, kFrontGroup);
        }
        const auto place_of_contents = std::ssize(whole_.divisions);
        add_introduction();
        add_sections();
        add_back_matter();
        for (const OwnPage& page : book_.back) {
            add_own_page(page, kBackGroup);
        }
        if (parts_.contents) {
            link_to_contents();
            whole_.divisions.insert(
                whole_.divisions.begin() + place_of_contents,
                Division{.body = matter_.contents(entries_).anchored(kContentsAnchor),
                         .side = right_,
                         .bookmark = wording_.say("book.contents")});
        }
        // A screen shows one page at a time, so its pages have no sides.
        for (Division& division : whole_.divisions) {
            division.side = job_.printer.is_screen ? PageSide::Either : division.side;
        }
        return std::move(whole_);
    }

private:
    void add(Division division) {
        for (std::string* head : {&division.left_head, &division.right_head}) {
            *head = parts_.running_heads ? with_curly_apostrophes(*head) : "";
        }
        division.has_page_numbers = division.has_page_numbers && parts_.page_numbers;
        Strings titles;
        for (ContentsEntry& entry : std::exchange(next_entries_, {})) {
            entry.anchor = division.body.anchor = fmt::format("part {}", whole_.divisions.size());
            titles.push_back(entry.title);
            entries_.push_back(std::move(entry));
        }
        division.bookmark = joined(titles, "; ");
        whole_.divisions.push_back(std::move(division));
    }

    /// On a screen, the foot of a page leads back to the contents.
    void link_to_contents() {
        for (Division& division : whole_.divisions) {
            if (job_.printer.is_screen && division.has_page_numbers) {
                division.footnote = [title = wording_.say("book.contents")](const auto& /*pages*/) {
                    return title;
                };
                division.footnote_target = kContentsAnchor;
            }
        }
    }

    /// Gives the division that is added next a bookmark and a line in the contents.
    void list_next(const std::string& title, ContentsGroup group) {
        next_entries_.push_back({.title = title, .group = group});
    }

    void add_title_pages() {
        if (parts_.half_title.value_or(room_.is_spread_out)) {
            add(display_page(matter_.half_title(), right_));
        }
        if (parts_.title) {
            add(display_page(matter_.title_page(), parts_.blank_pages.value_or(true)
                                                       ? PageSide::Right
                                                       : PageSide::Either));
            whole_.divisions.back().bookmark = job_.title;
        }
        if (parts_.copyright) {
            add(display_page(matter_.copyright_page(), PageSide::Either));
        }
    }

    void add_lesson(OwnPage page, ContentsGroup group) {
        page.title = title_of(page);
        if (page.title.empty()) {
            page.title = lesson_title(topic_of(page.lesson.value()), wording_);
        }
        if (page.is_in_contents) {
            list_next(page.title, group);
        }
        Division division =
            text_pages(matter_.lesson(page, chapters_),
                       page.has_running_head.value_or(true) ? page.title : "", page.side);
        division.has_page_numbers = page.has_page_number.value_or(true);
        add(std::move(division));
    }

    void add_own_page(const OwnPage& page, ContentsGroup group) {
        if (page.lesson) {
            return at_place(page.place, [&] { add_lesson(page, group); });
        }
        if (page.is_in_contents && !title_of(page).empty()) {
            list_next(title_of(page), group);
        }
        at_place(page.place, [&] {
            for (Division& division : own_divisions(page, group == kFrontGroup, matter_, job_)) {
                add(std::move(division));
            }
        });
    }

    void add_introduction() {
        const bool has_introduction = !book_.introduction.empty();
        if (has_introduction) {
            OwnPage page{.text = book_.introduction, .side = right_};
            if (heading_of(page.text).empty()) {
                page.text.insert(page.text.begin(),
                                 {.type = ProseBlock::Type::Heading,
                                  .runs = {{wording_.say("book.introduction")}}});
            }
            add_own_page(page, kFrontGroup);
        }
        if (parts_.how_to_play) {
            const std::string title = wording_.say("book.how-to-play");
            list_next(title, kFrontGroup);
            const bool with_moves = parts_.first_moves.value_or(room_.fullness == Fullness::Full);
            add(text_pages(matter_.how_to_play(chapters_, with_moves, !room_.has_rules_at_length),
                           title, has_introduction ? PageSide::Either : right_));
        }
    }

    [[nodiscard]] std::size_t section_of(const Chapter& chapter) const {
        return chapter.section - book_.sections.data();
    }

    /// What is added to a locked book follows the last section, and so may not follow its own.
    [[nodiscard]] bool goes_on(const Chapter& before, const Chapter& chapter) const {
        return chapter.section->shares_page && section_of(chapter) == section_of(before) + 1;
    }

    void add_pages_before(std::size_t section) {
        for (const OwnPage& page : book_.inserts) {
            if (page.next_section == section) {
                add_own_page(page, kPuzzleGroup);
            }
        }
    }

    void add_sections() {
        for (auto first = chapters_.begin(); first != chapters_.end();) {
            auto end = first + 1;
            while (end != chapters_.end() && goes_on(*(end - 1), *end)) {
                ++end;
            }
            if (!begun_.contains(first->section)) {
                add_pages_before(section_of(*first));
            }
            at_place(first->section->place, [&] { add_chapters({first, end}); });
            first = end;
        }
        add_pages_before(book_.sections.size());
    }

    std::vector<GridPage> pages_of(std::span<const Chapter> chapters) {
        AreaContents contents{.has_answers = parts_.answers};
        for (const Chapter& chapter : chapters) {
            if (!begun_.insert(chapter.section).second) {
                continue;
            }
            for (const Prose& text : chapter.section->texts) {
                contents.texts.push_back(&text);
            }
            std::ranges::copy(chapter.section->pictures, std::back_inserter(contents.pictures));
        }
        const std::vector<BookGrid> grids = grids_of(chapters);
        const std::optional<Layout>& layout = chapters.front().section->layout;
        if (!layout || layout->areas.empty()) {
            std::ranges::copy(grids, std::back_inserter(unanswered_));
            return puzzle_pages(grids, layout, grid_room(), setter_);
        }
        AreaPages result = area_pages(grids, *layout, contents, grid_room(), setter_, matter_);
        std::ranges::copy(result.unanswered, std::back_inserter(unanswered_));
        return std::move(result.pages);
    }

    /// An opener leads with the level if the kind is that of the chapter before, or of all the
    /// book.
    [[nodiscard]] bool leads_with_level(const Chapter& chapter) const {
        const auto is_alike = [&](const Chapter& other) {
            return !other.is_mixed() &&
                   have_same_rules(other.puzzles.front().puzzle, chapter.puzzles.front().puzzle);
        };
        if (!chapter.section->title.empty() || chapter.is_mixed() || chapters_.size() == 1) {
            return false;
        }
        return &chapter == chapters_.data() ? std::ranges::all_of(chapters_, is_alike)
                                            : is_alike(*(&chapter - 1));
    }

    /// Adds chapters that share their pages. Only the first has an opener.
    void add_chapters(std::span<const Chapter> chapters) {
        std::map<const Chapter*, ChapterTitle> titles;
        for (const Chapter& chapter : chapters) {
            titles[&chapter] = matter_.title_of(chapter);
        }
        const Chapter& first = chapters.front();
        PageSide side = first.section->side;
        const Chapter* listed = nullptr;
        if (parts_.openers) {
            listed = &first;
            list_next(titles.at(&first).whole(), kPuzzleGroup);
            add(display_page(matter_.opener(first, leads_with_level(first)),
                             side == PageSide::Either ? right_ : side));
            side = PageSide::Either;
        }
        std::vector<GridPage> pages = pages_of(chapters);
        const int capacity = pages.back().capacity;
        for (const Chapter& chapter : chapters) {
            whole_.sections[section_of(chapter)] = {
                capacity, capacity - static_cast<int>(pages.back().grids.size())};
        }
        for (GridPage& page : pages) {
            std::vector<ChapterTitle> on_page;
            for (const BookGrid& grid : page.grids) {
                on_page.push_back(titles.at(grid.chapter));
                if (std::exchange(listed, grid.chapter) != grid.chapter) {
                    list_next(on_page.back().whole(), kPuzzleGroup);
                }
            }
            add_puzzle_page(std::move(page), on_page, std::exchange(side, PageSide::Either));
        }
    }

    void add_puzzle_page(GridPage page, const std::vector<ChapterTitle>& titles, PageSide side) {
        Division division = parts_.banners
                                ? under_banner(joint_title(titles, wording_), std::move(page.body))
                                : grid_page(std::move(page.body), job_.title, head_for(titles));
        division.side = side;
        if (parts_.names_answer_pages()) {
            std::vector<int> numbers;
            numbers.reserve(page.grids.size());
            for (const BookGrid& grid : page.grids) {
                numbers.push_back(grid.number);
            }
            division.footnote = [numbers, &wording = wording_](const content::PageNumbers& pages) {
                return answers_footnote(numbers, pages, wording);
            };
        }
        add(std::move(division));
    }

    /// Returns the room that a page of grids has under any banner.
    [[nodiscard]] Size grid_room() const {
        return {room_.body.width,
                room_.body.height - (parts_.banners ? matter_.banner_room() : Length())};
    }

    [[nodiscard]] Division under_banner(const ChapterTitle& title, content::Block grids) const {
        content::Areas page{room_.body};
        page.areas.push_back({{}, matter_.banner(title)});
        page.areas.push_back({{{}, matter_.banner_room()}, std::move(grids)});
        return grid_page(std::move(page), job_.title,
                         book_.subtitle.empty() ? job_.title : book_.subtitle);
    }

    void add_answers() {
        const std::string title = wording_.say("book.answers");
        list_next(title, kBackGroup);
        if (parts_.openers) {
            add(display_page(matter_.opener({title}, ""), right_));
        }
        std::vector<GridPage> pages = at_place(book_.answers_place, [&] {
            return answer_pages(unanswered_, book_.answer_layout, grid_room(), setter_);
        });
        for (GridPage& page : pages) {
            const std::string head = answers_head(page.grids, wording_);
            add(parts_.banners ? under_banner({head}, std::move(page.body))
                               : grid_page(std::move(page.body), head, head));
        }
    }

    [[nodiscard]] HintForm hint_form() const {
        if (room_.fullness == Fullness::Full) {
            return parts_.hint_form.value_or(HintForm::Diagrams);
        }
        return parts_.hint_form.value_or(room_.fullness == Fullness::Words ? HintForm::Words
                                                                           : HintForm::Steps);
    }

    void add_back_matter() {
        if (parts_.hints) {
            const std::string title = wording_.say("book.hints");
            list_next(title, kBackGroup);
            const bool is_tight = room_.fullness == Fullness::Tight;
            add(text_pages(matter_.hints(chapters_, hint_form(), is_tight), title, right_));
        }
        if (parts_.walkthroughs.of != Walkthroughs::Of::None) {
            at_place(parts_.walkthroughs.place, [&] {
                const std::string title = wording_.say("teach.walkthroughs");
                list_next(title, kBackGroup);
                add(text_pages(matter_.walkthroughs(chapters_), title, right_));
            });
        }
        if (parts_.answers) {
            add_answers();
        }
        if (const int notes = parts_.notes + room_.extra_notes; notes > 0) {
            list_next(wording_.say("book.notes"), kBackGroup);
            add(text_pages(matter_.notes(notes), "", PageSide::Either));
        }
    }

    const BookSpec& book_;
    const BookParts& parts_;
    const std::vector<Chapter>& chapters_;
    BookRoom room_;
    const Job& job_;
    const Wording& wording_;
    LevelScale levels_;
    Matter matter_;
    GridSetter setter_;
    /// The side on which our own parts start.
    PageSide right_;
    BookContent whole_;
    std::vector<ContentsEntry> entries_;
    std::vector<ContentsEntry> next_entries_;
    /// A locked book's section may have a second chapter, which does not repeat its user's pages.
    std::set<const Section*> begun_;
    std::vector<BookGrid> unanswered_;
};

}  // namespace

bool length_depends_on_puzzles(const BookSpec& book) {
    return book.parts.hints || book.parts.walkthroughs.of != Walkthroughs::Of::None;
}

BookContent book_content(const BookSpec& book, const std::vector<Chapter>& chapters,
                         const BookRoom& room, Edition& edition) {
    return BookBuilder(book, chapters, room, edition).build();
}

}  // namespace gridpress
