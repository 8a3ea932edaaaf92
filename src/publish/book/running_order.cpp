#include "publish/book/running_order.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "publish/record/version_1.hpp"

namespace gridpress {
namespace {

/// One puzzle of the book, and what decides its number.
struct BookPlace {
    std::size_t section = 0;
    /// Which of the sections with its request that is, from 1.
    int ordinal = 0;
    /// Which of its section's recipes it has, where several take turns.
    int group = 0;
    /// 0 if the book did not have this place.
    int recorded_number = 0;
    bool in_supplement = false;
    bool locked = false;
    std::optional<double> rank;
    /// A puzzle that is added to a section stands after those that it had.
    double least_rank = 0;
};

/// The count after the `#` of a book's slot.
std::uint64_t slot_count(const Entry& entry) {
    return parse_whole(entry.slot.substr(entry.slot.rfind('#') + 1)).value_or(0);
}

/// Tells apart the sections that make the same request, by counting them from 1.
class SectionOrdinals {
public:
    /// The sections must come in order.
    int of(std::size_t section, const std::string& request) {
        std::set<std::size_t>& asking = sections_asking_[request];
        asking.insert(section);
        return static_cast<int>(asking.size());
    }

private:
    std::map<std::string, std::set<std::size_t>> sections_asking_;
};

class BookDealer {
public:
    BookDealer(const std::vector<Source>& sources, PuzzleProvider& provider)
        : sources_(sources),
          provider_(provider),
          entries_(provider.record().entries),
          is_locked_(provider.record().is_locked("book")) {}

    std::vector<NumberedPuzzle> run() {
        make_requests();
        claim_entries();
        check_none_dropped();
        name_slots();
        for (std::size_t section = 0; section < sources_.size(); ++section) {
            for (int group = 0; group < sources_[section].turn_count(); ++group) {
                aim_additions(section, group);
            }
        }
        const std::vector<Puzzle> puzzles = provider_.fill(requests_);
        for (std::size_t i = 0; i < places_.size(); ++i) {
            BookPlace& place = places_[i];
            place.rank = place.rank.value_or(std::max(place.least_rank, effort_in(puzzles[i])));
        }
        return enter(running_order(), puzzles);
    }

private:
    void make_requests() {
        SectionOrdinals ordinals;
        for (std::size_t section = 0; section < sources_.size(); ++section) {
            for (int index = 0; index < sources_[section].count(); ++index) {
                PuzzleRequest& request =
                    requests_.emplace_back(sources_[section].request(index, provider_.seed()));
                request.name = fmt::format("{} (section {})", request.name, section + 1);
                places_.push_back({section, ordinals.of(section, request.key),
                                   sources_[section].group_of(index)});
            }
        }
    }

    /// A section takes its own puzzles first, then any others that were dealt for the same request,
    /// and last those that the book once had.
    void claim_entries() {
        std::vector<std::size_t> current = provider_.record().in_print_order();
        std::erase_if(current, [&](std::size_t i) { return entries_[i].product() != "book"; });
        std::vector<std::size_t> dropped = current;
        std::erase_if(current, [&](std::size_t i) { return !entries_[i].current; });
        std::erase_if(dropped, [&](std::size_t i) {
            return entries_[i].current || entries_[i].standing != Standing::Accepted;
        });
        std::ranges::stable_sort(dropped, {},
                                 [&](std::size_t i) { return slot_count(entries_[i]); });
        claim_from(current, true);
        claim_from(current, false);
        claim_version_1(current);
        claim_from(dropped, false);
        claim_version_1(dropped);
    }

    void claim_from(const std::vector<std::size_t>& candidates, bool by_section) {
        std::map<std::pair<std::string, int>, std::deque<std::size_t>> waiting;
        for (const std::size_t i : candidates) {
            if (!claimed_.contains(i)) {
                waiting[{entries_[i].request, by_section ? entries_[i].section : 0}].push_back(i);
            }
        }
        for (std::size_t i = 0; i < requests_.size(); ++i) {
            auto& queue = waiting[{requests_[i].key, by_section ? places_[i].ordinal : 0}];
            if (!requests_[i].entry && !queue.empty()) {
                claim(i, queue.front());
                queue.pop_front();
            }
        }
    }

