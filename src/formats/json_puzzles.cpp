// This file reads JSON, as one document or as one object on each line. An object's fields show
// which program's format it is in.
#include <algorithm>

#include "formats/json.hpp"
#include "formats/reading.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

bool has_rows_of_objects(const Json& object, const std::string& name) {
    const Json* rows = json_find(object, name);
    return rows != nullptr && rows->is_array() && !rows->empty() && rows->front().is_array() &&
           !rows->front().empty() && rows->front().front().is_object();
}

[[noreturn]] void refuse_shape(const Json& value) {
    Strings names;
    for (const auto& entry : value.items()) {
        if (value.is_object() && names.size() < 4) {
            names.push_back("`" + excerpt(entry.key()) + "`");
        }
    }
    throw Error("this JSON is of no known format" +
                    (names.empty() ? "" : ": it starts with " + joined(names, ", ")),
                "gridpress reads its own records, which have `kind` and `size`, and ipuz, "
                "f-puzzles and SudokuPad; save other puzzles as text, one a line");
}

FoundPuzzle puzzle_in_json(const Json& value, const ReadOptions& options) {
    if (!value.is_object()) {
        const std::string cells = value.is_string() ? value.get<std::string>()
                                                    : listed_cells(json_text(value)).value_or("");
        if (!is_whole_grid(cells) && !resembles_grid(cells)) {
            refuse_shape(value);
        }
        return {classic_from(cells), "JSON lists of cells"};
    }
    if (const Json* kind = json_find(value, "kind")) {
        return kind->is_array() ? FoundPuzzle{ipuz_from(value, options), "ipuz"}
                                : FoundPuzzle{record_from(value), "records"};
    }
    if (has_rows_of_objects(value, "grid")) {
        return {fpuzzles_from(value, options), "f-puzzles JSON"};
    }
    if (has_rows_of_objects(value, "cells")) {
        return {sudokupad_from(value, options), "SudokuPad JSON"};
    }
    if (value.contains("givens") && value.contains("size")) {
        // This throws, and names the field that the record lacks.
        return {record_from(value), "records"};
    }
    refuse_shape(value);
}

void add_json(Reading& reading, const Json& value, int line) {
    const Json* example = json_find(value, "example");
    if (reading.options().skip_examples && example != nullptr && *example == true) {
        return reading.leave_out(line, "it is the example of a how-to page");
    }
    const FoundPuzzle found =
        at_place(reading.place(line), [&] { return puzzle_in_json(value, reading.options()); });
    reading.add(found.puzzle, line, found.format);
}

/// The line on which each item of a valid JSON list starts. The library keeps no positions.
std::vector<int> lines_of_items(std::string_view list, int line) {
    std::vector<int> lines;
    int depth = 0;
    bool in_string = false;
    bool expects_item = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const char letter = list[i];
        line += letter == '\n' ? 1 : 0;
        if (in_string) {
            in_string = letter != '"';
            i += letter == '\\' ? 1 : 0;
        } else if (letter > ' ') {
            if (expects_item) {
                lines.push_back(line);
            }
            depth += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
            expects_item = depth == 1 && (letter == ',' || i == 0);
            in_string = letter == '"';
        }
    }
    return lines;
}

void read_json_document(Reading& reading, int first_line) {
    const std::string whole = with_plain_spaces(reading.file().rest(kMostDocumentBytes));
    std::string_view text = trimmed(whole);
    constexpr std::string_view kWrapper = "ipuz(";
    if (text.starts_with(kWrapper)) {
        text.remove_prefix(kWrapper.size());
        text.remove_suffix(text.ends_with(");") ? 2 : text.ends_with(')') ? 1 : 0);
    }
    const Json document = parse_json(text, reading.place(first_line));
    const auto is_one_grid = [&] {
        const std::size_t cells = listed_cells(text).value_or("").size();
        return size_with_cells(cells) &&
               (cells == document.size() || cells == document.size() * document.size());
    };
    if (!document.is_array() || is_one_grid()) {
        return add_json(reading, document, first_line);
    }
    const std::vector<int> lines = lines_of_items(trimmed(text), first_line);
    for (std::size_t i = 0; i < document.size(); ++i) {
        add_json(reading, document[i], i < lines.size() ? lines[i] : first_line);
    }
}

}  // namespace

void read_json_line(Reading& reading, std::string_view text, int line) {
    add_json(reading, parse_json(text, reading.place(line)), line);
}

void read_json_puzzles(Reading& reading) {
    TextFile& file = reading.file();
    for (bool is_first = true; !file.peek(1).empty(); file.next()) {
        const Line& line = file.peek(1).front();
        const std::string text(trimmed(with_plain_spaces(line.text)));
        if (text.empty() || is_comment(text)) {
            continue;
        }
        if (std::exchange(is_first, false) && !(text.starts_with('{') && text.ends_with('}'))) {
            return read_json_document(reading, line.number);
        }
        read_json_line(reading, text, line.number);
    }
}

}  // namespace gridpress
