#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/strings.hpp"
#include "input/encoding.hpp"

/// Reads the pupils from a text file, CSV or a workbook (docs/class-lists.md).
namespace gridpress {

constexpr int kMostPupils = 2000;

struct LineRange {
    int first = 0;
    /// None for a range that runs to the end of the list.
    std::optional<int> last;
};
/// Takes `7`, `2-31` or `2-`.
LineRange parse_line_range(std::string_view text);

/// What the job says about its list. Whatever is left empty is worked out.
struct ClassListOptions {
    /// Each is a heading, or a number from 1.
    Strings name_columns;
    std::string group_column;
    std::vector<LineRange> pupil_rows;
    std::string tab;
    /// Of a text file that is not Unicode.
    std::string encoding;
    /// Takes the place of `encoding` when the job gives none.
    std::string code_page = kWindows1252;
};

struct ListedPupil {
    std::string name;
    /// From the list's own column of numbers or IDs.
    std::string number;
    std::string group;
    int line = 0;
};

struct LeftOutRow {
    int line = 0;
    std::string text;
    /// Such as "it is the header".
    std::string reason;
};

/// A column that holds neither the pupils' names nor their numbers.
struct ListColumn {
    /// From 1.
    std::size_t number = 0;
    std::string heading;
    /// One for each pupil.
    Strings cells;
};

/// Each row that is not empty is either one of `pupils` or one of `left_out`.
struct ClassList {
    std::vector<ListedPupil> pupils;
    std::vector<LeftOutRow> left_out;
    std::vector<ListColumn> other_columns;
    /// The numbers identify pupils in the school, and do not count them in the class.
    bool numbers_are_ids = false;
    /// For the user: how many pupils were read, from which columns, and each row left out.
    Strings report;
};

/// Where two readings are possible, throws an error that names the key that settles it.
ClassList read_class_list(const std::filesystem::path& path, const ClassListOptions& options);
ClassList parse_class_list(const std::string& file, const std::string& bytes,
                           const ClassListOptions& options);

}  // namespace gridpress
