#include "catalogue/catalogue.hpp"

#include "catalogue/schema.hpp"
#include "core/error.hpp"

namespace gridpress {
namespace {

const char* const kColumns = "publication, slot, recipe, current, date, label, id, family, record";

Entry entry_from(const Strings& row) {
    return {row[0], row[1], row[2], row[3] == "1", row[4], row[5], row[6], row[7], row[8]};
}

std::optional<Entry> first_of(const std::vector<Entry>& entries) {
    return entries.empty() ? std::nullopt : std::optional(entries.front());
}

std::string file_name(const std::filesystem::path& path, Database::Access access) {
    if (path.empty()) {
        return ":memory:";
    }
    if (access == Database::Access::Read && !std::filesystem::exists(path)) {
        throw Error("there is no catalogue here",
                    "name it with --catalogue; a build makes one beside its job file",
                    {path.string()});
    }
    // SQLite gives a meaning of its own to some bare names.
    return path.has_parent_path() ? path.string() : "./" + path.string();
}

}  // namespace

std::string Entry::where() const {
    return "`" + publication + "` " + (date.empty() ? "as " + label : "on " + date);
}

Catalogue::Catalogue(const std::filesystem::path& path, Database::Access access)
    : database_(file_name(path, access), access) {
    database_.run(access == Database::Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    migrate(database_, schema_steps());
}

void Catalogue::check_whole() {
    const std::string result = database_.run("PRAGMA quick_check(1)").at(0).at(0);
    if (result != "ok") {
        throw Error("this catalogue is damaged", "it was left untouched; restore it from a backup",
                    {database_.name()});
    }
}

std::optional<Seed> Catalogue::seed_of(const std::string& publication) {
    const auto rows = database_.run("SELECT seed FROM publications WHERE name = ?", {publication});
    return rows.empty() ? std::nullopt : parse_whole(rows[0][0]);
}

void Catalogue::set_seed(const std::string& publication, Seed seed) {
    database_.run("INSERT OR REPLACE INTO publications VALUES (?, ?)",
                  {publication, std::to_string(seed)});
}

std::vector<Entry> Catalogue::select(const std::string& condition, const Strings& values) {
    std::vector<Entry> entries;
    for (const Strings& row : database_.run(
             std::string("SELECT ") + kColumns + " FROM puzzles WHERE " + condition, values)) {
        entries.push_back(entry_from(row));
    }
    return entries;
}

std::optional<Entry> Catalogue::find(const std::string& publication, const std::string& slot,
                                     const std::string& recipe) {
    return first_of(
        select("publication = ? AND slot = ? AND recipe = ?", {publication, slot, recipe}));
}

std::optional<Entry> Catalogue::current(const std::string& publication, const std::string& slot) {
    return first_of(select("publication = ? AND slot = ? AND current = 1", {publication, slot}));
}

std::vector<Entry> Catalogue::relatives(const std::string& family, const std::string& id) {
    if (id.empty()) {
        return select("family = ? LIMIT 100", {family});
    }
    return select("family = ? AND id = ? LIMIT 100", {family, id});
}

void Catalogue::each(const std::string& publication,
                     const std::function<void(const Entry&)>& visit) {
    const std::string sql = std::string("SELECT ") + kColumns +
                            ", rowid FROM puzzles WHERE rowid > CAST(?1 AS INTEGER) AND (?2 = '' "
                            "OR publication = ?2) ORDER BY rowid LIMIT 1000";
    for (auto rows = database_.run(sql, {"0", publication}); !rows.empty();
         rows = database_.run(sql, {rows.back().back(), publication})) {
        for (const Strings& row : rows) {
            visit(entry_from(row));
        }
    }
}

std::vector<Strings> Catalogue::publications() {
    return database_.run(
        "SELECT publication, count(*), min(date), max(date) FROM puzzles GROUP BY publication "
        "ORDER BY publication");
}

void Catalogue::store(const Entry& entry) {
    database_.run(
        "UPDATE puzzles SET current = 0 WHERE publication = ? AND slot = ? AND recipe <> ?",
        {entry.publication, entry.slot, entry.recipe});
    database_.run(std::string("INSERT INTO puzzles (") + kColumns +
                      ") VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (publication, slot, "
                      "recipe) DO UPDATE SET current = 1, label = excluded.label",
                  {entry.publication, entry.slot, entry.recipe, entry.date, entry.label, entry.id,
                   entry.family, entry.record});
}

void Catalogue::retire(const std::string& publication) {
    database_.run("UPDATE puzzles SET current = 0 WHERE publication = ?", {publication});
}

std::int64_t Catalogue::forget(const std::string& publication, const std::string& date_or_label) {
    database_.run(
        "DELETE FROM puzzles WHERE publication = ?1 AND (?2 = '' OR date = ?2 OR label = ?2)",
        {publication, date_or_label});
    const std::int64_t count = database_.number("SELECT changes()");
    if (date_or_label.empty()) {
        database_.run("DELETE FROM publications WHERE name = ?", {publication});
    }
    return count;
}

void Catalogue::commit() {
    database_.run("COMMIT");
}

}  // namespace gridpress