    void claim_version_1(std::vector<std::size_t> candidates) {
        std::erase_if(candidates, [&](std::size_t i) { return !entries_[i].request.empty(); });
        for (const Match match : {Match::Exact, Match::AsStated}) {
            std::set<std::string> exhausted;
            for (std::size_t i = 0; i < requests_.size() && !candidates.empty(); ++i) {
                if (requests_[i].entry || exhausted.contains(requests_[i].key)) {
                    continue;
                }
                const auto found = std::ranges::find_if(candidates, [&](std::size_t index) {
                    return was_dealt_for(entries_[index], requests_[i], match);
                });
                if (found == candidates.end()) {
                    exhausted.insert(requests_[i].key);
                    continue;
                }
                entries_[*found].request = requests_[i].key;
                claim(i, *found);
                candidates.erase(found);
            }
        }
    }

    void claim(std::size_t request, std::size_t index) {
        requests_[request].entry = index;
        claimed_.insert(index);
        const Entry& entry = entries_[index];
        BookPlace& place = places_[request];
        if (entry.current) {
            place.recorded_number = entry.number();
            place.locked = entry.locked;
        }
        if (!provider_.options().renumber || is_locked_) {
            place.in_supplement = entry.current && entry.in_supplement;
            place.rank = entry.rank ? *entry.rank : effort_in(provider_.puzzle_of(entry));
        }
    }

    [[noreturn]] void refuse_change(const std::string& what) const {
        throw Error("this book is locked, and the build would " + what,
                    "put the job's sections, levels and seed back as they were, or run `gridpress "
                    "unlock` first; puzzles may be added",
                    std::get<BookSpec>(provider_.job().spec).sections_place);
    }

    void check_none_dropped() const {
        Strings numbers;
        for (const std::size_t i : provider_.record().in_print_order()) {
            const Entry& entry = entries_[i];
            if (entry.current && entry.locked && entry.product() == "book" &&
                !claimed_.contains(i)) {
                numbers.push_back(entry.label);
            }
        }
        if (!numbers.empty()) {
            refuse_change("drop No. " + summary_of(numbers));
        }
    }

    /// A new puzzle's seed comes from its slot, which counts the puzzles of its recipe. So adding
    /// or moving a section disturbs no other, even with no catalogue.
    void name_slots() {
        std::map<std::string, std::uint64_t> counts;
        for (const Entry& entry : entries_) {
            counts[entry.request] = std::max(counts[entry.request], slot_count(entry));
        }
        for (PuzzleRequest& request : requests_) {
            const std::string recipe = request.stated
                                           ? request.stated->recipe.key()
                                           : request.key.substr(0, request.key.find(" seed "));
            request.slot = request.entry ? entries_[*request.entry].slot
                                         : fmt::format("{} #{}", recipe, ++counts[request.key]);
        }
    }

    /// A few more puzzles are dealt to be as hard as the section's last, so that effort still rises
    /// and the others keep their numbers. For many more that would take too long.
    void aim_additions(std::size_t section, int group) {
        constexpr std::size_t kMostComparisons = 400;
        constexpr std::size_t kMostTries = 250;
        std::vector<std::size_t> added;
        std::size_t kept = 0;
        double hardest = 0;
        const auto [first, end] =
            std::ranges::equal_range(places_, section, {}, &BookPlace::section);
        for (auto place = first; place != end; ++place) {
            if (place->group != group) {
                continue;
            }
            if (place->recorded_number > 0) {
                ++kept;
                hardest = std::max(hardest, place->rank.value_or(0));
            } else {
                place->in_supplement = is_locked_;
                added.push_back(place - places_.begin());
            }
        }
        if (is_locked_ || provider_.options().renumber || sources_[section].section().keep_order ||
            added.size() > kept || added.size() * kept > kMostComparisons) {
            return;
        }
        for (const std::size_t i : added) {
            if (requests_[i].origin == PuzzleRequest::Origin::Dealt && !requests_[i].entry) {
                const auto tries = static_cast<int>(std::min(kMostTries, 12 * (kept + 1)));
                requests_[i].make = at_least_as_hard(requests_[i].make, hardest, tries);
                places_[i].least_rank = hardest;
            }
        }
    }

