#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "catalogue/database.hpp"
#include "core/random.hpp"

namespace gridpress {

/// One puzzle in one place of one publication.
struct Entry {
    std::string publication;
    /// The place that it fills, in terms that survive edits to the job.
    std::string slot;
    /// What it was dealt from, seed included.
    std::string recipe;
    /// False once the job has stopped asking for it. It stays, as it may have been printed.
    bool current = true;
    std::string date;
    std::string label;
    std::string id;
    std::string family;
    std::string record;

    /// "`herald` on 2027-01-04", for messages.
    [[nodiscard]] std::string where() const;
};

/// What was published. It is open for one transaction: nothing is kept until `commit`, and while
/// it is open for writing, other writers wait.
class Catalogue {
public:
    /// An empty path keeps the record in memory only.
    Catalogue(const std::filesystem::path& path, Database::Access access);

    /// Reads every page of the file; throws if any is damaged.
    void check_whole();

    [[nodiscard]] std::optional<Seed> seed_of(const std::string& publication);
    void set_seed(const std::string& publication, Seed seed);

    /// What fills a slot now, or once did, from this recipe.
    [[nodiscard]] std::optional<Entry> find(const std::string& publication, const std::string& slot,
                                            const std::string& recipe);
    [[nodiscard]] std::optional<Entry> current(const std::string& publication,
                                               const std::string& slot);
    /// The first few entries of a family; with an `id`, of that exact puzzle.
    [[nodiscard]] std::vector<Entry> relatives(const std::string& family,
                                               const std::string& id = {});
    /// Every entry of one publication, or of all if it is empty, oldest first.
    void each(const std::string& publication, const std::function<void(const Entry&)>& visit);
    /// Name, puzzles, first date and last date.
    [[nodiscard]] std::vector<Strings> publications();

    /// Makes this the slot's current entry.
    void store(const Entry& entry);
    /// Marks all of a publication's entries as no longer current.
    void retire(const std::string& publication);
    /// Removes a publication's entries, or those of one date or label. Returns how many.
    std::int64_t forget(const std::string& publication, const std::string& date_or_label);

    void commit();

private:
    std::vector<Entry> select(const std::string& condition, const Strings& values);

    Database database_;
};

}  // namespace gridpress
