#include "catalogue/catalogue.hpp"

#include <fstream>

#include <fmt/core.h>

#include "catalogue/schema.hpp"
#include "core/confinement.hpp"
#include "core/error.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

std::string file_name(const fs::path& path, Database::Access access) {
    if (path.empty()) {
        return ":memory:";
    }
    writable(path);
    if (access == Database::Access::Read && !fs::exists(path)) {
        throw Error("there is no catalogue here",
                    "name it with --catalogue; a build makes one beside its job file",
                    {path.string()});
    }
    // SQLite treats some bare names, such as `:memory:`, as special, and not as files.
    return path.has_parent_path() ? path.string() : "./" + path.string();
}

/// Where a publication's files lie is no part of what it printed.
bool prints_the_same(Publication one, const Publication& other) {
    one.job_file = other.job_file;
    one.folders = other.folders;
    return one == other;
}

}  // namespace

Catalogue::Catalogue(const fs::path& path, Database::Access access)
    : database_(file_name(path, access), access) {
    // The file is then untouched until the commit, so that its journal may go on Ctrl+C.
    database_.run("PRAGMA cache_spill = OFF");
    database_.run(access == Database::Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    if (access == Database::Access::Write && !path.empty()) {
        journal_.emplace(fs::weakly_canonical(path).string() + "-journal");
        new_file_.emplace(path, RemovedOnInterrupt::When::Empty);
    }
    migrate(database_, schema_steps());
}

Catalogue::Catalogue(const fs::path& path, InMemoryCopy /*tag*/)
    : database_(file_name(fs::exists(path) ? path : "", Database::Access::Read),
                Database::Access::Read) {
    database_.move_into_memory();
    database_.run("BEGIN");
    migrate(database_, schema_steps());
}

void Catalogue::check_whole() {
    const std::string result = database_.run("PRAGMA quick_check(1)").at(0).at(0);
    if (result != "ok") {
        throw Error("this catalogue is damaged", "it was left untouched; restore it from a backup",
                    {database_.name()});
    }
}

std::vector<Strings> Catalogue::select(const Table& table, const std::string& condition,
                                       const Strings& values) {
    return database_.run(fmt::format("SELECT {} FROM {} WHERE {}", joined(table.columns, ", "),
                                     table.name, condition),
                         values);
}

std::vector<Publication> Catalogue::heads() {
    std::vector<Table> tables = tables_of({});
    std::vector<Publication> found;
    for (const Strings& head : select(tables.front(), "1 ORDER BY name", {})) {
        tables.front().rows = {head};
        found.push_back(publication_from(tables));
    }
    return found;
}

std::vector<PublicationSummary> Catalogue::publications() {
    std::vector<PublicationSummary> summaries;
    for (const Publication& head : heads()) {
        const std::vector<Strings> totals = database_.run(
            "SELECT count(*), min(date), max(date), max(locked) FROM puzzles "
            "WHERE publication = ? AND standing <> 'forgotten'",
            {head.name});
        const Strings& row = totals.at(0);
        summaries.push_back({head, std::stoll(row[0]), row[1], row[2], row[3] == "1"});
    }
    return summaries;
}

bool Catalogue::has_puzzles(const std::string& name) {
    return database_.number(
               "SELECT EXISTS (SELECT 1 FROM puzzles "
               "WHERE publication = ? AND standing <> 'forgotten')",
               {name}) > 0;
}

std::optional<Publication> Catalogue::load(const std::string& name) {
    std::vector<Table> tables = tables_of({});
    for (Table& table : tables) {
        table.rows = select(table, table.columns.front() + " = ? ORDER BY rowid", {name});
    }
    if (tables.front().rows.empty()) {
        return std::nullopt;
    }
    return publication_from(tables);
}

void Catalogue::save(Publication& publication) {
    std::optional<Publication> stored = load(publication.name);
    const bool is_changed = !stored || !prints_the_same(*stored, publication);
    if (is_changed && publication.revision <= (stored ? stored->revision : 0)) {
        publication.revision = (stored ? stored->revision : 0) + 1;
    }
    std::vector<Table> tables = tables_of(publication);
    tables.resize(is_changed ? tables.size() : 1);
    for (const Table& table : tables) {
        database_.run(fmt::format("DELETE FROM {} WHERE {} = ?", table.name, table.columns.front()),
                      {publication.name});
        const std::string insert =
            fmt::format("INSERT INTO {} ({}) VALUES ({})", table.name, joined(table.columns, ", "),
                        joined(Strings(table.columns.size(), "?"), ", "));
        for (const Strings& row : table.rows) {
            database_.run(insert, row);
        }
    }
}

std::vector<Entry> Catalogue::relatives(const std::string& family, const std::string& id) {
    std::vector<Entry> entries;
    const Table puzzles{"puzzles", entry_columns(), {}};
    const std::string condition = id.empty() ? "family = ?" : "family = ? AND id = ?";
    for (const Strings& row : select(puzzles, condition + " AND standing <> 'forgotten' LIMIT 100",
                                     id.empty() ? Strings{family} : Strings{family, id})) {
        entries.push_back(entry_from(row));
    }
    return entries;
}

void Catalogue::note_build(const std::string& token) {
    database_.run("INSERT INTO builds VALUES (?)", {token});
}

void Catalogue::commit() {
    const Uninterrupted together;
    database_.run("COMMIT");
    journal_.reset();
    new_file_.reset();
}

bool has_build(const fs::path& catalogue, const std::string& token) {
    if (!fs::exists(catalogue)) {
        return false;
    }
    Database database(file_name(catalogue, Database::Access::Read), Database::Access::Read);
    return database.number("SELECT count(*) FROM sqlite_master WHERE name = 'builds'") > 0 &&
           database.number("SELECT count(*) FROM builds WHERE token = ?", {token}) > 0;
}

bool is_catalogue(const fs::path& file) {
    // SQLite's header starts with its name, and has the application's id at byte 68.
    constexpr std::size_t kIdPosition = 68;
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || !may_write(file)) {
        return false;
    }
    std::string header(kIdPosition + 4, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
    return header.starts_with("SQLite format 3") && header.ends_with("GRID");
}

}  // namespace gridpress
