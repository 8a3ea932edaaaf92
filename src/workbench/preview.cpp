#include "workbench/preview.hpp"

#include <algorithm>

#include "core/cancellation.hpp"
#include "publish/book/book_grid.hpp"
#include "publish/book/chapters.hpp"
#include "publish/cover/cover.hpp"
#include "workbench/images.hpp"

namespace gridpress::workbench {
namespace {

constexpr const char* kInterior = "interior";

Rect measured_from(const Rect& origin, const Rect& rect) {
    return {rect.left - origin.left, rect.top - origin.top, rect.width, rect.height};
}

/// Clues on the left come with as deep a row above, and those on the right with one below.
Rect without_captions(const GridOnPage& grid) {
    const Rect& cells = grid.cells;
    const Length most = cells.width / 6;
    const Length before = std::min(cells.left - grid.panel.left, most);
    const Length after = std::min(grid.panel.right() - cells.right(), most);
    return {cells.left - before, cells.top - before, cells.width + before + after,
            cells.height + before + after};
}

}  // namespace

Preview::Preview(Job job, std::shared_ptr<const DealtJob> dealt, const std::string& subfolder,
                 Reporter& reporter)
    : job_(std::move(job)), dealt_(std::move(dealt)) {
    const CancellationScope cancellation(reporter.stop_token());
    const auto* puzzles = std::get_if<std::vector<NumberedPuzzle>>(&dealt_->generated.places);
    // A book's pages owe nothing to earlier builds, and its manifest is slow to copy.
    Destinations all =
        puzzles != nullptr ? destinations_of(job_) : destinations_of(job_, dealt_->before);
    for (const Destination& destination : all) {
        subfolders_.push_back(destination.subfolder);
    }
    const auto wanted = std::ranges::find(all, subfolder, &Destination::subfolder);
    destinations_.push_back(std::move(wanted == all.end() ? all.front() : *wanted));

    if (puzzles != nullptr) {
        lay_out_book(*puzzles, reporter);
    } else {
        compose(job_, dealt_->generated, destinations_, {}, reporter);
    }
    for (const Output& output : destination().edition->outputs()) {
        const std::vector<Page>& pages = output.document.pages;
        if (!output.is_copy) {
            parts_.push_back({output.stem, static_cast<int>(pages.size()),
                              pages.front().trim.size(), output.date});
        }
    }
}

void Preview::lay_out_book(const std::vector<NumberedPuzzle>& puzzles, Reporter& reporter) {
    Edition& edition = *destinations_.front().edition;
    const auto& book = std::get<BookSpec>(job().spec);
    chapters_ = chapters_of(book, puzzles);
    // A worked example must differ from the book's own puzzles.
    for (const NumberedPuzzle& own : puzzles) {
        edition.add_puzzle(own.puzzle);
    }
    const Interior& interior = interior_.emplace(book, edition, chapters_);
    interior.report_padding(reporter);
    parts_.push_back({kInterior, interior.page_count(), book.page});
    if (book.cover && job().printer.is_screen) {
        edition.add_output(
            {"cover", Part::Cover,
             edition.document({make_front_cover(book, *book.cover, chapters_, edition)})});
    } else if (book.cover) {
        edition.add_output(
            make_cover(book, *book.cover, chapters_, interior.page_count(), edition));
    }
}

std::vector<std::pair<int, std::string>> Preview::outline() const {
    std::vector<std::pair<int, std::string>> marks;
    for (int number = 1; interior_ && number <= interior_->page_count(); ++number) {
        if (const std::string& title = interior_->pagination().bookmark(number); !title.empty()) {
            marks.emplace_back(number, title);
        }
    }
    return marks;
}

std::vector<int> Preview::section_pages() const {
    if (!interior_) {
        return {};
    }
    const std::vector<Section>& sections = std::get<BookSpec>(job().spec).sections;
    const content::PageNumbers& anchors = interior_->pagination().anchors();
    std::vector<int> pages(sections.size());
    for (const Chapter& chapter : chapters_) {
        int& page = pages[chapter.section - sections.data()];
        const auto anchor = anchors.find(grid_anchor(Role::Puzzle, chapter.first_number));
        if (page == 0 && anchor != anchors.end()) {
            page = anchor->second;
        }
    }
    return pages;
}

std::vector<std::vector<int>> Preview::pages_after_sections() const {
    if (!interior_) {
        return {};
    }
    const std::vector<Section>& sections = std::get<BookSpec>(job().spec).sections;
    const Pagination& pagination = interior_->pagination();
    const auto page_of_puzzle = [&](int number) {
        const auto anchor = pagination.anchors().find(grid_anchor(Role::Puzzle, number));
        return anchor == pagination.anchors().end() ? interior_->page_count() + 1 : anchor->second;
    };
    std::vector<std::vector<int>> pages(sections.size());
    std::vector<bool> is_seen(sections.size());
    for (const Chapter& chapter : chapters_) {
        const auto section = static_cast<std::size_t>(chapter.section - sections.data());
        // Puzzles that were added to a locked book form a second chapter, at the end.
        if (is_seen[section]) {
            continue;
        }
        is_seen[section] = true;
        const int next = chapter.first_number + static_cast<int>(chapter.puzzles.size());
        const int end = page_of_puzzle(next);
        for (int page = page_of_puzzle(next - 1) + 1; page < end; ++page) {
            if (!pagination.is_blank(page)) {
                pages[section].push_back(page);
            }
        }
    }
    return pages;
}

std::optional<Length> Preview::spine() const {
    const auto* book = std::get_if<BookSpec>(&job().spec);
    if (book == nullptr || !book->cover || job().printer.is_screen) {
        return std::nullopt;
    }
    return spine_width(*book->cover, job().printer, interior_->page_count());
}

Page Preview::page_of(const std::string& part, int number) {
    const auto known = std::ranges::find(parts_, part, &PreviewPart::name);
    const int count = known == parts_.end() ? 0 : known->pages;
    if (number < 1 || number > count) {
        throw no_such_page(number, count);
    }
    if (interior_ && part == kInterior) {
        return interior_->draw_page(number);
    }
    const std::vector<Output>& outputs = destination().edition->outputs();
    return std::ranges::find(outputs, part, &Output::stem)->document.pages[number - 1];
}

PageImage Preview::image_of(const std::string& part, int number, int dpi, Crop crop) {
    std::unique_lock lock(drawing_);
    Page page = page_of(part, number);
    PageImage image;
    each_item(page.frame, {}, [&](const Item& item, const Placement& placement) {
        if (const auto* tag = std::get_if<GridTag>(&item)) {
            image.grids.push_back({destination().edition->entry(tag->number).entry,
                                   placement.of(tag->cells), placement.of(tag->panel)});
        }
    });
    lock.unlock();

    Rect shown = page.trim;
    if (const auto* book = std::get_if<BookSpec>(&job().spec); book && crop == Crop::FrontCover) {
        shown = {shown.right() - book->page.width, shown.top, book->page.width, shown.height};
    } else if (crop == Crop::FirstGrid && !image.grids.empty()) {
        shown = without_captions(image.grids.front());
    }
    for (GridOnPage& grid : image.grids) {
        grid.cells = measured_from(shown, grid.cells);
        grid.panel = measured_from(shown, grid.panel);
    }
    image.size = shown.size();
    const JobInks inks = page.is_cover ? job().inks.for_cover() : job().inks;
    image.png = png_of(std::move(page.frame), shown, dpi, inks);
    return image;
}

}  // namespace gridpress::workbench
