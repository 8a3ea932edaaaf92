#include "publish/daily/day_sources.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "kinds/patterns.hpp"
#include "publish/daily/calendar.hpp"

namespace gridpress {
namespace {

/// Sections that give out the same puzzles have the same text. Records store it.
std::string stock_request(const Section& section) {
    if (!section.reprint) {
        return "next of " + section.file.filename().string();
    }
    const RecipeRequest& wanted = section.request;
    return fmt::format("next reprint of {} kind {} size {} level {}", section.reprint->publication,
                       wanted.kind, wanted.size.value_or(0), wanted.level);
}

std::string stock_key(const Section& section) {
    const Reprint reprint = section.reprint.value_or(Reprint());
    return fmt::format(
        "{} {} {} {}", stock_request(section), section.file.lexically_normal().string(),
        date_text(reprint.from.value_or(Date())), date_text(reprint.to.value_or(Date())));
}

}  // namespace

DaySources::DaySources(const DailySpec& daily, PuzzleProvider& provider)
    : daily_(daily), provider_(provider) {
    // A fault in a week or a special that is still to come should show now, not on its day.
    const auto prepare = [&](const std::vector<Section>& sections) {
        for (const Section& section : sections) {
            static_cast<void>(of(section));
        }
    };
    std::ranges::for_each(daily.on(daily.from).week, prepare);
    for (const DailySpec& change : daily.changes) {
        if (change.since > daily.from) {
            std::ranges::for_each(change.week, prepare);
        }
    }
    for (auto special = daily.specials.lower_bound(daily.from); special != daily.specials.end();
         ++special) {
        prepare(special->second);
    }
}

const Source& DaySources::of(const Section& section) {
    std::unique_ptr<Source>& source =
        section.takes_next_unused ? stocks_[stock_key(section)] : sources_[&section];
    if (!source) {
        source = std::make_unique<Source>(section, provider_);
        for (std::size_t i = 0; section.takes_next_unused && i < source->puzzles().size(); ++i) {
            ids_[source.get()].push_back(puzzle_id(source->puzzles()[i].puzzle));
        }
    }
    return *source;
}

PuzzleRequest DaySources::request(const Section& section, Date date, std::size_t index) {
    const Source& source = of(section);
    // Starters take turns by the week, whatever range is built.
    const auto week = (date - Date(std::chrono::year(1000) / 1 / 1)).count() / 7;
    // A list of patterns or words starts with the paper's first week, if that is known.
    const Date first = daily_.first.value_or(Date());
    const auto turn = section.turns.empty() ? week : (std::max(date, first) - first).count() / 7;
    PuzzleRequest request =
        source.request(static_cast<int>(turn), daily_.on(date).seed.value_or(provider_.seed()));
    request.slot = daily_slot(date, index);
    request.name = request.slot;
    if (!section.takes_next_unused) {
        provider_.find_entry(request);
        return request;
    }
    request.key = stock_request(section);
    request.make = nullptr;
    // The date keeps its puzzle if the file has been refilled since, or renamed.
    request.entry = provider_.current_entry(request.slot);
    if (request.entry) {
        const Entry& entry = provider_.record().entries[*request.entry];
        if (entry.request != request.key && std::ranges::count(ids_.at(&source), entry.id) == 0) {
            request.entry.reset();
        }
    }
    if (provider_.keeps(request)) {
        request.origin = PuzzleRequest::Origin::Starter;
    }
    return request;
}

PuzzleRequest DaySources::request_like(std::size_t entry) const {
    const Entry& rejected = provider_.record().entries[entry];
    const Puzzle puzzle = provider_.puzzle_of(rejected);
    Section like{.place = daily_.range_place,
                 .request = {.kind = puzzle.kind,
                             .level = puzzle.level,
                             .size = puzzle.size,
                             .grids = puzzle.grids,
                             .place = daily_.range_place}};
    if (!puzzle.pattern.empty()) {
        like.request.pattern = pattern_of_givens(puzzle);
        like.request.shades_givens = puzzle.shades_givens;
    }
    if (puzzle.word) {
        like.request.word = characters_of(puzzle.word->text);
    }
    PuzzleRequest request = Source(like, provider_).request(0, provider_.seed());
    request.slot = rejected.slot;
    request.name = rejected.slot;
    request.key = rejected.request.empty() ? request.key : rejected.request;
    request.entry = entry;
    return request;
}

void DaySources::hand_out(const Section& section, Date date, PuzzleRequest& request) {
    const Source& source = of(section);
    const Strings& ids = ids_.at(&source);
    std::size_t& next = next_[&source];
    while (next < ids.size() && used_.contains(ids[next])) {
        ++next;
    }
    if (next == ids.size()) {
        throw Error(
            fmt::format("{} has run out: all of its {} are used, and the paper of {} needs another",
                        source.name(), counted(std::ssize(ids), "puzzle"), date_text(date)),
            request.entry
                ? "add puzzles to it: the one that this paper had was rejected with `replace`"
                : fmt::format("add puzzles to it, or build only as far as {}",
                              date_text(date - kOneDay)),
            section.place);
    }
    used_.insert(ids[next]);
    const PuzzleRequest own = source.request(static_cast<int>(next), 0);
    request.make = own.make;
    request.place = own.place;
}

std::size_t DaySources::unused_in(const Source& source) const {
    std::set<std::string> unused;
    for (const std::string& id : ids_.at(&source)) {
        if (!used_.contains(id)) {
            unused.insert(id);
        }
    }
    return unused.size();
}

void DaySources::report_stock(Date last) {
    constexpr std::chrono::days kHorizon(3660);
    std::map<const Source*, std::size_t> left;
    for (const auto& stock : ids_) {
        left[stock.first] = unused_in(*stock.first);
    }
    for (Date date = last + kOneDay; date < last + kHorizon && !left.empty(); date += kOneDay) {
        const std::vector<Section>* sections = sections_on(daily_, date);
        for (std::size_t i = 0; sections != nullptr && i < sections->size(); ++i) {
            const Section& section = (*sections)[i];
            const auto stock = section.takes_next_unused ? left.find(&of(section)) : left.end();
            if (stock == left.end() || stock->second-- > 0) {
                continue;
            }
            provider_.reporter().note(
                fmt::format("{} has {} left, and will run out on {}, the first paper with none",
                            stock->first->name(),
                            counted(static_cast<int>(unused_in(*stock->first)), "unused puzzle"),
                            date_text(date)));
            left.erase(stock);
        }
    }
}

}  // namespace gridpress
