#include "input/class_list.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "input/csv.hpp"

namespace gridpress {
namespace {

struct Row {
    Strings fields;
    int line = 0;

    [[nodiscard]] std::string field(std::size_t column) const {
        return column < fields.size() ? fields[column] : "";
    }
    [[nodiscard]] std::size_t filled() const {
        return fields.size() - std::count(fields.begin(), fields.end(), "");
    }
};

using Columns = std::vector<std::size_t>;

// Headers in the six languages, without their spaces, between bars.
constexpr std::string_view kFirstName =
    "|firstname|first|givenname|forename|preferredname|prénom|prenom|vorname|imię|imie|imiona|";
constexpr std::string_view kLastName =
    "|lastname|last|surname|familyname|nomdefamille|nachname|familienname|cognome|apellido|"
    "apellidos|nazwisko|";
constexpr std::string_view kAnyName =
    "|name|names|fullname|pupil|pupils|pupilname|student|students|studentname|child|children|"
    "childname|learner|nom|élève|Élève|élèves|nome|alunno|"
    "studente|nombre|alumno|alumnos|estudiante|schüler|schülerin|uczeń|uczniowie|imięinazwisko|"
    "nazwiskoiimię|nomeecognome|nombreyapellidos|";
constexpr std::string_view kTitleWords =
    "|class|list|year|grade|register|roster|pupils|students|classe|liste|klasse|klassenliste|clase|"
    "lista|klasa|elenco|";

bool is_among(std::string_view words, std::string_view field) {
    const std::string word = replaced(replaced(plain_name(field), "-", ""), ":", "");
    return !word.empty() && words.find("|" + word + "|") != std::string_view::npos;
}

bool is_name_header(const std::string& field) {
    return is_among(kFirstName, field) || is_among(kLastName, field) || is_among(kAnyName, field);
}

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// The one that the most lines hold. Semicolons and tabs win a tie, as names may hold commas.
char separator_of(const Strings& lines) {
    char best = ',';
    std::ptrdiff_t most = 0;
    for (const char separator : {'\t', ';', ','}) {
        const auto holds = [&](const std::string& line) {
            return trimmed(line).find(separator) != std::string_view::npos;
        };
        const auto count = std::count_if(lines.begin(), lines.end(), holds);
        if (count > most) {
            most = count;
            best = separator;
        }
    }
    return best;
}

std::vector<Row> rows_of(TextFile& file) {
    const Strings lines = split(with_plain_spaces(file.rest(1U << 20U)), '\n');
    const char separator = separator_of(lines);
    std::vector<Row> rows;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        Row row{{}, static_cast<int>(i) + 1};
        for (const std::string& field :
             at_place({file.name(), row.line}, [&] { return csv_fields(lines[i], separator); })) {
            row.fields.push_back(joined(words_of(field), " "));
        }
        if (row.filled() > 0 && !lines[i].starts_with("sep=")) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

bool is_title(const std::vector<Row>& rows) {
    if (rows.size() < 2 || rows[0].filled() != 1) {
        return false;
    }
    const Strings words = words_of(joined(rows[0].fields, " "));
    const auto title_word = [](const std::string& word) { return is_among(kTitleWords, word); };
    const auto numbered = [](const Row& row) { return has_digit(joined(row.fields, "")); };
    const bool only_it_has_digits =
        numbered(rows[0]) && std::none_of(rows.begin() + 1, rows.end(), numbered);
    const bool only_it_is_narrow =
        rows.size() > 2 &&
        std::all_of(rows.begin() + 1, rows.end(), [](const Row& row) { return row.filled() > 1; });
    return std::any_of(words.begin(), words.end(), title_word) || only_it_has_digits ||
           only_it_is_narrow;
}

std::optional<std::size_t> column_headed(const Row& header, std::string_view words) {
    for (std::size_t column = 0; column < header.fields.size(); ++column) {
        if (is_among(words, header.fields[column])) {
            return column;
        }
    }
    return std::nullopt;
}

/// "Nom" beside "Prénom" is the last name; "Nombre" beside "Apellidos" is the first.
Columns columns_by_header(const Row& header) {
    const auto first = column_headed(header, kFirstName);
    const auto last = column_headed(header, kLastName);
    const auto any = column_headed(header, kAnyName);
    Columns columns;
    if (first) {
        columns.push_back(*first);
    }
    if (any && !(first && last)) {
        columns.push_back(*any);
    }
    if (last) {
        columns.push_back(*last);
    }
    return columns;
}

/// The columns that hold words, and not numbers, dates, addresses or one value for everybody.
Columns columns_of_words(const std::vector<Row>& rows) {
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, row.fields.size());
    }
    Columns filled;
    Columns wordy;
    for (std::size_t column = 0; column < std::min<std::size_t>(width, 200); ++column) {
        const auto count = [&](auto test) {
            return static_cast<std::size_t>(std::count_if(
                rows.begin(), rows.end(), [&](const Row& row) { return test(row.field(column)); }));
        };
        const std::size_t words = count([](const std::string& field) {
            return field.size() > 1 && !has_digit(field) && field.find('@') == std::string::npos;
        });
        const bool constant = rows.size() > 2 && count([&](const std::string& field) {
                                                     return field == rows[0].field(column);
                                                 }) == rows.size();
        if (count([](const std::string& field) { return !field.empty(); }) > 0) {
            filled.push_back(column);
        }
        if (words * 2 > rows.size() && !constant) {
            wordy.push_back(column);
        }
    }
    return filled.size() == 1 ? filled : wordy;
}

[[noreturn]] void unclear(const std::string& cause, const Row& row, const std::string& file) {
    throw Error(
        fmt::format("{} (this row reads: {})", cause, excerpt(joined(row.fields, " | "))),
        "set `name_column` (--name-column) to its header or number, or to two such as [1, 2]",
        {file, row.line});
}

Columns columns_asked(const Strings& asked, const Row& top, const std::string& file) {
    Columns columns;
    for (const std::string& name : asked) {
        const auto found = std::find_if(
            top.fields.begin(), top.fields.end(),
            [&](const std::string& field) { return plain_name(field) == plain_name(name); });
        const std::size_t column = parse_whole(name).value_or(found - top.fields.begin() + 1) - 1;
        if (column >= top.fields.size()) {
            unclear("there is no column `" + excerpt(name) + "`", top, file);
        }
        columns.push_back(column);
    }
    return columns;
}

Columns columns_guessed(const std::vector<Row>& rows, const std::string& file) {
    Columns columns = columns_of_words(rows);
    const bool first_and_last = columns.size() == 2 && columns[1] == columns[0] + 1;
    if (columns.size() != 1 && !first_and_last) {
        unclear("it is unclear which column holds the names", rows[0], file);
    }
    // Words above a column of numbers are a header that we cannot read.
    for (std::size_t column = 0; rows.size() > 1 && column < rows[0].fields.size(); ++column) {
        if (!has_digit(rows[0].field(column)) && !rows[0].field(column).empty() &&
            parse_decimal(rows[1].field(column))) {
            unclear("no header here says which column holds the names", rows[0], file);
        }
    }
    return columns;
}

}  // namespace

