#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/core.h>

#include "core/owned.hpp"
#include "input/class_list.hpp"
#include "input/class_list/pupil_doubts.hpp"
#include "input/class_list/row_judge.hpp"
#include "input/class_list/source.hpp"
#include "input/class_list/top.hpp"
#include "input/class_list/typed_names.hpp"
#include "input/class_list/words.hpp"
#include "input/letters.hpp"

namespace gridpress {
namespace {

/// A spreadsheet writes `?` for each letter that the chosen encoding lacks.
bool has_lost_letters(const std::string& name) {
    const std::size_t mark = name.find('?');
    const bool is_inside_word = mark != std::string::npos && mark + 1 < name.size() &&
                                name[mark + 1] != ' ' && name[mark + 1] != ')';
    return is_inside_word || name.find("\uFFFD") != std::string::npos;
}

/// A merged cell belongs to every row that it reaches down into.
const std::string& shown_in(const TableRow& row, std::size_t column) {
    const auto merged = row.merged.find(column);
    return merged != row.merged.end() ? merged->second : row.cell(column);
}

class ListReader {
public:
    ListReader(const std::string& file, const std::string& bytes, const ClassListOptions& options)
        : file_(file), options_(options), source_(open_list(file, bytes, options)) {}

    ClassList read() {
        if (source_.table.separator == ',') {
            rejoin_suffixes(source_.table.rows);
        }
        if (options_.name_columns.empty() && options_.group_column.empty()) {
            set_markers_apart(source_.table.rows);
        }
        std::vector<TableRow> rows;
        for (TableRow& row : source_.table.rows) {
            if (row.is_hidden && !is_vouched_for(row)) {
                leave_out(row, "it is hidden");
            } else {
                rows.push_back(std::move(row));
            }
        }
        const ListTop top = rows.empty() ? ListTop() : find_top(rows, options_, file_);
        header_ = top.header;
        std::vector<TableRow> body;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string_view reason =
                i < top.size ? reason_at_top(rows[i]) : reason_below_top(rows[i]);
            if (i < top.size && &rows[i] != header_) {
                titles_.push_back(rows[i].first_filled());
            }
            if (reason.empty()) {
                body.push_back(rows[i]);
            } else {
                leave_out(rows[i], reason);
            }
        }
        if (!body.empty()) {
            columns_ = find_columns(header_, body, options_, file_);
            find_other_columns(body);
            read_pupils(body);
        }
        if (list_.pupils.empty()) {
            throw Error("this class list has no names", "write one name a line", {file_, 1});
        }
        list_.numbers_are_ids = columns_.number_is_id;
        std::ranges::sort(list_.left_out, {}, &LeftOutRow::line);
        write_report();
        return std::move(list_);
    }

private:
    /// Whether `pupil_rows` explicitly says that this row is a pupil. An open range such as `2-`
    /// says so only of line 2.
    [[nodiscard]] bool is_vouched_for(const TableRow& row) const {
        return std::ranges::any_of(options_.pupil_rows, [&](const LineRange& range) {
            return row.line >= range.first && row.line <= range.last.value_or(range.first);
        });
    }

    [[nodiscard]] std::string_view reason_at_top(const TableRow& row) const {
        if (&row == header_) {
            return "it is the header";
        }
        return options_.pupil_rows.empty() ? "it is a title" : "it is not in `pupil_rows`";
    }

    [[nodiscard]] std::string_view reason_below_top(const TableRow& row) const {
        const auto holds = [&](const LineRange& range) {
            return row.line >= range.first && row.line <= range.last.value_or(row.line);
        };
        if (!options_.pupil_rows.empty() && std::ranges::none_of(options_.pupil_rows, holds)) {
            return "it is not in `pupil_rows`";
        }
        return is_vouched_for(row) ? std::string_view() : plain_reason_to_leave_out(row, header_);
    }

    void leave_out(const TableRow& row, std::string_view reason) {
        list_.left_out.push_back({row.line, row.excerpt(), std::string(reason)});
    }

    void read_pupils(Rows body) {
        const RowJudge judge(body, columns_, titles_, file_);
        const PupilDoubts doubts(body, header_, columns_, judge, file_);
        for (std::size_t i = 0; i < body.size(); ++i) {
            const TableRow& row = body[i];
            if (!is_vouched_for(row)) {
                if (const auto reason = judge.reason_to_leave_out(i); !reason.empty()) {
                    leave_out(row, reason);
                    continue;
                }
                doubts.expect_one_pupil(i);
            }
            ListedPupil pupil{.name = judge.name_in(row), .line = row.line};
            check_name(pupil.name, {file_, row.line});
            if (columns_.number) {
                pupil.number = plain_number(row.cell(*columns_.number));
            }
            if (columns_.group) {
                pupil.group = shown_in(row, *columns_.group);
            }
            list_.pupils.push_back(std::move(pupil));
            for (ListColumn& column : list_.other_columns) {
                column.cells.push_back(shown_in(row, column.number - 1));
            }
        }
    }

    void find_other_columns(Rows body) {
        std::size_t width = 0;
        for (const TableRow& row : body) {
            width = std::max(width, row.cells.size());
        }
        for (std::size_t column = 0; column < width; ++column) {
            if (column != columns_.number && std::ranges::count(columns_.names, column) == 0) {
                list_.other_columns.push_back({column + 1, heading_of(column)});
            }
        }
    }

    [[nodiscard]] std::string heading_of(std::size_t column) const {
        return header_ != nullptr ? header_->cell(column) : "";
    }

