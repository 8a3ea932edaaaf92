// The form in which a setter types a puzzle: its grid as rows of text, its edge clues as words.
#include <algorithm>

#include <fmt/core.h>

#include "formats/reading.hpp"
#include "formats/text_lines.hpp"
#include "input/yaml.hpp"
#include "model/clue_fields.hpp"

namespace gridpress {
namespace {

/// One symbol a cell. A `#`, which is a revealed ship cell, is kept.
std::string cells_of(const Yaml& value) {
    Strings rows;
    for (const Yaml* item : value.items()) {
        for (const std::string& line : split(with_plain_spaces(item->text()), '\n')) {
            auto row = drawn_row(replaced(line, "#", "X"));
            if (!row) {
                item->fail("`" + excerpt(line) + "` is not a row of cells",
                           "use digits, `.` for an empty cell and `#` for a revealed ship cell");
            }
            if (row->find_first_not_of('-') == std::string::npos) {
                continue;
            }
            if (line.find('#') != std::string::npos && line.find('X') != std::string::npos) {
                item->fail("this row mixes X and #", "write `.` for an empty cell");
            }
            rows.push_back(line.find('#') == std::string::npos ? *row : replaced(*row, "X", "#"));
        }
    }
    for (std::size_t i = 0; rows.size() > 1 && i < rows.size(); ++i) {
        if (rows[i].size() != rows.size()) {
            value.fail(fmt::format("row {} of `{}` has {} cells, but there are {} rows", i + 1,
                                   value.key(), rows[i].size(), rows.size()),
                       "mark every empty cell with `.`");
        }
    }
    return joined(rows, "");
}

Strings words_in(const Yaml& value) {
    Strings words;
    for (const Yaml* item : value.items()) {
        const Strings more = words_of(replaced(with_plain_spaces(item->text()), ",", " "));
        words.insert(words.end(), more.begin(), more.end());
        if (more.empty()) {
            words.emplace_back(".");
        }
    }
    return words;
}

std::vector<LineNumber> clues_of(const Yaml& value, int size) {
    std::vector<LineNumber> clues;
    for (const std::string& word : words_in(value)) {
        const auto number = parse_whole(word);
        const bool hidden =
            word == "." || word == "-" || word == "?" || word == "_" || word == "null";
        if (!hidden && number.value_or(1000) > 999) {
            value.fail("`" + excerpt(word) + "` is not a clue",
                       "write a number, or `.` where none is shown");
        }
        clues.push_back(number ? LineNumber(static_cast<int>(*number)) : std::nullopt);
    }
    if (static_cast<int>(clues.size()) != size) {
        value.fail(
            fmt::format("`{}` has {} clues, but the grid has {}", value.key(), clues.size(), size),
            "write `.` where none is shown");
    }
    return clues;
}

LineClues line_clues_of(const Yaml& map, int size) {
    const Yaml* columns = map.find("columns");
    return {clues_of(map.at("rows"), size),
            clues_of(columns != nullptr ? *columns : map.at("cols"), size)};
}

Fleet fleet_of(const Yaml& map, const std::string& cells, int size) {
    map.allow({"rows", "cols", "columns", "lengths"});
    Fleet fleet{{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, line_clues_of(map, size)};
    for (const char cell : cells) {
        fleet.revealed.push_back(cell == '#' ? Reveal::Ship : Reveal::Unknown);
    }
    if (const Yaml* lengths = map.find("lengths")) {
        fleet.lengths.clear();
        for (const Yaml* length : lengths->items()) {
            fleet.lengths.push_back(length->whole(1, size));
        }
        if (fleet.lengths.empty() || fleet.lengths.size() > 40) {
            lengths->fail("a fleet has 1 to 40 ships", "list their lengths: [4, 3, 3, 2]");
        }
        std::sort(fleet.lengths.rbegin(), fleet.lengths.rend());
    }
    return fleet;
}

Puzzle puzzle_of(const Yaml& map) {
    map.allow({"kind", "title", "author", "grid", "solution", "sums", "fleet"});
    const Yaml& grid = map.at("grid");
    const std::string cells = cells_of(grid);
    Puzzle puzzle = at_place(grid.place(), [&] { return classic_from(replaced(cells, "#", ".")); });
    if (const Yaml* kind = map.find("kind")) {
        puzzle.kind = standard_kind_name(kind->name());
    }
    if (const Yaml* sums = map.find("sums")) {
        sums->allow({"rows", "cols", "columns"});
        add_line_clues(puzzle.clues, clue_fields::kSums.clue, LineEnd::Near,
                       line_clues_of(*sums, puzzle.size));
    }
    if (const Yaml* fleet = map.find("fleet")) {
        puzzle.fleet = fleet_of(*fleet, cells, puzzle.size);
    } else if (cells.find('#') != std::string::npos) {
        grid.fail("the grid reveals ship cells, but there is no `fleet`",
                  "add `fleet:` with its `rows` and `cols`");
    }
    if (const Yaml* solution = map.find("solution")) {
        puzzle.solution =
            at_place(solution->place(), [&] { return classic_from(cells_of(*solution)).givens; });
        if (puzzle.solution.size() != puzzle.givens.size()) {
            solution->fail("`solution` and `grid` differ in size",
                           "type it again, or leave it out");
        }
    }
    return puzzle;
}

}  // namespace

void read_setter_yaml(Reading& reading) {
    const Yaml document = Yaml::load(reading.file());
    if (document.is_map() && document.find("product") != nullptr) {
        document.fail("this is a job file, not a file of puzzles", "run `gridpress build` on it");
    }
    for (const Yaml* item : document.items()) {
        reading.add(puzzle_of(*item), item->place().line, "a setter's form");
    }
}

}  // namespace gridpress