Strings read_class_list(TextFile& file, const Strings& columns) {
    constexpr std::ptrdiff_t kMostRowsAboveHeader = 6;
    std::vector<Row> rows = rows_of(file);
    const auto heads_names = [&](const std::string& field) {
        const auto is_asked = [&](const std::string& name) {
            return !parse_whole(name) && plain_name(name) == plain_name(field);
        };
        return is_name_header(field) || std::any_of(columns.begin(), columns.end(), is_asked);
    };
    const auto top = rows.begin() + std::min(std::ssize(rows), kMostRowsAboveHeader);
    // The fullest such row: a title may be the one word "Pupils".
    auto header = top;
    for (auto row = rows.begin(); row != top; ++row) {
        const std::size_t heads =
            std::count_if(row->fields.begin(), row->fields.end(), heads_names);
        const bool better = header == top || (header->filled() == 1 && row == header + 1);
        if (heads > 0 && better) {
            header = row;
        }
    }

    Columns chosen;
    if (header != top) {
        chosen = columns.empty() ? columns_by_header(*header)
                                 : columns_asked(columns, *header, file.name());
        rows.erase(rows.begin(), header + 1);
    } else if (!rows.empty()) {
        if (is_title(rows)) {
            rows.erase(rows.begin());
        }
        chosen = columns.empty() ? columns_guessed(rows, file.name())
                                 : columns_asked(columns, rows[0], file.name());
    }

    Strings names;
    for (const Row& row : rows) {
        Strings parts;
        for (const std::size_t column : chosen) {
            if (!row.field(column).empty()) {
                parts.push_back(row.field(column));
            }
        }
        if (parts.empty()) {
            throw Error("this row has no name", "fill it in, or remove the row",
                        {file.name(), row.line});
        }
        if (names.size() == kMostPupils) {
            throw Error(fmt::format("more than the limit of {} pupils", kMostPupils),
                        "split the list", {file.name(), row.line});
        }
        names.push_back(joined(parts, " "));
    }
    if (names.empty()) {
        throw Error("this class list has no names", "write one name a line", {file.name(), 1});
    }
    return names;
}

}  // namespace gridpress
