#include "publish/book/book.hpp"

#include <fmt/core.h>

#include "layout/booklet.hpp"
#include "publish/book/book_lessons.hpp"
#include "publish/book/chapters.hpp"
#include "publish/book/filling.hpp"
#include "publish/book/interior.hpp"
#include "publish/book/own_divisions.hpp"
#include "publish/cover/cover.hpp"
#include "publish/teaching/material.hpp"

namespace gridpress {
namespace {

/// Lays the book out with stand-ins, so that a job that cannot work fails before the dealing.
void try_layout(const BookSpec& book, Edition& edition, const std::vector<Source>& sources) {
    const std::vector<Chapter> chapters = stand_in_chapters(book, sources);
    if (length_depends_on_puzzles(book)) {
        return;
    }
    const Interior trial(book, edition, chapters);
    if (book.cover && !edition.job().printer.is_screen) {
        spine_width(*book.cover, edition.job().printer, trial.page_count());
    }
}

void list_puzzles(const std::vector<Chapter>& chapters, Edition& edition) {
    int number = 0;
    for (const Chapter& chapter : chapters) {
        for (const StyledPuzzle& styled : chapter.puzzles) {
            edition.add_puzzle(styled.puzzle);
            edition.add_web_page(edition.labelled(std::to_string(++number), styled));
        }
    }
}

}  // namespace

void compose_book(const std::vector<NumberedPuzzle>& puzzles, Edition& edition,
                  Reporter& reporter) {
    const Job& job = edition.job();
    const auto& book = std::get<BookSpec>(job.spec);
    const std::vector<Chapter> chapters = chapters_of(book, puzzles);
    list_puzzles(chapters, edition);
    const Interior interior(book, edition, chapters);
    interior.report_omissions(reporter);
    interior.report_padding(reporter);
    warn_of_cropping(book, reporter);
    if (book.cover && !job.printer.is_screen) {
        edition.add_output(make_cover(book, *book.cover, chapters, interior.page_count(), edition));
    }
    std::vector<Page> pages = interior.draw();
    if (book.cover && job.printer.is_screen) {
        pages.insert(pages.begin(), make_front_cover(book, *book.cover, chapters, edition));
    }
    if (book.booklet) {
        std::vector<Frame> leaves;
        leaves.reserve(pages.size());
        for (const Page& page : pages) {
            leaves.push_back(page.frame);
        }
        edition.add_output({"booklet",
                            Part::Sheets,
                            edition.document(imposed(leaves)),
                            {FileFormat::Pdf},
                            "",
                            true});
    }
    // The PDF is what gets proofread, so there always is one.
    std::set<FileFormat> formats = job.formats;
    formats.insert(FileFormat::Pdf);
    edition.add_output(
        {"interior", Part::Interior, edition.document(std::move(pages)), formats, "pages/page"});
}

Page draw_book_page(const std::vector<NumberedPuzzle>& puzzles, Edition& edition, int number) {
    const auto& book = std::get<BookSpec>(edition.job().spec);
    const std::vector<Chapter> chapters = chapters_of(book, puzzles);
    list_puzzles(chapters, edition);
    const Interior interior(book, edition, chapters);
    if (number < 1 || number > interior.page_count()) {
        throw no_such_page(number, interior.page_count());
    }
    return interior.draw_page(number);
}

Error no_such_page(int number, int count) {
    return Error(fmt::format("there is no page {}", number),
                 fmt::format("choose from 1 to {}", count));
}

std::vector<NumberedPuzzle> generate_book(Destinations& destinations, PuzzleProvider& provider) {
    const auto& book = std::get<BookSpec>(provider.job().spec);
    std::vector<Source> sources;
    sources.reserve(book.sections.size());
    int total = 0;
    for (const Section& section : book.sections) {
        total += sources.emplace_back(section, provider).count();
        if (total > kMostPuzzles) {
            throw Error(fmt::format("more than the limit of {} puzzles a job", kMostPuzzles),
                        "split the job", section.place);
        }
    }
    for (Destination& destination : destinations) {
        check_lessons(std::get<BookSpec>(destination.edition->job().spec));
        destination.edition->teaching().recorded = provider.record().lessons;
    }
    fill_with_puzzles(sources, destinations, provider);
    for (Destination& destination : destinations) {
        try_layout(std::get<BookSpec>(destination.edition->job().spec), *destination.edition,
                   sources);
    }
    std::vector<NumberedPuzzle> puzzles = deal_book(sources, provider);
    provider.record().lessons = lesson_examples_of(destinations, puzzles);
    return puzzles;
}

}  // namespace gridpress
