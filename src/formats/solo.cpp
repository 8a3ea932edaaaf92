// Game ids and save files of Solo, from Simon Tatham's Portable Puzzle Collection.
#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/foreign.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kDigits = "0123456789";

int take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(kDigits));
    text.remove_prefix(digits.size());
    return static_cast<int>(std::min<std::uint64_t>(parse_whole(digits).value_or(999), 999));
}

/// Parameters such as "3x3", "2x3db" or "9jk".
int size_from(std::string_view parameters) {
    const int height = take_number(parameters);
    int width = height;
    if (parameters.size() > 1 && parameters[0] == 'x' &&
        kDigits.find(parameters[1]) != std::string_view::npos) {
        parameters.remove_prefix(1);
        width = take_number(parameters);
    }
    for (std::size_t i = 0; i < parameters.size(); i += parameters[i] == 'd' ? 2 : 1) {
        const char flag = parameters[i];
        if (flag != 'j' && flag != 'k' && flag != 'x') {
            continue;
        }
        const char* rule = flag == 'j' ? "jigsaw" : flag == 'k' ? "killer" : "diagonal";
        throw Error(fmt::format("this is a {} puzzle, a rule that gridpress does not know", rule),
                    "leave the puzzle out");
    }
    const auto box = box_shape(height * width);
    if (!box || box->rows != height) {
        throw Error(fmt::format("gridpress has no sudoku with boxes of {}x{}", height, width),
                    "it has 2x2, 2x3, 2x4, 3x3, 3x4 and 4x4");
    }
    return height * width;
}

/// Numbers are givens, a letter is that many blanks, and `_` parts two numbers.
Puzzle puzzle_from(std::string_view parameters, std::string_view description) {
    const int size = size_from(parameters);
    std::string cells;
    while (!description.empty() && cells.size() <= kMaxCells) {
        const char symbol = description.front();
        if (kDigits.find(symbol) != std::string_view::npos) {
            const int digit = take_number(description);
            if (digit < 1 || digit > size) {
                throw Error(fmt::format("this Solo id has a {} in a grid of size {}", digit, size),
                            "copy the id again");
            }
            cells += digit_symbol(digit);
            continue;
        }
        if (symbol != '_' && (symbol < 'a' || symbol > 'z')) {
            throw Error("this Solo id holds a symbol that has no meaning there",
                        "copy the id again");
        }
        if (symbol != '_') {
            cells.append(symbol - 'a' + 1, '.');
        }
        description.remove_prefix(1);
    }
    if (static_cast<int>(cells.size()) != size * size) {
        throw Error(fmt::format("this Solo id has {} cells, but its size needs {}", cells.size(),
                                size * size),
                    "copy the whole id");
    }
    return classic_from(cells);
}

}  // namespace

std::optional<Puzzle> parse_solo_id(std::string_view line) {
    const std::size_t colon = line.substr(0, 16).find_first_of(":#");
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view parameters = line.substr(0, colon);
    const std::string_view description = line.substr(colon + 1);
    const std::size_t letter = parameters.find_first_not_of(kDigits);
    const bool has_shape = letter != std::string_view::npos && letter >= 1 && letter <= 2 &&
                           (parameters[letter] == 'x' || parameters[letter] == 'j');
    if (!has_shape || description.empty() || description.front() == ' ') {
        return std::nullopt;
    }
    if (line[colon] == '#') {
        throw Error("this is a Solo random seed, which does not hold the puzzle",
                    "copy the id from Game > Specific instead");
    }
    return puzzle_from(parameters, words_of(description).at(0));
}

void read_solo_save(TextFile& file, const PuzzleSink& sink) {
    std::string parameters;
    while (const auto line = file.next()) {
        const Strings fields = split(with_plain_spaces(line->text), ':');
        if (fields.size() < 3) {
            continue;
        }
        const std::string_view key = trimmed(fields[0]);
        const std::string_view value = trimmed(fields[2]);
        const Place place{file.name(), line->number};
        if (key == "GAME" && value != "Solo") {
            throw Error("this is a saved game of " + excerpt(value) + ", not of Solo",
                        "save a game of Solo", place);
        }
        if (key == "PARAMS" || key == "CPARAMS") {
            parameters = value;
        }
        if (key == "DESC") {
            sink(at_place(place, [&] { return puzzle_from(parameters, value); }), place);
        }
    }
}

}  // namespace gridpress
