// Game ids and save files of Solo, from Simon Tatham's Portable Puzzle Collection.
#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/reading.hpp"
#include "formats/stray_lines.hpp"
#include "formats/text_lines.hpp"
#include "formats/variant_fields.hpp"

namespace gridpress {
namespace {

int take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(kDecimalDigits));
    text.remove_prefix(digits.size());
    return static_cast<int>(std::min<std::uint64_t>(parse_whole(digits).value_or(999), 999));
}

[[noreturn]] void damaged(const std::string& cause) {
    throw Error("this Solo id " + cause, "copy the whole id again");
}

/// The size and kind, from parameters such as "3x3", "2x3db", "3x3x" or "9j".
Puzzle shape_from(std::string_view parameters, bool as_classic) {
    const int height = take_number(parameters);
    int width = parameters.starts_with('j') ? 1 : height;
    if (parameters.size() > 1 && parameters[0] == 'x' &&
        kDecimalDigits.find(parameters[1]) != std::string_view::npos) {
        parameters.remove_prefix(1);
        width = take_number(parameters);
    }
    Strings kinds;
    for (std::size_t i = 0; i < parameters.size(); i += parameters[i] == 'd' ? 2 : 1) {
        if (const char flag = parameters[i]; flag == 'j' || flag == 'k' || flag == 'x') {
            kinds.emplace_back(flag == 'j' ? "jigsaw" : flag == 'k' ? "killer" : "diagonal");
        }
    }
    const int size = height * width;
    const auto box = box_shape(size);
    const bool in_regions = parameters.find('j') != std::string_view::npos;
    if (in_regions ? size < 4 || size > kMaxSize : !box || box->rows != height) {
        throw Error(fmt::format("gridpress has no sudoku with boxes of {}x{}", height, width),
                    "it has 2x2, 2x3, 2x4, 3x3, 3x4 and 4x4");
    }
    // An id with both regions and cages has a fourth part, which is not read.
    if (!as_classic && in_regions && parameters.find('k') != std::string_view::npos) {
        refuse_rule("regions and cages at once, which gridpress cannot read from a Solo id");
    }
    return {.kind = as_classic && box ? std::string(kClassic) : kind_with(kinds), .size = size};
}

/// A number a cell: a letter is that many blanks, and `_` parts two numbers.
Grid numbers_from(std::string_view text, int size, int largest) {
    Grid cells;
    while (!text.empty() && cells.size() <= kMaxCells) {
        const char symbol = text.front();
        if (kDecimalDigits.find(symbol) != std::string_view::npos) {
            const int number = take_number(text);
            if (number < 1 || number > largest) {
                damaged(fmt::format("has a {} in a grid of size {}", number, size));
            }
            cells.push_back(number);
            continue;
        }
        if (symbol != '_' && (symbol < 'a' || symbol > 'z')) {
            damaged("holds a symbol that has no meaning there");
        }
        cells.insert(cells.end(), symbol == '_' ? 0 : symbol - 'a' + 1, 0);
        text.remove_prefix(1);
    }
    if (std::ssize(cells) != size * size) {
        damaged(fmt::format("has {} cells, but its size needs {}", cells.size(), size * size));
    }
    return cells;
}

/// Each cell's block, as its first cell. The text goes through the inner edges, along the rows and
/// then down the columns: a letter is that many edges inside a block, then one between two, and `z`
/// is 25 with none after.
Grid blocks_from(std::string_view text, int size) {
    Grid blocks(static_cast<std::size_t>(size) * size);
    std::iota(blocks.begin(), blocks.end(), 0);
    const int edges = 2 * size * (size - 1);
    int edge = 0;
    for (const char symbol : text) {
        const int inside = symbol == '_' ? 0 : std::min(symbol - 'a' + 1, 25);
        if ((symbol != '_' && (symbol < 'a' || symbol > 'z')) || edge + inside > edges) {
            damaged("has outlines that do not fit its grid");
        }
        for (const int end = edge + inside; edge < end; ++edge) {
            const int line = edge / (size - 1);
            const int along = edge % (size - 1);
            const Cell one = line < size ? line * size + along : along * size + line - size;
            const auto [kept, merged] =
                std::minmax({blocks[one], blocks[one + (line < size ? 1 : size)]});
            std::replace(blocks.begin(), blocks.end(), merged, kept);
        }
        edge += symbol == 'z' ? 0 : 1;
    }
    if (edge != edges + 1) {
        damaged("has outlines that do not fit its grid");
    }
    return blocks;
}

