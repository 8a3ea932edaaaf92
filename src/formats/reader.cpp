// This file detects a format from the first lines, and calls that format's reader.
#include "formats/reader.hpp"

#include <algorithm>
#include <array>

#include "formats/reading.hpp"
#include "formats/text_lines.hpp"

namespace gridpress {
namespace {

using FormatReader = void (*)(Reading&);

struct InputFormat {
    std::string_view name;
    FormatReader read = nullptr;
};

/// Several format names lead to the text reader, which uses the name to resolve ambiguous lines.
constexpr std::array<InputFormat, 15> kInputFormats{{{"lines", read_text_puzzles},
                                                     {"grids", read_text_puzzles},
                                                     {"zero-based", read_text_puzzles},
                                                     {"csv", read_text_puzzles},
                                                     {"sdk", read_text_puzzles},
                                                     {"overlapping", read_overlapping_text},
                                                     {"sdx", read_sdx},
                                                     {"pzprv3", read_pzprv3},
                                                     {"opensudoku", read_opensudoku},
                                                     {"solo-save", read_solo_save},
                                                     {"json", read_json_puzzles},
                                                     {"records", read_json_puzzles},
                                                     {"ipuz", read_json_puzzles},
                                                     {"f-puzzles", read_json_puzzles},
                                                     {"yaml", read_setter_yaml}}};

bool is_setter_key(std::string_view text) {
    if (text.starts_with("- ")) {
        text = trimmed(text.substr(2));
    }
    const std::string start = lowered(text.substr(0, 16));
    // A line such as "Grid: 12" is not enough to show YAML, because it may be a title above a grid.
    return start.starts_with("kind:") || start.starts_with("grid: |") ||
           start.starts_with("grid: [") || start.starts_with("{kind:");
}

bool starts_json(const std::string& line) {
    const std::string start = replaced(line.substr(0, 8), " ", "");
    const bool is_list_of_grids = start.starts_with("[\"") && line.size() > 160;
    return start.starts_with('{') || start.starts_with("ipuz(") || start == "[" ||
           start.starts_with("[{") || start.starts_with("[[[") ||
           (is_list_of_grids && line.find("\",\"") > 16 && line.find("\", \"") > 16);
}

FormatReader reader_by_content(TextFile& file) {
    constexpr std::size_t kLinesToTellBy = 200;
    Strings lines;
    for (const Line& line : file.peek(kLinesToTellBy)) {
        std::string text(trimmed(with_plain_spaces(line.text)));
        if (!text.empty() && !is_comment(text)) {
            lines.push_back(std::move(text));
        }
    }
    if (has_overlapping_grids(file)) {
        return read_overlapping_text;
    }
    if (lines.empty()) {
        return read_text_puzzles;
    }
    const std::string& first = lines.front();

    if (starts_json(first)) {
        return read_json_puzzles;
    }
    const auto any_line = [&](auto test) { return std::any_of(lines.begin(), lines.end(), test); };
    const auto has_start = [&](std::string_view start) {
        return any_line([&](const std::string& line) { return line.starts_with(start); });
    };
    if (first.starts_with('<') || has_start("<opensudoku")) {
        return read_opensudoku;
    }
    if (has_start("SAVEFILE:")) {
        return read_solo_save;
    }
    if (has_start("pzprv3")) {
        return read_pzprv3;
    }
    if (any_line(is_setter_key)) {
        return read_setter_yaml;
    }
    // Without a `u`, only the name tells this from a forum's grid of candidates, whose single
    // digits need not be givens.
    const bool is_named_sdx = lowered(file.name()).ends_with(".sdx");
    const auto shows_sdx = [&](const std::string& line) {
        return (is_named_sdx || line.find('u') != std::string::npos) && is_sdx_row(line);
    };
    return any_line(shows_sdx) ? read_sdx : read_text_puzzles;
}

FormatReader reader_named(const std::string& name) {
    for (const InputFormat& format : kInputFormats) {
        if (format.name == name) {
            return format.read;
        }
    }
    throw Error("unknown input format `" + excerpt(name) + "`",
                suggestion(name, input_format_names()));
}

}  // namespace

Strings input_format_names() {
    Strings names;
    for (const InputFormat& format : kInputFormats) {
        names.emplace_back(format.name);
    }
    return names;
}

ReadSummary read_puzzles(TextFile& file, const PuzzleSink& sink, const ReadOptions& options) {
    Reading reading(file, sink, options);
    const std::string& name = reading.options().format;
    FormatReader read = name.empty() ? reader_by_content(file) : reader_named(name);
    // What `--format f-puzzles` writes is links, which are lines of text.
    if (name == "f-puzzles" && reader_by_content(file) == read_text_puzzles) {
        read = read_text_puzzles;
    }
    if (name.empty() && !options.as_classic && read == read_text_puzzles &&
        has_samurai_in_parts(reading)) {
        read = read_samurai_in_parts;
    }
    read(reading);
    const ReadSummary& summary = reading.summary();
    if (summary.formats.empty() && !summary.left_out.empty()) {
        throw Error("this file holds only the examples of a how-to page",
                    "remove `\"example\": true` from a record to use it as a puzzle",
                    summary.left_out.front().place);
    }
    if (summary.formats.empty()) {
        throw Error("no puzzle found in this file",
                    "docs/formats.md shows the formats that gridpress reads", {file.name(), 1});
    }
    return summary;
}

ReadSummary read_puzzles(const std::filesystem::path& path, const PuzzleSink& sink,
                         const ReadOptions& options) {
    TextFile file(path, Legacy::Windows1252);
    return read_puzzles(file, sink, options);
}

}  // namespace gridpress
