#include "publish/book/book.hpp"

#include <fmt/core.h>

#include "layout/booklet.hpp"
#include "publish/book/cover.hpp"
#include "publish/book/interior.hpp"

namespace gridpress {
namespace {

/// Lays the book out with stand-ins, so that a job that cannot work fails before the dealing.
void try_layout(const BookSpec& book, Edition& edition, const std::vector<Source>& sources) {
    std::vector<Chapter> chapters;
    int number = 1;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        Chapter& chapter = chapters.emplace_back(Chapter{&book.sections[i], {}, number});
        for (int index = 0; index < sources[i].count(); ++index) {
            chapter.puzzles.push_back(styled_as(sources[i].sample(index), book.sections[i]));
        }
        number += sources[i].count();
    }
    // The length of the hints depends on the real puzzles.
    if (book.parts.hints) {
        return;
    }
    const Interior trial(book, edition, chapters);
    if (book.cover) {
        spine_width(*book.cover, edition.job().printer, trial.page_count());
    }
}

std::vector<Chapter> chapters_of(const BookSpec& book, const std::vector<NumberedPuzzle>& puzzles,
                                 Edition& edition) {
    std::vector<Chapter> chapters;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        const NumberedPuzzle& own = puzzles[i];
        const Section& section = book.sections[own.section];
        const int number = static_cast<int>(i) + 1;
        if (i == 0 || puzzles[i - 1].section != own.section) {
            chapters.push_back({&section, {}, number});
        }
        chapters.back().puzzles.push_back(styled_as(own.puzzle, section));
        edition.add_puzzle(own.puzzle);
        edition.add_web_page(
            edition.labelled(std::to_string(number), chapters.back().puzzles.back()));
    }
    return chapters;
}

}  // namespace

void compose_book(const std::vector<NumberedPuzzle>& puzzles, Edition& edition) {
    const Job& job = edition.job();
    const auto& book = std::get<BookSpec>(job.spec);
    const std::vector<Chapter> chapters = chapters_of(book, puzzles, edition);
    Interior interior(book, edition, chapters);
    if (book.cover) {
        edition.add_output(make_cover(book, *book.cover, chapters, interior.page_count(), edition));
    }
    std::vector<Page> pages = interior.draw();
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
        try_layout(std::get<BookSpec>(destination.edition->job().spec), *destination.edition,
                   sources);
    }
    return deal_book(sources, provider);
}

}  // namespace gridpress
