#include "publish/supply.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

// After so many tries in a row have repeated something, the grid is taken to have run out: first
// of families, then of puzzles that no other publication has had, then of puzzles altogether.
constexpr int kTriesForFamily = 40;
constexpr int kTriesForUnpublished = 240;
constexpr int kTriesInAll = 600;

/// What a pupil could copy from a neighbour of the same group.
std::string answer_text(const Order& order, const Puzzle& puzzle) {
    std::string text = order.group + grid_text(puzzle.solution);
    if (!puzzle.has_digits()) {
        for (const Cell cell : puzzle.fleet.value().solution.value()) {
            text += cell_name(cell, puzzle.size);
        }
    }
    return text;
}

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

}  // namespace

Supply::Supply(const Job& job, Catalogue& catalogue, SupplyOptions options, Reporter& reporter)
    : job_(job), catalogue_(catalogue), options_(options), reporter_(reporter) {
    const std::optional<Seed> stored = catalogue.seed_of(job.name);
    is_rebuild_ = stored.has_value();
    seed_ = job.seed ? *job.seed : stored.value_or(fresh_seed());
    if (!job.seed && !stored) {
        reporter.note(fmt::format("seed {} (drawn, as none was given)", seed_));
    }
    catalogue.set_seed(job.name, seed_);
}

std::string Supply::recipe_of(const Order& order) const {
    return order.origin == Order::Origin::File ? order.recipe
                                               : fmt::format("{} seed {}", order.recipe, seed_);
}

Seed Supply::seed_for(const Order& order, int attempt) const {
    const Seed first = derived(seed_, order.slot);
    // With the name mixed in, volume 50 of a series need not pass the puzzles of the other 49.
    return attempt == 0 ? first : derived(derived(first, job_.name), attempt);
}

std::optional<Puzzle> Supply::kept(const Order& order) {
    std::optional<Entry> entry;
    if (order.date && *order.date <= options_.today && !options_.redeal_past) {
        entry = catalogue_.current(job_.name, order.slot);
    }
    if (entry && entry->recipe != recipe_of(order)) {
        frozen_.insert(order.slot);
    }
    if (!entry) {
        entry = catalogue_.find(job_.name, order.slot, recipe_of(order));
    }
    if (!entry) {
        return std::nullopt;
    }
    Puzzle puzzle = parse_record(entry->record, {job_.catalogue.string()});
    if (puzzle_id(puzzle) != entry->id) {
        throw Error("this catalogue is damaged: the record of " + entry->where() + " has changed",
                    "restore it from a backup", {job_.catalogue.string()});
    }
    return puzzle;
}

void Supply::warn_of_repeat(const Order& order, const Puzzle& puzzle) {
    for (const Entry& entry : catalogue_.relatives(puzzle.family)) {
        const bool is_own =
            entry.publication == job_.name && (!order.date || entry.slot == order.slot);
        if (is_own || !warned_families_.insert(puzzle.family).second) {
            continue;
        }
        reporter_.note(fmt::format("{}: warning: this puzzle ran {}in {}", order.place.text(),
                                   entry.id == puzzle_id(puzzle) ? "" : "in another disguise ",
                                   entry.where()));
    }
}

void Supply::take(const Order& order, const Puzzle& puzzle) {
    if (order.origin >= Order::Origin::Starter) {
        warn_of_repeat(order, puzzle);
    }
    ids_.emplace(puzzle_id(puzzle), order.place);
    if (order.origin != Order::Origin::Starter) {
        families_.emplace(puzzle.family, order.place);
    }
    if (!order.group.empty()) {
        solutions_.insert(answer_text(order, puzzle));
    }
}

bool Supply::accept(const Order& order, const Puzzle& puzzle, int attempt) {
    const std::string id = puzzle_id(puzzle);
    if (order.origin == Order::Origin::File) {
        // Small grids have so few families that a setter cannot avoid them.
        const bool is_same = ids_.contains(id);
        if (!is_same && (puzzle.size <= 4 || !families_.contains(puzzle.family))) {
            return true;
        }
        const Place& earlier = is_same ? ids_.at(id) : families_.at(puzzle.family);
        throw Error(fmt::format("this puzzle repeats the one at {}{}", earlier.text(),
                                is_same ? "" : ", in disguise"),
                    "remove one of the two; a section with `starters` prints variations on purpose",
                    order.place);
    }
    if (attempt >= kTriesInAll) {
        throw Error("there are not enough different puzzles for " + order.name,
                    "ask for fewer, for a larger grid, or give more starters", order.place);
    }
    if (ids_.contains(id)) {
        return false;
    }
    if (attempt < kTriesForFamily) {
        if (!order.group.empty() && solutions_.contains(answer_text(order, puzzle))) {
            return false;
        }
        if (order.origin == Order::Origin::Dealt) {
            return !families_.contains(puzzle.family) &&
                   catalogue_.relatives(puzzle.family).empty();
        }
    }
    const std::vector<Entry> earlier = catalogue_.relatives(puzzle.family, id);
    return earlier.empty() || attempt >= kTriesForUnpublished;
}

