#include "catalogue/schema.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

/// "GRID", in SQLite's header field for telling whose file this is.
constexpr std::int64_t kApplicationId = 0x47524944;

}  // namespace

const Strings& schema_steps() {
    static const Strings steps{R"(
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
    )"};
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