/// The givens, then a jigsaw's regions or a killer's cages and their sums, with commas between.
Puzzle solo_from(std::string_view parameters, std::string_view description, bool as_classic) {
    Puzzle puzzle = shape_from(parameters, as_classic);
    const int size = puzzle.size;
    const Strings parts = split(description, ',');
    puzzle.givens = numbers_from(parts[0], size, size);
    if (as_classic) {
        return puzzle;
    }
    if (parts.size() == 2) {
        puzzle.regions = checked_regions(blocks_from(parts[1], size), size);
    } else if (parts.size() == 3) {
        const Grid blocks = blocks_from(parts[1], size);
        const Grid sums = numbers_from(parts[2], size, size * (size + 1) / 2);
        struct SoloCage {
            int sum = 0;
            Cells cells;
        };
        std::vector<SoloCage> by_block(blocks.size());
        for (Cell cell = 0; cell < size * size; ++cell) {
            by_block[blocks[cell]].cells.push_back(cell);
            by_block[blocks[cell]].sum += sums[cell];
        }
        for (const SoloCage& cage : by_block) {
            if (!cage.cells.empty()) {
                puzzle.clues.push_back(checked_cage(cage.sum, cage.cells, size));
            }
            if (!cage.cells.empty() && (cage.sum == 0 || cage.sum != sums[cage.cells.front()])) {
                damaged("has a cage without its sum");
            }
        }
    } else if (parts.size() > 3) {
        damaged("has too many parts");
    }
    return puzzle;
}

}  // namespace

std::optional<Puzzle> parse_solo_id(std::string_view line, const ReadOptions& options) {
    const std::size_t colon = line.substr(0, 16).find_first_of(":#");
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view parameters = line.substr(0, colon);
    const std::string_view description = line.substr(colon + 1);
    const std::size_t letter = parameters.find_first_not_of(kDecimalDigits);
    const bool has_shape = letter != std::string_view::npos && letter >= 1 && letter <= 2 &&
                           (parameters[letter] == 'x' || parameters[letter] == 'j');
    if (!has_shape || description.empty() || description.front() == ' ') {
        return std::nullopt;
    }
    if (line[colon] == '#') {
        throw Error("this is a Solo random seed, which does not hold the puzzle",
                    "copy the id from Game > Specific instead");
    }
    if (description.starts_with(":k:") || description.starts_with("d:k:")) {
        throw Error("this is a killer in the PS format, which gridpress does not read",
                    "enter it in f-puzzles, and export the long link");
    }
    const Strings words = words_of(description.substr(0, description.find(" #")));
    const auto is_long = [](const std::string& word) { return word.size() > 40; };
    if (words.empty() || std::any_of(words.begin() + 1, words.end(), is_long)) {
        damaged("does not stand alone on its line");
    }
    return solo_from(parameters, words.front(), options.as_classic);
}

void read_solo_save(Reading& reading) {
    StrayLines strays(reading);
    std::string parameters;
    while (const auto line = reading.file().next()) {
        // Each line is a key of eight letters or spaces, the value's length, and the value.
        const std::string text = with_plain_spaces(line->text);
        const Strings fields = split(text, ':');
        const std::string_view key = trimmed(fields[0]);
        if (fields.size() < 3 || !parse_whole(fields[1]) || key.empty() || key.size() > 8) {
            strays.expect_harmless({std::string(without_comment(text)), line->number});
            continue;
        }
        const std::string_view value = trimmed(fields[2]);
        const SourceLocation place = reading.place(line->number);
        if (key == "GAME" && value != "Solo") {
            throw Error("this is a saved game of " + excerpt(value) + ", not of Solo",
                        "save a game of Solo", place);
        }
        if (key == "PARAMS" || key == "CPARAMS") {
            parameters = value;
        }
        if (key == "DESC") {
            const bool as_classic = reading.options().as_classic;
            reading.add(at_place(place, [&] { return solo_from(parameters, value, as_classic); }),
                        line->number, "a Solo save file");
        }
    }
}

}  // namespace gridpress
