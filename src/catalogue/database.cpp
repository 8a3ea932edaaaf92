#include "catalogue/database.hpp"

#include <sqlite3.h>

#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress {

void Database::Closer::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(std::string name, Access access) : name_(std::move(name)) {
    // Even a reader opens for writing where it can, so that it may roll back a killed build.
    const int flags = SQLITE_OPEN_READWRITE | (access == Access::Write ? SQLITE_OPEN_CREATE : 0);
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(name_.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    if (result != SQLITE_OK) {
        fail();
    }
    constexpr int kLongestWaitMilliseconds = 30 * 60 * 1000;
    sqlite3_busy_timeout(opened, kLongestWaitMilliseconds);
}

void Database::fail() const {
    const std::string cause = sqlite3_errmsg(connection_.get());
    switch (sqlite3_errcode(connection_.get())) {
        case SQLITE_NOTADB:
        case SQLITE_CORRUPT:
        case SQLITE_ERROR:
            throw Error("this catalogue is damaged, or is not one: " + cause,
                        "it was left untouched; restore it from a backup", {name_});
        case SQLITE_BUSY:
            throw Error("another build has held this catalogue for half an hour",
                        "let it finish, or stop it", {name_});
        case SQLITE_CANTOPEN:
            throw Error("the catalogue cannot be opened",
                        "check that its folder exists and may be written to", {name_});
        default:
            throw Error("the catalogue cannot be written: " + cause,
                        "nothing was lost; check the disk's space and permissions", {name_});
    }
}

sqlite3_stmt* Database::statement_for(const std::string& sql) {
    auto& statement = statements_[sql];
    if (!statement) {
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr) !=
            SQLITE_OK) {
            fail();
        }
        statement.reset(prepared);
    }
    return statement.get();
}

std::vector<Strings> Database::run(const std::string& sql, const Strings& values) {
    sqlite3_stmt* prepared = statement_for(sql);
    const Owned<sqlite3_stmt, sqlite3_reset> reset_afterwards(prepared);
    int position = 0;
    for (const std::string& value : values) {
        if (sqlite3_bind_text(prepared, ++position, value.data(), static_cast<int>(value.size()),
                              nullptr) != SQLITE_OK) {
            fail();
        }
    }
    std::vector<Strings> rows;
    for (int step = sqlite3_step(prepared); step != SQLITE_DONE; step = sqlite3_step(prepared)) {
        if (step != SQLITE_ROW) {
            fail();
        }
        Strings& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
            const unsigned char* text = sqlite3_column_text(prepared, column);
            row.emplace_back(text, text + sqlite3_column_bytes(prepared, column));
        }
    }
    return rows;
}

std::int64_t Database::number(const std::string& sql, const Strings& values) {
    const std::vector<Strings> rows = run(sql, values);
    return rows.empty() ? 0 : static_cast<std::int64_t>(parse_whole(rows[0][0]).value_or(0));
}

void Database::move_into_memory() {
    Database copy(":memory:", Access::Write);
    copy.name_ = name_;
    sqlite3_backup* backup =
        sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    if (backup != nullptr) {
        sqlite3_backup_step(backup, -1);
    }
    if (backup == nullptr || sqlite3_backup_finish(backup) != SQLITE_OK) {
        copy.fail();
    }
    statements_.clear();
    connection_ = std::move(copy.connection_);
}

void Database::run_script(const std::string& sql) {
    if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail();
    }
}

}  // namespace gridpress
