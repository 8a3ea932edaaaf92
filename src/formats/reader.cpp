#include "formats/reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/foreign.hpp"
#include "formats/json.hpp"
#include "formats/record.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kLinesToTellBy = 200;
/// The marks of an empty cell that a record's grid does not have.
constexpr std::string_view kOtherBlanks = "xX-_*";

std::string tidy(const Line& line) {
    return std::string(trimmed(with_plain_spaces(line.text)));
}

bool says_nothing(std::string_view text) {
    return text.empty() || is_comment(text);
}

Puzzle puzzle_from(const Json& value) {
    if (value.contains("grid") && !value.contains("kind")) {
        return fpuzzles_from(value);
    }
    if (value.contains("kind") && value["kind"].is_array()) {
        return ipuz_from(value);
    }
    return record_from(value);
}

void read_json_lines(TextFile& file, const PuzzleSink& sink) {
    while (const auto line = file.next()) {
        const std::string text = tidy(*line);
        if (says_nothing(text)) {
            continue;
        }
        const Place place{file.name(), line->number};
        sink(at_place(place, [&] { return puzzle_from(parse_json(text, place)); }), place);
    }
}

void read_json_document(TextFile& file, int first_line, const PuzzleSink& sink) {
    while (file.peek(1).front().number < first_line) {
        file.next();
    }
    const std::string whole = with_plain_spaces(file.rest(kMostDocumentBytes));
    std::string_view text = trimmed(whole);
    constexpr std::string_view kWrapper = "ipuz(";
    if (text.starts_with(kWrapper)) {
        text = text.substr(kWrapper.size(), text.rfind(')') - kWrapper.size());
    }
    const Place place{file.name(), first_line};
    const Json document = parse_json(text, place);
    if (!document.is_array()) {
        return sink(at_place(place, [&] { return puzzle_from(document); }), place);
    }
    for (const Json& item : document) {
        sink(at_place(place, [&] { return puzzle_from(item); }), place);
    }
}

bool is_setter_key(std::string_view text) {
    if (text.starts_with("- ")) {
        text = trimmed(text.substr(2));
    }
    const std::string start = lowered(text.substr(0, 16));
    // "Grid: 12" alone is as likely a title above a grid.
    return start.starts_with("kind:") || start.starts_with("grid: |") ||
           start.starts_with("grid: [") || start.starts_with("{kind:");
}

void read_by_content(TextFile& file, const PuzzleSink& sink) {
    const std::deque<Line>& lines = file.peek(kLinesToTellBy);
    const auto first = std::find_if(lines.begin(), lines.end(),
                                    [](const Line& line) { return !says_nothing(tidy(line)); });
    if (first == lines.end()) {
        return read_text_puzzles(file, sink);
    }
    const std::string start = tidy(*first);
    if (start.starts_with('<')) {
        return read_opensudoku(file, sink);
    }
    if (start.starts_with("SAVEFILE:")) {
        return read_solo_save(file, sink);
    }
    if (start.starts_with('{') && start.ends_with('}')) {
        return read_json_lines(file, sink);
    }
    const bool is_list = start == "[" || replaced(start.substr(0, 8), " ", "").starts_with("[{");
    if (start.starts_with('{') || start.starts_with("ipuz(") || is_list) {
        return read_json_document(file, first->number, sink);
    }
    if (std::any_of(lines.begin(), lines.end(),
                    [](const Line& line) { return is_setter_key(tidy(line)); })) {
        return read_setter_yaml(file, sink);
    }
    read_text_puzzles(file, sink);
}

}  // namespace

std::optional<int> size_with_cells(std::size_t count) {
    for (int size = 4; size <= kMaxSize; ++size) {
        if (box_shape(size) && count == static_cast<std::size_t>(size) * size) {
            return size;
        }
    }
    return std::nullopt;
}

Puzzle classic_from(std::string_view cells) {
    const auto size = size_with_cells(character_count(cells));
    if (!size) {
        throw Error(fmt::format("this puzzle has {} cells", character_count(cells)),
                    "a 9x9 has 81 (other sizes: 16, 36, 64, 144, 256); a spreadsheet may have "
                    "dropped its leading zeros");
    }
    std::string text(cells);
    for (char& symbol : text) {
        if (!symbol_digit(symbol) && kOtherBlanks.find(symbol) != std::string_view::npos) {
            symbol = '.';
        }
    }
    return {.kind = "classic", .size = *size, .givens = parse_grid(text, *size, "the puzzle")};
}

void read_puzzles(TextFile& file, const PuzzleSink& sink) {
    bool any = false;
    read_by_content(file, [&](const Puzzle& puzzle, const Place& place) {
        any = true;
        sink(puzzle, place);
    });
    if (!any) {
        throw Error("no puzzle found in this file",
                    "docs/formats.md shows the formats that gridpress reads", {file.name(), 1});
    }
}

void read_puzzles(const std::filesystem::path& path, const PuzzleSink& sink) {
    TextFile file(path, Legacy::Windows1252);
    read_puzzles(file, sink);
}

}  // namespace gridpress
