#pragma once

#include <filesystem>
#include <optional>

#include "catalogue/database.hpp"
#include "core/interrupt.hpp"
#include "model/publication.hpp"

namespace gridpress {

/// A publication without its entries, and what they amount to.
struct PublicationSummary {
    Publication head;
    std::int64_t puzzles = 0;
    std::string first_date;
    std::string last_date;
    bool is_locked = false;
};

/// What was published. It is open for one transaction: nothing is kept until `commit`, and while
/// it is open for writing, other writers wait.
class Catalogue {
public:
    /// An empty path keeps the record in memory only.
    Catalogue(const std::filesystem::path& path, Database::Access access);

    struct InMemoryCopy {};
    /// What is saved in the copy never reaches the file, and no build has to wait for it. A missing
    /// file gives an empty catalogue.
    Catalogue(const std::filesystem::path& path, InMemoryCopy /*tag*/);

    /// Reads every page of the file; throws if any is damaged.
    void check_whole();

    /// Each publication by name, without its entries. Those that were forgotten are among them.
    [[nodiscard]] std::vector<Publication> heads();
    /// The same with their totals, which takes a look at every puzzle.
    [[nodiscard]] std::vector<PublicationSummary> publications();
    /// Whether a publication has any puzzle that is not forgotten.
    [[nodiscard]] bool has_puzzles(const std::string& name);
    [[nodiscard]] std::optional<Publication> load(const std::string& name);
    /// Raises the publication's revision if it differs from what the catalogue holds.
    void save(Publication& publication);
    /// The first few entries of a family that are not forgotten; with an `id`, of that puzzle.
    [[nodiscard]] std::vector<Entry> relatives(const std::string& family,
                                               const std::string& id = {});

    /// Leaves a token by which a later command can tell whether this transaction was committed.
    void note_build(const std::string& token);
    void commit();

private:
    std::vector<Strings> select(const Table& table, const std::string& condition,
                                const Strings& values);

    /// These come first, so that the database is closed before they stop watching.
    std::optional<RemovedOnInterrupt> new_file_;
    std::optional<RemovedOnInterrupt> journal_;
    Database database_;
};

/// Whether a catalogue holds the token of `Catalogue::note_build`.
bool has_build(const std::filesystem::path& catalogue, const std::string& token);
/// Whether a file is a catalogue, of any version.
bool is_catalogue(const std::filesystem::path& file);

}  // namespace gridpress
