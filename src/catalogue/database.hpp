#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/strings.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace gridpress {

/// An SQLite connection. Values are always bound, never pasted into SQL.
class Database {
public:
    enum class Access { Read, Write };

    /// `name` is a file, or ":memory:". With `Write`, a missing file is made.
    Database(std::string name, Access access);

    /// Runs one statement and returns its rows, every value as text.
    std::vector<Strings> run(const std::string& sql, const Strings& values = {});
    /// The first value of the first row, as a number.
    std::int64_t number(const std::string& sql, const Strings& values = {});
    /// Runs several statements that take no values.
    void run_script(const std::string& sql);

    /// Goes on with a copy of the database, and closes the file.
    void move_into_memory();

    [[nodiscard]] const std::string& name() const { return name_; }

private:
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };
    [[noreturn]] void fail() const;
    sqlite3_stmt* statement_for(const std::string& sql);

    std::string name_;
    std::unique_ptr<sqlite3, Closer> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

}  // namespace gridpress
