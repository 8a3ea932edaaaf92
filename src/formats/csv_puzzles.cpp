#include "formats/csv_puzzles.hpp"

#include <algorithm>

#include "input/csv.hpp"

namespace gridpress {
namespace {

/// A record as one line, in which a field that lists a puzzle's cells has one symbol a cell.
std::string compact_record(Strings fields, char separator) {
    for (std::string& field : fields) {
        const std::string cells = listed_cells(field).value_or("");
        field = cells.size() >= kMaxSize ? cells : replaced(field, "\n", " ");
        std::replace(field.begin(), field.end(), separator, ' ');
    }
    return joined(fields, std::string(1, separator));
}

}  // namespace

std::size_t separator_count(std::string_view line) {
    return std::count_if(line.begin(), line.end(), [](char letter) {
        return letter == ',' || letter == ';' || letter == '\t';
    });
}

bool leaves_quote_open(std::string_view line) {
    return line.find('"') != std::string_view::npos &&
           std::count(line.begin(), line.end(), '"') % 2 == 1;
}

char csv_separator(std::string_view line) {
    bool is_quoted = false;
    for (const char letter : line) {
        is_quoted = is_quoted != (letter == '"');
        if (!is_quoted && kCsvSeparators.find(letter) != std::string_view::npos) {
            return letter;
        }
    }
    return ',';
}

std::optional<Line> next_joined_line(TextFile& file) {
    constexpr std::size_t kMostLinesOfRecord = 600;
    if (file.peek(1).empty() || !leaves_quote_open(file.peek(1).front().text)) {
        return file.next();
    }
    const std::deque<Line>& lines = file.peek(kMostLinesOfRecord);
    const std::string_view first = trimmed(lines.front().text);
    const char separator = csv_separator(first);
    const bool opens_field =
        first.starts_with('"') || first.find(std::string{separator, '"'}) != std::string_view::npos;
    const auto closes = [](const Line& line) { return leaves_quote_open(line.text); };
    if (!opens_field || is_comment(first) || first.starts_with('{') ||
        std::none_of(lines.begin() + 1, lines.end(), closes)) {
        return file.next();
    }
    const CsvRecord record = read_csv_record(file, separator).value();
    return Line{compact_record(record.fields, separator), record.line};
}

std::optional<Puzzle> puzzle_in_record(std::string_view line, const Notation& notation,
                                       const ReadOptions& options) {
    const bool may_have_lists =
        line.find_first_of("[\"") != std::string_view::npos ||
        (separator_count(line) > 0 && std::count(line.begin(), line.end(), ' ') >= kMaxSize - 1);
    if (!may_have_lists) {
        return puzzle_in_line(line, notation, options);
    }
    std::string text = with_lists_compacted(line);
    if (!leaves_quote_open(text)) {
        const char separator = csv_separator(text);
        text = compact_record(csv_fields(text, separator), separator);
    }
    return puzzle_in_line(text, notation, options);
}

}  // namespace gridpress
