#include "catalogue/schema.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

/// This spells "GRID". It goes in SQLite's application id, and marks the file as a catalogue.
constexpr std::int64_t kApplicationId = 0x47524944;

constexpr const char* kVersion1 = R"(
        CREATE TABLE publications (
            name TEXT PRIMARY KEY,
            seed TEXT NOT NULL
        );
        CREATE TABLE puzzles (
            publication TEXT NOT NULL,
            slot TEXT NOT NULL,
            recipe TEXT NOT NULL,
            current INTEGER NOT NULL,
            date TEXT NOT NULL,
            label TEXT NOT NULL,
            id TEXT NOT NULL,
            family TEXT NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (publication, slot, recipe)
        );
        CREATE INDEX puzzles_by_family ON puzzles (family, id);
    )";

/// Version 2 records what was printed where. A build matches version 1 recipes to its job.
constexpr const char* kVersion2 = R"(
        ALTER TABLE publications ADD product TEXT NOT NULL DEFAULT '';
        ALTER TABLE publications ADD title TEXT NOT NULL DEFAULT '';
        ALTER TABLE publications ADD revision INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE publications ADD numbering TEXT NOT NULL DEFAULT '';
        ALTER TABLE publications ADD settled TEXT NOT NULL DEFAULT '';
        ALTER TABLE publications ADD job_file TEXT NOT NULL DEFAULT '';
        ALTER TABLE publications ADD folders TEXT NOT NULL DEFAULT '';
        ALTER TABLE publications ADD key TEXT NOT NULL DEFAULT '';
        INSERT OR IGNORE INTO publications (name, seed) SELECT DISTINCT publication, '' FROM puzzles;

        ALTER TABLE puzzles RENAME TO version_1;
        CREATE INDEX version_1_by_id ON version_1 (id);
        CREATE TABLE puzzles (
            publication TEXT NOT NULL,
            slot TEXT NOT NULL,
            request TEXT NOT NULL,
            recipe TEXT NOT NULL,
            date TEXT NOT NULL,
            label TEXT NOT NULL,
            pupil TEXT NOT NULL DEFAULT '',
            id TEXT NOT NULL,
            family TEXT NOT NULL,
            record TEXT NOT NULL,
            current INTEGER NOT NULL,
            has_panel INTEGER NOT NULL DEFAULT 1,
            locked INTEGER NOT NULL DEFAULT 0,
            standing TEXT NOT NULL DEFAULT '',
            section INTEGER NOT NULL DEFAULT 0,
            sort_effort TEXT NOT NULL DEFAULT '',
            in_supplement INTEGER NOT NULL DEFAULT 0,
            symbols TEXT NOT NULL DEFAULT '',
            drawn_symbols INTEGER NOT NULL DEFAULT 0,
            pencil_marks INTEGER NOT NULL DEFAULT 0,
            byline TEXT NOT NULL DEFAULT '',
            answers TEXT NOT NULL DEFAULT ''
        );
        -- A classmate's recipe named the first pupil's puzzle; it takes that puzzle's recipe.
        INSERT INTO puzzles (publication, slot, request, recipe, date, label, id, family, record,
                             current)
            SELECT publication, slot, '',
                   CASE WHEN recipe LIKE 'like %' THEN coalesce(
                       (SELECT model.recipe FROM version_1 AS model INDEXED BY version_1_by_id
                        WHERE model.id = substr(own.recipe, 6, instr(own.recipe, ' seed ') - 6)
                          AND model.publication = own.publication
                          AND model.recipe NOT LIKE 'like %'
                        ORDER BY model.current DESC), recipe)
                   ELSE recipe END,
                   date, label, id, family, record, current
            FROM version_1 AS own ORDER BY rowid;
        UPDATE puzzles SET request = recipe
            WHERE recipe = 'import' OR recipe LIKE 'file %' OR recipe LIKE 'starter %';
        DROP TABLE version_1;
        CREATE INDEX puzzles_by_family ON puzzles (family, id);
        CREATE INDEX puzzles_by_publication ON puzzles (publication);

        CREATE TABLE sheets (
            publication TEXT NOT NULL,
            pupil TEXT NOT NULL,
            list_number TEXT NOT NULL,
            sheet INTEGER NOT NULL,
            seed TEXT NOT NULL
        );
        CREATE TABLE editions (
            publication TEXT NOT NULL,
            edition TEXT NOT NULL,
            stated TEXT NOT NULL,
            number_offset INTEGER NOT NULL
        );
        CREATE TABLE builds (token TEXT PRIMARY KEY);
    )";

/// Version 3 records the names of a daily's puzzles, and the terms of its prizes.
constexpr const char* kVersion3 = R"(
        ALTER TABLE puzzles ADD title TEXT NOT NULL DEFAULT '';
        ALTER TABLE puzzles ADD prize_cells TEXT NOT NULL DEFAULT '';
        ALTER TABLE puzzles ADD solution_days INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE puzzles ADD closing_days INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE puzzles ADD prize_entry TEXT NOT NULL DEFAULT '';
    )";

/// Version 4 records the puzzles from which a book's lessons take their diagrams.
constexpr const char* kVersion4 = R"(
        CREATE TABLE lessons (
            publication TEXT NOT NULL,
            lesson TEXT NOT NULL,
            record TEXT NOT NULL
        );
    )";

}  // namespace

const Strings& schema_steps() {
    static const Strings steps{kVersion1, kVersion2, kVersion3, kVersion4};
    return steps;
}

void migrate(Database& database, const Strings& steps) {
    const auto version = static_cast<std::size_t>(database.number("PRAGMA user_version"));
    const bool is_new = version == 0 && database.number("SELECT count(*) FROM sqlite_master") == 0;
    if (!is_new && database.number("PRAGMA application_id") != kApplicationId) {
        throw Error("this database is not a gridpress catalogue",
                    "it was left untouched; name another file", {database.name()});
    }
    if (version > steps.size()) {
        throw Error(
            fmt::format(
                "this catalogue is version {}, from a newer gridpress; this one reads up to {}",
                version, steps.size()),
            "it was left untouched; use the newer release", {database.name()});
    }
    for (std::size_t step = version; step < steps.size(); ++step) {
        database.run_script(steps[step]);
        database.run_script(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}",
                                        step + 1, kApplicationId));
    }
}

}  // namespace gridpress
