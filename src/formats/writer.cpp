#include "formats/writer.hpp"

#include <array>

#include <fmt/core.h>

#include "formats/reading.hpp"
#include "formats/record.hpp"
#include "formats/word_lists.hpp"
#include "input/csv.hpp"

namespace gridpress {
namespace {

std::string as_record(const Puzzle& puzzle) {
    return record_text(puzzle);
}

std::string as_line(const Puzzle& puzzle) {
    return grid_text(puzzle.givens);
}

std::string as_sdk(const Puzzle& puzzle) {
    const std::string cells = grid_text(puzzle.givens);
    std::string text = "[Puzzle]";
    for (std::size_t start = 0; start < cells.size(); start += puzzle.size) {
        text += "\n" + cells.substr(start, puzzle.size);
    }
    return text;
}

std::string as_csv(const Puzzle& puzzle) {
    return csv_line({grid_text(puzzle.givens), grid_text(puzzle.solution), puzzle.level,
                     puzzle.grade ? fmt::format("{:.1f}", puzzle.grade->rating) : ""});
}

std::string as_opensudoku(const Puzzle& puzzle) {
    if (puzzle.size != 9) {
        throw Error("opensudoku holds only 9x9 puzzles", "use the format `records`");
    }
    return "  <game data=\"" + replaced(grid_text(puzzle.givens), ".", "0") + "\"/>";
}

bool only_classic(const Puzzle& puzzle) {
    return puzzle.is_classic();
}

bool any_puzzle(const Puzzle& /*puzzle*/) {
    return true;
}

struct Format {
    std::string_view name;
    /// Other names, which are also its extensions, between spaces.
    std::string_view aliases;
    bool (*can_hold)(const Puzzle&) = nullptr;
    std::string (*write)(const Puzzle&) = nullptr;
    std::string_view opening;
    std::string_view closing;
};

constexpr std::array<Format, 7> kFormats{{
    {"records", " record json jsonl ", any_puzzle, as_record},
    {"lines", " line sdm txt ", only_classic, as_line},
    {"sdk", " sdk ", only_classic, as_sdk},
    {"csv", " csv ", only_classic, as_csv, "puzzle,solution,level,rating\n"},
    {"opensudoku", " opensudoku xml ", only_classic, as_opensudoku,
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>gridpress</name>\n",
     "</opensudoku>\n"},
    {"ipuz", " ipuz ", only_classic, ipuz_text},
    {"f-puzzles", " fpuzzles ", fpuzzles_can_hold, fpuzzles_link},
}};

bool has_alias(const Format& format, std::string_view name) {
    return is_among(format.aliases, plain_name(name));
}

}  // namespace

PuzzleWriter::PuzzleWriter(std::string_view format) {
    for (; format_ < kFormats.size(); ++format_) {
        if (kFormats[format_].name == plain_name(format) || has_alias(kFormats[format_], format)) {
            return;
        }
    }
    throw Error("unknown format `" + excerpt(format) + "`", suggestion(format, format_names()));
}

Strings PuzzleWriter::format_names() {
    Strings names;
    for (const Format& format : kFormats) {
        names.emplace_back(format.name);
    }
    return names;
}

std::string PuzzleWriter::format_for(std::string_view extension) {
    for (const Format& format : kFormats) {
        if (has_alias(format, replaced(extension, ".", ""))) {
            return std::string(format.name);
        }
    }
    return std::string(kFormats.front().name);
}

std::string PuzzleWriter::add(const Puzzle& puzzle, const RecordNotes& notes) {
    const Format& format = kFormats[format_];
    if (!format.can_hold(puzzle)) {
        throw Error(fmt::format("the format `{}` cannot hold {} puzzles", format.name, puzzle.kind),
                    "use the format `records`");
    }
    if (started_ && format.write == ipuz_text) {
        throw Error("an ipuz file holds one puzzle, and there are more",
                    "write a file for each with -o 'puzzle-{n}.ipuz', or use the format `records`");
    }
    std::string opening(std::exchange(started_, true) ? "" : format.opening);
    std::string text =
        format.write == as_record ? record_text(puzzle, notes) : format.write(puzzle);
    if (format.write == as_csv && !notes.label.empty()) {
        opening = replaced(opening, "\n", ",number,date\n");
        text += "," + csv_line({notes.label, notes.date});
    }
    return opening + text + "\n";
}

std::string PuzzleWriter::finish() const {
    return std::string(started_ ? kFormats[format_].closing : "");
}

}  // namespace gridpress