void Supply::deal_missing(const std::vector<Order>& orders, std::vector<std::size_t> missing,
                          std::vector<Puzzle>& puzzles) {
    std::atomic<std::size_t> done = 0;
    const auto make = [&](std::size_t index, int attempt) {
        const Order& order = orders[index];
        puzzles[index] =
            at_place(order.place, [&] { return order.make(seed_for(order, attempt)); });
    };
    in_parallel(missing.size(), options_.jobs, [&](std::size_t i) {
        make(missing[i], 0);
        reporter_.progress("dealing", ++done, missing.size());
    });
    // The user's own puzzles cannot give way, so they choose first.
    std::stable_partition(missing.begin(), missing.end(), [&](std::size_t index) {
        return orders[index].origin == Order::Origin::File;
    });
    for (const std::size_t index : missing) {
        for (int attempt = 0; !accept(orders[index], puzzles[index], attempt);) {
            make(index, ++attempt);
        }
        take(orders[index], puzzles[index]);
    }
}

std::vector<Puzzle> Supply::fill(const std::vector<Order>& orders) {
    std::vector<Puzzle> puzzles(orders.size());
    std::vector<std::size_t> missing;
    for (std::size_t i = 0; i < orders.size(); ++i) {
        std::optional<Puzzle> puzzle = kept(orders[i]);
        const bool is_own_file =
            orders[i].origin == Order::Origin::File && !frozen_.contains(orders[i].slot);
        if (puzzle) {
            ++kept_count_;
        } else {
            dealt_names_.push_back(orders[i].name);
        }
        if (!puzzle || is_own_file) {
            missing.push_back(i);
            continue;
        }
        take(orders[i], *puzzle);
        puzzles[i] = std::move(*puzzle);
    }
    deal_missing(orders, missing, puzzles);
    return puzzles;
}

void Supply::record(const Order& order, const Puzzle& puzzle, const std::string& label) {
    if (frozen_.contains(order.slot)) {
        return;
    }
    catalogue_.store({job_.name, order.slot, recipe_of(order), true,
                      order.date ? date_text(*order.date) : "", label, puzzle_id(puzzle),
                      puzzle.family, record_text(puzzle)});
}

void Supply::report() {
    if (!frozen_.empty()) {
        reporter_.note(fmt::format(
            "kept {} whose date is past, though the job has changed: {}; --redeal-past deals them "
            "again",
            counted(std::ssize(frozen_), "puzzle"), summary_of({frozen_.begin(), frozen_.end()})));
    }
    if (!is_rebuild_) {
        return;
    }
    reporter_.note(fmt::format("kept {} from the catalogue; dealt {} new{}",
                               counted(static_cast<int>(kept_count_), "puzzle"),
                               dealt_names_.size(),
                               dealt_names_.empty() ? "" : ": " + summary_of(dealt_names_)));
}

Source::Source(const Section& section, const Job& job, Supply& supply)
    : section_(section), job_(job), count_(section.count) {
    if (section.file.empty() && section.starters.empty()) {
        recipe_ = resolve(section.request, job.levels);
        return;
    }
    const std::filesystem::path& file = section.file.empty() ? section.starters : section.file;
    if (!std::filesystem::exists(file)) {
        throw Error("the file `" + file.string() + "` is not there",
                    "paths start from the job file's folder", section.place);
    }
    std::vector<std::pair<Puzzle, Place>> own;
    const auto read = [&] {
        return import_puzzles(file, section.file.empty() ? 0 : section.count, job.levels,
                              supply.jobs(), supply.reporter(),
                              {section.input_format, section.as_classic, section.ignore_remarks});
    };
    for (Imported& item : at_place(section.place, read)) {
        own.emplace_back(std::move(item.puzzle), item.place);
    }
    if (!section.file.empty()) {
        count_ = static_cast<int>(own.size());
    }
    if (count_ > kMostPuzzles) {
        throw Error(fmt::format("more than the limit of {} puzzles a job", kMostPuzzles),
                    "add a `count`", section.place);
    }
    own_ = std::make_shared<const std::vector<std::pair<Puzzle, Place>>>(std::move(own));
}

Order Source::order(int index) const {
    if (recipe_) {
        const auto make = [recipe = *recipe_, &levels = job_.levels](Seed seed) {
            return deal(recipe, levels, seed, 0);
        };
        return {.recipe = recipe_->key(),
                .make = make,
                .name = recipe_->description(),
                .place = section_.place};
    }
    const std::size_t which = index % own_->size();
    const auto& [puzzle, place] = (*own_)[which];
    if (!section_.file.empty()) {
        const auto make = [own = own_, which](Seed /*seed*/) { return (*own)[which].first; };
        return {.origin = Order::Origin::File,
                .recipe = "file " + puzzle_id(puzzle),
                .make = make,
                .name = section_.file.filename().string(),
                .place = place};
    }
    const auto make = [own = own_, which](Seed seed) {
        Random random(seed);
        return disguised((*own)[which].first, random);
    };
    return {.origin = Order::Origin::Starter,
            .recipe = "starter " + puzzle_id(puzzle),
            .make = make,
            .name = "variations of " + section_.starters.filename().string(),
            .place = place};
}

Puzzle Source::sample(int index) const {
    if (!recipe_) {
        return (*own_)[index % own_->size()].first;
    }
    if (!sample_) {
        sample_ = at_place(section_.place, [&] { return deal(*recipe_, job_.levels, 0, 0); });
    }
    return *sample_;
}

}  // namespace gridpress
