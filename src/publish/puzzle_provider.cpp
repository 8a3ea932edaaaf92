#include "publish/puzzle_provider.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "formats/record.hpp"
#include "kinds/older_levels.hpp"
#include "publish/record/version_1.hpp"

namespace gridpress {
namespace {

// After so many tries in a row have repeated something, the grid is taken to have run out: first
// of families, then of puzzles that no other publication has had, then of puzzles altogether.
constexpr int kTriesForFamily = 40;
constexpr int kTriesForUnpublished = 240;
constexpr int kTriesInAll = 600;

/// What a pupil could copy from a neighbour of the same group.
std::string answer_text(const PuzzleRequest& request, const Puzzle& puzzle) {
    std::string text = request.group + grid_text(puzzle.solution);
    if (!puzzle.has_digits()) {
        for (const Cell cell : puzzle.fleet.value().solution.value()) {
            text += cell_name(cell, puzzle.size);
        }
    }
    return text;
}

}  // namespace

std::string summary_of(const Strings& names) {
    constexpr std::size_t kMostNamed = 12;
    Strings parts;
    for (auto name = names.begin(); name != names.end();) {
        const auto end = std::find_if(name, names.end(),
                                      [&](const std::string& other) { return other != *name; });
        parts.push_back(end - name == 1 ? *name : fmt::format("{} x {}", end - name, *name));
        name = end;
    }
    if (parts.size() <= kMostNamed) {
        return joined(parts, ", ");
    }
    return fmt::format("{}, ... {}", joined({parts.begin(), parts.begin() + kMostNamed - 1}, ", "),
                       parts.back());
}

Puzzle stored_puzzle(const Entry& entry, const Job& job) {
    Puzzle puzzle = parse_record(entry.record, {job.catalogue.string()});
    if (puzzle_id(puzzle) != entry.id) {
        throw Error("this catalogue is damaged: the record of " + entry.where() + " has changed",
                    "restore it from a backup", {job.catalogue.string()});
    }
    return puzzle;
}

PuzzleProvider::PuzzleProvider(const Job& job, Publication& record, Catalogue& catalogue,
                               ProviderOptions options, Reporter& reporter)
    : job_(job),
      record_(record),
      catalogue_(catalogue),
      options_(options),
      reporter_(reporter),
      seed_(job.seed ? *job.seed : record.seed.value_or(fresh_seed())),
      is_rebuild_(!record.entries.empty()) {
    if (!job.seed && !record.seed) {
        reporter.note(fmt::format("seed {} (chosen at random, as none was given)", seed_));
    }
    record.seed = seed_;
    for (std::size_t i = 0; i < record.entries.size(); ++i) {
        const Entry& entry = record.entries[i];
        entries_by_slot_.emplace(entry.slot, i);
        if (entry.standing != Standing::Accepted) {
            rejected_.insert({entry.id, entry.family});
        }
    }
}

bool PuzzleProvider::fits(const Entry& entry, const PuzzleRequest& request) {
    return entry.request == request.key || was_dealt_for(entry, request, Match::AsStated);
}

void PuzzleProvider::find_entry(PuzzleRequest& request) const {
    const auto [first, end] = entries_by_slot_.equal_range(request.slot);
    for (auto slot = first; slot != end; ++slot) {
        const Entry& entry = record_.entries[slot->second];
        if ((entry.current || entry.standing == Standing::Accepted) && fits(entry, request)) {
            request.entry = slot->second;
            if (entry.current) {
                return;
            }
        }
    }
}

std::optional<std::size_t> PuzzleProvider::current_entry(const std::string& slot) const {
    const auto [first, end] = entries_by_slot_.equal_range(slot);
    for (auto item = first; item != end; ++item) {
        if (record_.entries[item->second].current) {
            return item->second;
        }
    }
    return std::nullopt;
}

bool PuzzleProvider::keeps(const PuzzleRequest& request) const {
    return request.entry && record_.entries[*request.entry].standing == Standing::Accepted;
}

Seed PuzzleProvider::seed_for(const PuzzleRequest& request, int attempt) const {
    Seed first = derived(request.seed, request.slot);
    if (request.entry) {
        first = derived(first, record_.entries[*request.entry].id);
    }
    // With the name mixed in, volume 50 of a series need not pass the puzzles of the other 49.
    return attempt == 0 ? first : derived(derived(first, record_.name), attempt);
}

MakePuzzle PuzzleProvider::maker_for(const PuzzleRequest& request) const {
    constexpr int kTriesForEffort = 60;
    if (!request.entry || request.is_fixed()) {
        return request.make;
    }
    const double effort = effort_in(puzzle_of(record_.entries[*request.entry]));
    return of_like_effort(request.make, effort, kTriesForEffort);
}

void PuzzleProvider::warn_of_repeat(const PuzzleRequest& request, const Puzzle& puzzle) {
    for (const Entry& entry : catalogue_.relatives(puzzle.family)) {
        const bool is_own = entry.publication == record_.name &&
                            (entry.date.empty() || entry.slot == request.slot || !entry.current);
        if (is_own || !warned_families_.insert(puzzle.family).second) {
            continue;
        }
        reporter_.warn(
            fmt::format("this puzzle ran {}in {}",
                        entry.id == puzzle_id(puzzle) ? "" : "in another disguise ", entry.where()),
            {}, request.place);
    }
}

void PuzzleProvider::take(const PuzzleRequest& request, const Puzzle& puzzle) {
    const bool is_users = request.origin == PuzzleRequest::Origin::Starter ||
                          request.origin == PuzzleRequest::Origin::File;
    if (is_users && !keeps(request)) {
        warn_of_repeat(request, puzzle);
    }
    ids_.emplace(puzzle_id(puzzle), request.place);
    if (request.origin != PuzzleRequest::Origin::Starter) {
        families_.emplace(puzzle.family, request.place);
    }
    if (!request.group.empty()) {
        solutions_.insert(answer_text(request, puzzle));
    }
}

void PuzzleProvider::check_not_repeated(const PuzzleRequest& request, const Puzzle& puzzle) const {
    const std::string id = puzzle_id(puzzle);
    const bool is_same = ids_.contains(id);
    if (request.origin == PuzzleRequest::Origin::Reprint) {
        if (is_same) {
            throw Error("this section reprints a puzzle that is also at " + ids_.at(id).text(),
                        "narrow one of the two with `from`, `to`, `kind` or `level`",
                        request.place);
        }
        return;
    }
    // Small grids have so few families that a setter cannot avoid them.
    if (!is_same && (puzzle.size <= 4 || !families_.contains(puzzle.family))) {
        return;
    }
    const SourceLocation& earlier = is_same ? ids_.at(id) : families_.at(puzzle.family);
    throw Error(fmt::format("this puzzle repeats the one at {}{}", earlier.text(),
                            is_same ? "" : ", in disguise"),
                "remove one of the two; a section with `starters` prints variations on purpose",
                request.place);
}

bool PuzzleProvider::accept(const PuzzleRequest& request, const Puzzle& puzzle, int attempt) {
    if (request.is_fixed()) {
        check_not_repeated(request, puzzle);
        return true;
    }
    if (attempt >= kTriesInAll) {
        throw Error("there are not enough different puzzles for " + request.name,
                    "ask for fewer, for a larger grid, or give more starters", request.place);
    }
    const std::string id = puzzle_id(puzzle);
    if (ids_.contains(id) || rejected_.contains(id)) {
        return false;
    }
    if (attempt < kTriesForFamily) {
        if (!request.group.empty() && solutions_.contains(answer_text(request, puzzle))) {
            return false;
        }
        if (request.origin == PuzzleRequest::Origin::Dealt) {
            return !families_.contains(puzzle.family) && !rejected_.contains(puzzle.family) &&
                   catalogue_.relatives(puzzle.family).empty();
        }
    }
    const std::vector<Entry> earlier = catalogue_.relatives(puzzle.family, id);
    return earlier.empty() || attempt >= kTriesForUnpublished;
}

void PuzzleProvider::deal_missing(const std::vector<PuzzleRequest>& requests,
                                  std::vector<std::size_t> missing, std::vector<Puzzle>& puzzles) {
    std::atomic<std::size_t> done = 0;
    const auto make = [&](std::size_t index, int attempt) {
        const PuzzleRequest& request = requests[index];
        puzzles[index] =
            at_place(request.place, [&] { return maker_for(request)(seed_for(request, attempt)); });
    };
    in_parallel(missing.size(), options_.jobs, [&](std::size_t i) {
        make(missing[i], 0);
        reporter_.progress("dealing", ++done, missing.size());
    });
    // The user's own puzzles cannot give way, so they choose first.
    std::stable_partition(missing.begin(), missing.end(),
                          [&](std::size_t index) { return requests[index].is_fixed(); });
    std::set<const StatedRecipe*> warned;
    for (const std::size_t index : missing) {
        const PuzzleRequest& request = requests[index];
        for (int attempt = 0; !accept(request, puzzles[index], attempt);) {
            make(index, ++attempt);
        }
        take(request, puzzles[index]);
        const std::optional<Error> warning =
            request.stated ? full_reading_warning(request.stated->recipe, puzzles[index])
                           : std::nullopt;
        if (warning && warned.insert(request.stated.get()).second) {
            reporter_.warn(warning->what(), warning->hint(), request.place);
        }
    }
}

std::vector<Puzzle> PuzzleProvider::fill(const std::vector<PuzzleRequest>& requests) {
    std::vector<Puzzle> puzzles(requests.size());
    std::vector<std::size_t> missing;
    for (std::size_t i = 0; i < requests.size(); ++i) {
        const PuzzleRequest& request = requests[i];
        if (keeps(request)) {
            ++kept_count_;
        } else {
            dealt_names_.push_back(request.name);
        }
        // A file's puzzle is graded afresh, as the job's levels may have changed.
        if (!keeps(request) || request.is_fixed()) {
            missing.push_back(i);
            continue;
        }
        puzzles[i] = puzzle_of(record_.entries[request.entry.value()]);
        // A pattern's name and tint may change while its puzzles stay.
        if (request.stated && request.stated->recipe.pattern) {
            puzzles[i].pattern = request.stated->recipe.pattern->name;
            puzzles[i].shades_givens = request.stated->recipe.shades_givens;
        }
        take(request, puzzles[i]);
    }
    deal_missing(requests, missing, puzzles);
    return puzzles;
}

std::size_t PuzzleProvider::enter(const PuzzleRequest& request, const Puzzle& puzzle) {
    std::vector<Entry>& entries = record_.entries;
    if (keeps(request)) {
        Entry& entry = entries[request.entry.value()];
        entry.current = true;
        entry.request = request.key;
        if (request.is_fixed() || !puzzle.pattern.empty()) {
            entry.record = record_text(puzzle);
        }
        return request.entry.value();
    }
    if (request.entry) {
        entries[*request.entry].current = false;
    }
    entries.push_back({.publication = record_.name,
                       .slot = request.slot,
                       .request = request.key,
                       .id = puzzle_id(puzzle),
                       .family = puzzle.family,
                       .record = record_text(puzzle)});
    return entries.size() - 1;
}

std::string PuzzleProvider::summary() const {
    if (!is_rebuild_) {
        return {};
    }
    return fmt::format("kept {} from the {}; dealt {} new{}",
                       counted(static_cast<int>(kept_count_), "puzzle"),
                       job_.catalogue.empty() ? "folder" : "catalogue", dealt_names_.size(),
                       dealt_names_.empty() ? "" : ": " + summary_of(dealt_names_));
}

}  // namespace gridpress