    [[nodiscard]] std::vector<std::size_t> running_order() const {
        const auto key = [&](std::size_t i) {
            const BookPlace& place = places_[i];
            const int number =
                place.recorded_number > 0 ? place.recorded_number : std::numeric_limits<int>::max();
            const bool by_effort = !sources_[place.section].section().keep_order;
            return std::tuple(place.in_supplement, place.in_supplement ? number : 0, place.section,
                              by_effort ? place.rank.value_or(0) : 0, by_effort ? number : 0);
        };
        std::vector<std::size_t> order(places_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, key);
        const auto stretch_of = [&](std::size_t i) {
            return std::tuple(std::get<0>(key(i)), std::get<1>(key(i)), places_[i].section);
        };
        for (auto first = order.begin(); first != order.end();) {
            const auto end = std::find_if(first, order.end(), [&](std::size_t i) {
                return stretch_of(i) != stretch_of(*first);
            });
            restore_turns({first, end});
            first = end;
        }
        return order;
    }

    /// Makes a section's recipes take turns again after sorting. Each keeps its own rising order.
    void restore_turns(std::span<std::size_t> sorted) const {
        std::map<int, std::deque<std::size_t>> waiting;
        for (const std::size_t i : sorted) {
            waiting[places_[i].group].push_back(i);
        }
        std::ranges::sort(sorted);
        for (std::size_t& i : sorted) {
            std::deque<std::size_t>& queue = waiting[places_[i].group];
            i = queue.front();
            queue.pop_front();
        }
    }

    std::vector<NumberedPuzzle> enter(const std::vector<std::size_t>& order,
                                      const std::vector<Puzzle>& puzzles) {
        std::size_t earlier_count = 0;
        for (Entry& entry : entries_) {
            earlier_count += entry.current && entry.product() == "book" ? 1 : 0;
            entry.current = entry.current && entry.product() != "book";
        }
        if (earlier_count > order.size()) {
            provider_.reporter().note(
                fmt::format("the book had {}, and now has {}",
                            counted(static_cast<int>(earlier_count), "puzzle"), order.size()));
        }
        std::vector<NumberedPuzzle> numbered;
        int moved = 0;
        Strings added;
        for (const std::size_t i : order) {
            const BookPlace& place = places_[i];
            numbered.push_back({puzzles[i], place.section});
            const int number = static_cast<int>(numbered.size());
            if (place.locked && number != place.recorded_number) {
                refuse_change(
                    fmt::format("make No. {} into No. {}", place.recorded_number, number));
            }
            moved += place.recorded_number > 0 && number != place.recorded_number ? 1 : 0;
            if (place.in_supplement && place.recorded_number == 0) {
                added.push_back(std::to_string(number));
            }
            Entry& entry = entries_[provider_.enter(requests_[i], puzzles[i])];
            entry.label = std::to_string(number);
            entry.section = place.ordinal;
            entry.rank = place.rank;
            entry.in_supplement = place.in_supplement;
        }
        if (!added.empty()) {
            provider_.reporter().note(
                "the book is locked, so the added puzzles follow its last section as No. " +
                summary_of(added));
        }
        if (moved > 0) {
            provider_.reporter().note(fmt::format(
                "this build gave another number to {}; after `gridpress lock`, none moves",
                counted(moved, "puzzle")));
        }
        return numbered;
    }

    const std::vector<Source>& sources_;
    PuzzleProvider& provider_;
    std::vector<Entry>& entries_;
    bool is_locked_;
    /// These two run side by side, in the order of the job.
    std::vector<PuzzleRequest> requests_;
    std::vector<BookPlace> places_;
    std::set<std::size_t> claimed_;
};

}  // namespace

std::vector<NumberedPuzzle> deal_book(const std::vector<Source>& sources,
                                      PuzzleProvider& provider) {
    return BookDealer(sources, provider).run();
}

std::vector<int> recorded_counts(const std::vector<Source>& sources, PuzzleProvider& provider) {
    std::map<std::pair<std::string, int>, int> recorded;
    for (const Entry& entry : provider.record().entries) {
        if (entry.current && entry.product() == "book") {
            ++recorded[{entry.request, entry.section}];
        }
    }
    SectionOrdinals ordinals;
    std::vector<int> counts(sources.size());
    for (std::size_t section = 0; section < sources.size(); ++section) {
        const Source& source = sources[section];
        for (int turn = 0; turn < source.turn_count() && source.puzzles().empty(); ++turn) {
            if (source.group_of(turn) == turn) {
                const std::string key = source.request(turn, provider.seed()).key;
                counts[section] += recorded[{key, ordinals.of(section, key)}];
            }
        }
    }
    return counts;
}

}  // namespace gridpress
