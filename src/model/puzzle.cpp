#include "model/puzzle.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace gridpress {
namespace {

std::string line_clue_text(const LineClues& clues) {
    std::string text;
    for (const auto* side : {&clues.rows, &clues.columns}) {
        for (const Clue& clue : *side) {
            text += (clue ? std::to_string(*clue) : "") + ",";
        }
    }
    return text;
}

/// The order of the lists says nothing, so they are sorted.
std::string lists_text(const char* name, std::vector<std::vector<int>> lists) {
    std::sort(lists.begin(), lists.end());
    std::string text = lists.empty() ? "" : name;
    for (const std::vector<int>& list : lists) {
        for (const int number : list) {
            text += std::to_string(number) + ",";
        }
        text += ";";
    }
    return text;
}

}  // namespace

int LineClues::shown() const {
    const auto hidden_count = std::count(rows.begin(), rows.end(), std::nullopt) +
                              std::count(columns.begin(), columns.end(), std::nullopt);
    return static_cast<int>(rows.size() + columns.size() - hidden_count);
}

CellSet Fleet::revealed_cells() const {
    CellSet cells;
    for (Cell cell = 0; cell < std::ssize(revealed); ++cell) {
        if (revealed[cell] != Reveal::Unknown) {
            cells.insert(cell);
        }
    }
    return cells;
}

int Puzzle::clue_count() const {
    if (views) {
        return views->near.shown() + views->far.shown();
    }
    return fleet ? fleet->counts.shown() : static_cast<int>(thermos.size() + arrows.size());
}

void Puzzle::set_solution(const Solution& found) {
    solution = found.digits;
    if (fleet) {
        fleet->solution = found.ships;
    }
}

bool Puzzle::agrees_with(const Solution& found) const {
    const bool digits_agree = solution.empty() || solution == found.digits;
    return digits_agree && (!fleet || fleet->solution.value_or(found.ships) == found.ships);
}

Fields fields_of(const Puzzle& puzzle) {
    const std::array present{
        puzzle.has_digits(),      puzzle.sums.has_value(),
        puzzle.fleet.has_value(), puzzle.fleet && !puzzle.fleet->digits.empty(),
        !puzzle.regions.empty(),  !puzzle.cages.empty(),
        !puzzle.thermos.empty(),  !puzzle.arrows.empty(),
        puzzle.views.has_value()};
    Fields set;
    for (int field = 0; field < std::ssize(present); ++field) {
        if (present[field]) {
            set.insert(field);
        }
    }
    return set;
}

std::string_view field_name(Field field) {
    constexpr std::array kNames{"givens", "sums",    "fleet",  "fleet.digits", "regions",
                                "cages",  "thermos", "arrows", "views"};
    return kNames.at(static_cast<std::size_t>(field));
}

void Verdict::add(Solution solution) {
    if (++count <= 2) {
        solutions.push_back(std::move(solution));
    }
}

Status Verdict::status() const {
    if (count > 1) {
        return Status::Multiple;
    }
    if (cut_short) {
        return Status::Unproven;
    }
    return count == 1 ? Status::Unique : Status::None;
}

Verdict combined(const Verdict& digits, const Verdict& ships, int cap) {
    Verdict both;
    if (digits.status() == Status::None || ships.status() == Status::None) {
        return both;
    }
    for (const Solution& grid : digits.solutions) {
        for (const Solution& ship_board : ships.solutions) {
            both.add({grid.digits, ship_board.ships});
        }
    }
    both.count = std::min(cap, digits.count * ships.count);
    both.cut_short = digits.cut_short || ships.cut_short;
    return both;
}

std::string_view status_name(Status status) {
    switch (status) {
        case Status::Unique:
            return "unique";
        case Status::Multiple:
            return "multiple";
        case Status::None:
            return "none";
        default:
            return "unproven";
    }
}

std::string reveals_text(const std::vector<Reveal>& revealed) {
    std::string text;
    for (const Reveal reveal : revealed) {
        text += static_cast<char>(reveal);
    }
    return text;
}

Grid renumbered(const Grid& regions) {
    std::array<std::uint8_t, 256> numbers{};
    std::uint8_t count = 0;
    Grid result;
    for (const std::uint8_t region : regions) {
        if (numbers[region] == 0) {
            numbers[region] = ++count;
        }
        result.push_back(numbers[region]);
    }
    return result;
}

std::vector<Digit> from_lower_end(std::vector<Digit> digits) {
    if (std::lexicographical_compare(digits.rbegin(), digits.rend(), digits.begin(),
                                     digits.end())) {
        std::reverse(digits.begin(), digits.end());
    }
    return digits;
}

std::string clue_text(const Puzzle& puzzle) {
    std::string text =
        puzzle.kind + " " + std::to_string(puzzle.size) + " " + grid_text(puzzle.givens);
    if (puzzle.sums) {
        text += " sums " + line_clue_text(*puzzle.sums);
    }
    if (const auto& fleet = puzzle.fleet) {
        text += " fleet ";
        for (const int length : fleet->lengths) {
            text += std::to_string(length) + ",";
        }
        text += " " + line_clue_text(fleet->counts) + " " + reveals_text(fleet->revealed);
        std::vector<std::vector<Digit>> ships = fleet->digits;
        std::transform(ships.begin(), ships.end(), ships.begin(), from_lower_end);
        text += lists_text(" ships ", ships);
    }
    if (!puzzle.regions.empty()) {
        text += " regions " + grid_text(renumbered(puzzle.regions));
    }
    if (puzzle.views) {
        text += " views " + line_clue_text(puzzle.views->near) + line_clue_text(puzzle.views->far);
    }
    std::vector<Cells> cages;
    for (const Cage& cage : puzzle.cages) {
        Cells& cells = cages.emplace_back(CellSet::of(cage.cells).list());
        cells.push_back(cage.sum);
    }
    text += lists_text(" cages ", cages);
    text += lists_text(" thermos ", puzzle.thermos);
    text += lists_text(" arrows ", puzzle.arrows);
    return text;
}

std::string puzzle_id(const Puzzle& puzzle) {
    return fingerprint(clue_text(puzzle)).substr(0, 20);
}

}  // namespace gridpress
