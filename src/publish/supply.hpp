#pragma once

#include <functional>
#include <map>
#include <set>

#include "catalogue/catalogue.hpp"
#include "config/job.hpp"
#include "publish/reporter.hpp"

namespace gridpress {

/// One place in a publication that needs a puzzle.
struct Order {
    enum class Origin {
        /// Its family must be new.
        Dealt,
        /// A variation of a puzzle that was dealt for this publication.
        Varied,
        /// From the user's starters or file. It may have run before, which draws a warning.
        Starter,
        File,
    };

    Origin origin = Origin::Dealt;
    std::string slot;
    /// All that decides the puzzle. While it stays the same, the catalogue's puzzle is kept.
    std::string recipe;
    /// Makes the puzzle from a seed. Called again with other seeds if the result repeats another.
    std::function<Puzzle(Seed)> make;
    std::optional<Date> date;
    /// What the build's report calls it; neighbours with one name are reported together.
    std::string name;
    /// Orders of one group get different solutions too, as far as the grid has enough.
    std::string group;
    Place place;
};

struct SupplyOptions {
    int jobs = 1;
    /// Lets a changed recipe replace the puzzle of a date that is past.
    bool redeal_past = false;
    Date today;
};

/// Fills orders from the catalogue where it can, and with new puzzles that repeat none where not.
class Supply {
public:
    Supply(const Job& job, Catalogue& catalogue, SupplyOptions options, Reporter& reporter);

    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] int jobs() const { return options_.jobs; }
    Reporter& reporter() { return reporter_; }

    std::vector<Puzzle> fill(const std::vector<Order>& orders);
    /// Enters a filled order in the catalogue, under the number that the reader sees.
    void record(const Order& order, const Puzzle& puzzle, const std::string& label);
    /// Says what was kept and what was dealt anew.
    void report();

private:
    [[nodiscard]] std::string recipe_of(const Order& order) const;
    [[nodiscard]] Seed seed_for(const Order& order, int attempt) const;
    std::optional<Puzzle> kept(const Order& order);
    bool accept(const Order& order, const Puzzle& puzzle, int attempt);
    void take(const Order& order, const Puzzle& puzzle);
    void warn_of_repeat(const Order& order, const Puzzle& puzzle);
    void deal_missing(const std::vector<Order>& orders, std::vector<std::size_t> missing,
                      std::vector<Puzzle>& puzzles);

    const Job& job_;
    Catalogue& catalogue_;
    SupplyOptions options_;
    Reporter& reporter_;
    Seed seed_ = 0;
    bool is_rebuild_ = false;
    std::map<std::string, Place> ids_;
    std::map<std::string, Place> families_;
    std::set<std::string> solutions_;
    std::set<std::string> warned_families_;
    /// Slots whose past puzzle stays although their recipe has changed.
    std::set<std::string> frozen_;
    std::size_t kept_count_ = 0;
    Strings dealt_names_;
};

/// Where a section's puzzles come from. A file is read, proved and graded once, here.
class Source {
public:
    Source(const Section& section, const Job& job, Supply& supply);

    [[nodiscard]] int count() const { return count_; }
    /// The order for the section's puzzle number `index`, to which the caller adds the slot.
    [[nodiscard]] Order order(int index) const;
    /// A puzzle of the sort that it gives, for trying a layout before the rest are dealt.
    [[nodiscard]] Puzzle sample(int index) const;
    /// For dealt puzzles only.
    [[nodiscard]] const std::optional<Recipe>& recipe() const { return recipe_; }

private:
    const Section& section_;
    const Job& job_;
    std::optional<Recipe> recipe_;
    std::shared_ptr<const std::vector<std::pair<Puzzle, Place>>> own_;
    mutable std::optional<Puzzle> sample_;
    int count_ = 0;
};

}  // namespace gridpress