    void check_name(const std::string& name, const SourceLocation& place) const {
        if (list_.pupils.size() == kMostPupils) {
            throw Error(fmt::format("more than the limit of {} pupils", kMostPupils),
                        "split the list", place);
        }
        if (name.empty()) {
            throw Error("this row has no name", "fill it in, or remove the row", place);
        }
        for (const char* fault : {"#N/A", "#REF!", "#NAME?", "#VALUE!"}) {
            if (name.find(fault) != std::string::npos) {
                throw Error("this cell holds a formula whose result is not a name",
                            "open the list in a spreadsheet, correct the cell and save it", place);
            }
        }
        if (!source_.encoding.empty() && options_.encoding.empty() && is_garbled(name)) {
            throw Error(
                fmt::format("the list is not Unicode, and as {} this name reads `{}`",
                            source_.encoding, excerpt(name)),
                "save it as CSV UTF-8, or set `encoding` (--encoding), such as windows-1250",
                place);
        }
        if (has_lost_letters(name)) {
            throw Error("the name `" + excerpt(name) + "` lost letters when the list was saved",
                        "save the original again as .xlsx or CSV UTF-8", place);
        }
    }

    [[nodiscard]] std::string column_text(std::size_t column) const {
        const std::string heading = heading_of(column);
        return fmt::format("column {}{}", column + 1,
                           heading.empty() ? "" : " (" + excerpt(heading) + ")");
    }

    /// Without a header, nothing shows which half of a name comes first, or that the first row is a
    /// pupil's and not a title that looks like a name.
    void report_assumptions() {
        const ListedPupil& first = list_.pupils.front();
        const std::string start =
            fmt::format("{}:{}: the list has no header, so ", file_, first.line);
        const std::vector<std::size_t>& names = columns_.names;
        if (names.size() == 2 && options_.name_columns.empty()) {
            list_.report.push_back(
                start + fmt::format("names are printed in the order of their columns, as in `{0}`; "
                                    "to turn them round, set `name_column: [{2}, {1}]` "
                                    "(--name-column {2},{1})",
                                    excerpt(first.name), names[0] + 1, names[1] + 1));
        }
        if (options_.pupil_rows.empty() && first.number.empty() && list_.pupils.size() > 1) {
            list_.report.push_back(
                start + fmt::format("`{0}` is taken for the first pupil; if it is a heading, set "
                                    "`pupil_rows: {1}-` (--pupil-rows {1}-)",
                                    excerpt(first.name), list_.pupils[1].line));
        }
    }

    void write_report() {
        Strings names;
        for (const std::size_t column : columns_.names) {
            names.push_back(column_text(column));
        }
        std::string text =
            fmt::format("{}: read {} from {}", file_, counted(std::ssize(list_.pupils), "pupil"),
                        joined(names, " and "));
        if (!source_.table.tab.empty()) {
            text += " of the tab `" + excerpt(source_.table.tab) + "`";
        }
        if (columns_.number) {
            text += ", numbers from " + column_text(*columns_.number);
        }
        if (columns_.group) {
            text += ", groups from " + column_text(*columns_.group);
        }
        if (!source_.encoding.empty()) {
            text += "; it is not Unicode, so it was read as " + source_.encoding;
        }
        list_.report.push_back(text);
        if (header_ == nullptr) {
            report_assumptions();
        }
        for (const std::string& tab : source_.other_tabs) {
            list_.report.push_back(fmt::format("{}: left out the tab `{}`", file_, tab));
        }
        for (const LeftOutRow& row : list_.left_out) {
            list_.report.push_back(
                fmt::format("{}:{}: left out `{}`: {}", file_, row.line, row.text, row.reason));
        }
    }

    const std::string& file_;
    const ClassListOptions& options_;
    ListSource source_;
    const TableRow* header_ = nullptr;
    Strings titles_;
    ListColumns columns_;
    ClassList list_;
};

}  // namespace

LineRange parse_line_range(std::string_view text) {
    constexpr std::uint64_t kLastLine = 1U << 20U;
    const Strings ends = split(replaced(trimmed(text), "–", "-"), '-');
    const bool is_open = ends.size() == 2 && ends.back().empty();
    const std::uint64_t first = parse_whole(ends.front()).value_or(0);
    const std::uint64_t last = is_open ? kLastLine : parse_whole(ends.back()).value_or(0);
    if (ends.size() > 2 || first < 1 || last < first || last > kLastLine) {
        throw Error("`" + excerpt(text) + "` is not a range of lines",
                    "write a line such as 7, a range such as 2-31, or 2- for all from line 2");
    }
    return {static_cast<int>(first),
            is_open ? std::nullopt : std::optional(static_cast<int>(last))};
}

ClassList parse_class_list(const std::string& file, const std::string& bytes,
                           const ClassListOptions& options) {
    return ListReader(file, bytes, options).read();
}

ClassList read_class_list(const std::filesystem::path& path, const ClassListOptions& options) {
    constexpr std::size_t kMostFileBytes = 16U << 20U;
    const Owned<std::FILE, std::fclose> file(std::fopen(path.c_str(), "rb"));
    std::string bytes(file ? kMostFileBytes + 1 : 0, '\0');
    if (file) {
        bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw Error("this file cannot be read: " + std::generic_category().message(errno),
                    "check the name and the folder", {path.string()});
    }
    if (bytes.size() > kMostFileBytes) {
        throw Error(fmt::format("the file is larger than the limit of {} MB for a class list",
                                kMostFileBytes >> 20U),
                    "check that it is the right file, or split it", {path.string()});
    }
    return parse_class_list(path.string(), bytes, options);
}

}  // namespace gridpress
