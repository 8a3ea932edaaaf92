#include "publish/book/filling.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "publish/book/chapters.hpp"
#include "publish/book/interior.hpp"

namespace gridpress {
namespace {

const BookSpec& book_of(const Destination& destination) {
    return std::get<BookSpec>(destination.edition->job().spec);
}

class Filler {
public:
    Filler(std::vector<Source>& sources, Destinations& destinations, PuzzleProvider& provider)
        : sources_(sources), provider_(provider) {
        for (Source& source : sources) {
            if (source.section().fills) {
                growing_.push_back(&source);
            }
        }
        for (Destination& destination : destinations) {
            if (book_of(destination).pages) {
                exact_.push_back(&destination);
                has_hints_ = has_hints_ || length_depends_on_puzzles(book_of(destination));
            }
        }
    }

    void run() {
        if (growing_.empty()) {
            return;
        }
        if (provider_.record().is_locked("book")) {
            take_recorded_counts();
        } else if (!exact_.empty()) {
            const BookSpec& book = book_of(*exact_.front());
            use_ = page_use(book, *exact_.front()->edition, stand_in_chapters(book, sources_));
            if (!keeps_earlier_counts()) {
                fill();
            }
        }
        for (const Source* source : growing_) {
            if (const int added = source->count() - source->section().count; added > 0) {
                provider_.reporter().note(
                    fmt::format("to fill the pages, this section has {}: {} more than its `count`",
                                counted(source->count(), "puzzle"), added),
                    source->section().place);
            }
        }
    }

private:
    void fill() {
        if (has_hints_) {
            grow_with_hints();
        } else {
            grow(0);
        }
    }

    /// A stored book may have been filled while its pages on how to play were longer. It keeps its
    /// counts, since more puzzles would change the numbers of all that follow.
    bool keeps_earlier_counts() {
        if (!provider_.record().has_printed("book")) {
            return false;
        }
        has_rules_at_length_ = true;
        fill();
        has_rules_at_length_ = false;
        const std::vector<int> recorded = recorded_counts(sources_, provider_);
        return std::ranges::all_of(growing_, [&](const Source* source) {
            return source->count() == recorded[source - sources_.data()];
        });
    }

    void take_recorded_counts() {
        const std::vector<int> recorded = recorded_counts(sources_, provider_);
        for (Source* source : growing_) {
            source->set_count(
                std::max(source->section().count, recorded[source - sources_.data()]));
        }
    }

    /// Returns the fewest pages that any edition has left over, which may be below 0.
    template <typename Puzzles, typename Divide>
    [[nodiscard]] int spare_pages(const Puzzles& puzzles, Divide chapters_from,
                                  Fullness fullness = Fullness::Brief) const {
        int spare = std::numeric_limits<int>::max();
        for (Destination* destination : exact_) {
            const BookSpec& book = book_of(*destination);
            const int needed =
                pages_needed(book, *destination->edition, chapters_from(book, puzzles),
                             {.fullness = fullness, .has_rules_at_length = has_rules_at_length_});
            spare = std::min(spare, book.pages.value() - needed);
        }
        return spare;
    }

    [[nodiscard]] int spare_with_stand_ins() const {
        return spare_pages(sources_, stand_in_chapters);
    }

    /// Deals into a copy of the record, with nothing reported.
    [[nodiscard]] int spare_with_real_puzzles(Fullness fullness = Fullness::Brief) const {
        Publication record = provider_.record();
        Reporter quiet;
        PuzzleProvider trial(provider_.job(), record, provider_.catalogue(), provider_.options(),
                             quiet);
        return spare_pages(deal_book(sources_, trial), chapters_of, fullness);
    }

    /// Gives a section the puzzles that fill its last page and any further ones, in all `pages`.
    void add_pages(Source& source, int pages) {
        const PageUse& use = use_[&source - sources_.data()];
        const int first = use.free_places > 0 ? use.free_places : use.puzzles_a_page;
        source.set_count(source.section().count +
                         (pages > 0 ? first + (pages - 1) * use.puzzles_a_page : 0));
    }

    [[nodiscard]] bool leaves_over(int pages) const {
        int total = 0;
        for (const Source& source : sources_) {
            total += source.count();
        }
        return total <= kMostPuzzles && spare_with_stand_ins() >= pages;
    }

    /// Adds as many whole pages of puzzles as leave `reserve` pages over. The result depends on the
    /// job alone.
    void grow(int reserve) {
        const auto sharers = static_cast<int>(growing_.size());
        const auto share_of = [&](int pages, int i) { return (pages + sharers - 1 - i) / sharers; };
        const auto share = [&](int pages) {
            for (int i = 0; i < sharers; ++i) {
                add_pages(*growing_[i], share_of(pages, i));
            }
        };
        const int shared = most_that_holds(kMostPuzzles, [&](int pages) {
            share(pages);
            return leaves_over(reserve);
        });
        share(shared);
        // A section whose puzzles need fewer answers may still have room for one page more.
        for (int i = 0; i < sharers; ++i) {
            add_pages(*growing_[i], share_of(shared, i) + 1);
            if (!leaves_over(reserve)) {
                add_pages(*growing_[i], share_of(shared, i));
            }
        }
    }

    /// The length of the hints is known only once the puzzles are dealt, so the estimate is
    /// corrected by trial. Counts that fill the book well enough are kept, so that a rebuild
    /// changes nothing.
    void grow_with_hints() {
        constexpr int kMostTrials = 8;
        constexpr int kTolerableSpare = 2;
        if (provider_.record().has_printed("book")) {
            take_recorded_counts();
            // Our hints may have grown a little since, which must not cost the book any puzzles.
            if (spare_with_real_puzzles() < 0 && spare_with_real_puzzles(Fullness::Tight) >= 0) {
                return;
            }
        } else {
            grow(0);
        }
        for (int trial = 0; trial < kMostTrials; ++trial) {
            const int spare = spare_with_real_puzzles();
            if (spare >= 0 && (spare <= kTolerableSpare || trial >= kMostTrials / 2)) {
                return;
            }
            grow(spare_with_stand_ins() - spare);
        }
    }

    std::vector<Source>& sources_;
    PuzzleProvider& provider_;
    std::vector<Source*> growing_;
    /// The editions that state their number of pages.
    std::vector<Destination*> exact_;
    bool has_hints_ = false;
    bool has_rules_at_length_ = false;
    /// How the sections take up the first of those editions' pages, at the job's own counts.
    std::vector<PageUse> use_;
};

}  // namespace

void fill_with_puzzles(std::vector<Source>& sources, Destinations& destinations,
                       PuzzleProvider& provider) {
    Filler(sources, destinations, provider).run();
}

int most_that_holds(int limit, const std::function<bool(int)>& holds) {
    int most = 0;
    int step = 1;
    for (; most + step <= limit && holds(most + step); step *= 2) {
        most += step;
    }
    for (step /= 2; step > 0; step /= 2) {
        most += most + step <= limit && holds(most + step) ? step : 0;
    }
    return most;
}

}  // namespace gridpress
