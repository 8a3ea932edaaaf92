#include "publish/book/book.hpp"

#include <algorithm>
#include <numeric>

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
            chapter.puzzles.push_back(shown_as(sources[i].sample(index), book.sections[i]));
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

std::vector<Chapter> deal_chapters(const BookSpec& book, const std::vector<Source>& sources,
                                   Edition& edition, Supply& supply) {
    std::vector<Order> orders;
    // Slots count the puzzles of each recipe, so that adding or moving a section disturbs no other.
    std::map<std::string, int> used;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (int index = 0; index < sources[i].count(); ++index) {
            Order& order = orders.emplace_back(sources[i].order(index));
            order.slot = fmt::format("{} #{}", order.recipe, ++used[order.recipe]);
            order.name = fmt::format("{} (section {})", order.name, i + 1);
        }
    }
    const std::vector<Puzzle> puzzles = supply.fill(orders);

    std::vector<Chapter> chapters;
    int number = 1;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        Chapter& chapter = chapters.emplace_back(Chapter{&book.sections[i], {}, number});
        std::vector<std::size_t> sequence(sources[i].count());
        std::iota(sequence.begin(), sequence.end(), number - 1);
        const auto effort = [&](std::size_t index) {
            return puzzles[index].grade.value_or(Grade()).effort;
        };
        if (!book.sections[i].keep_order) {
            std::stable_sort(
                sequence.begin(), sequence.end(),
                [&](std::size_t one, std::size_t other) { return effort(one) < effort(other); });
        }
        for (const std::size_t index : sequence) {
            const std::string label = std::to_string(number++);
            supply.record(orders[index], puzzles[index], label);
            edition.add_puzzle(puzzles[index]);
            chapter.puzzles.push_back(shown_as(puzzles[index], book.sections[i]));
            edition.put_online(edition.labelled(label, chapter.puzzles.back()));
        }
    }
    return chapters;
}

}  // namespace

void make_book(const BookSpec& book, Edition& edition, Supply& supply) {
    const Job& job = edition.job();
    std::vector<Source> sources;
    sources.reserve(book.sections.size());
    for (const Section& section : book.sections) {
        sources.emplace_back(section, job, supply);
    }
    try_layout(book, edition, sources);

    const std::vector<Chapter> chapters = deal_chapters(book, sources, edition, supply);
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

}  // namespace gridpress
