#include "model/puzzle.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/random.hpp"
#include "model/clue_fields.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

std::string line_clue_text(const LineClues& clues) {
    std::string text;
    for (const auto* side : {&clues.rows, &clues.columns}) {
        for (const LineNumber& number : *side) {
            text += (number ? std::to_string(*number) : "") + ",";
        }
    }
    return text;
}

/// The order of the lists says nothing, so they are sorted.
std::string lists_text(std::string_view name, std::vector<std::vector<int>> lists) {
    std::sort(lists.begin(), lists.end());
    std::string text = lists.empty() ? "" : " " + std::string(name) + " ";
    for (const std::vector<int>& list : lists) {
        for (const int number : list) {
            text += std::to_string(number) + ",";
        }
        text += ";";
    }
    return text;
}

std::string edge_text(const Puzzle& puzzle, clue_fields::Field field, LineEnd end) {
    return line_clue_text(line_clues(puzzle.clues, field.clue, end, puzzle.size));
}

/// Each clue of one name as its cells, followed by its value if it has one.
std::vector<std::vector<int>> numbers_of(const Clues& clues, std::string_view name) {
    std::vector<std::vector<int>> lists;
    for (const Clue& clue : clues) {
        if (clue.name != name) {
            continue;
        }
        std::vector<int>& numbers = lists.emplace_back(clue.cells);
        if (clue.value) {
            numbers.push_back(*clue.value);
        }
    }
    return lists;
}

std::string shared_field_text(const Puzzle& puzzle) {
    std::set<std::string_view> names;
    for (const Clue& clue : puzzle.clues) {
        if (clue_fields::key_for(clue.name) == clue_fields::kSharedKey) {
            names.insert(clue.name);
        }
    }
    std::string text;
    for (const std::string_view name : names) {
        text += lists_text(name, numbers_of(puzzle.clues, name));
    }
    return puzzle.complete.empty() ? text : text + " complete " + joined(puzzle.complete, ",");
}

}  // namespace

CellSet Fleet::revealed_cells() const {
    CellSet cells;
    for (Cell cell = 0; cell < std::ssize(revealed); ++cell) {
        if (revealed[cell] != Reveal::Unknown) {
            cells.insert(cell);
        }
    }
    return cells;
}

bool Puzzle::has_clue(std::string_view name) const {
    return std::ranges::find(clues, name, &Clue::name) != clues.end();
}

int Puzzle::values_shown(std::string_view name) const {
    return static_cast<int>(std::ranges::count_if(
        clues, [&](const Clue& clue) { return clue.value && clue.name == name; }));
}

int Puzzle::clue_count() const {
    using namespace clue_fields;
    if (fleet && clues.empty()) {
        return fleet->counts.shown();
    }
    return static_cast<int>(std::ranges::count_if(clues, [](const Clue& clue) {
        const bool is_hidden = clue.name == kViews.clue && !clue.value;
        return !is_hidden && clue.name != kSums.clue && clue.name != kCages.clue;
    }));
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
        for (const Solution& fleet : ships.solutions) {
            both.add({grid.digits, fleet.ships});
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

// Ids and families are made from this text, so its form for any puzzle may never change.
std::string clue_text(const Puzzle& puzzle) {
    using namespace clue_fields;
    std::string text =
        puzzle.kind + " " + std::to_string(puzzle.size) + " " + grid_text(puzzle.givens);
    if (!puzzle.grids.empty()) {
        text += " grids " + arrangement_text(puzzle.grids);
    }
    if (puzzle.has_clue(kSums.clue)) {
        text += " sums " + edge_text(puzzle, kSums, LineEnd::Near);
    }
    if (const auto& fleet = puzzle.fleet) {
        text += " fleet ";
        for (const int length : fleet->lengths) {
            text += std::to_string(length) + ",";
        }
        text += " " + line_clue_text(fleet->counts) + " " + reveals_text(fleet->revealed);
        std::vector<std::vector<Digit>> ships = fleet->digits;
        std::transform(ships.begin(), ships.end(), ships.begin(), from_lower_end);
        text += lists_text("ships", ships);
    }
    if (!puzzle.regions.empty()) {
        text += " regions " + grid_text(renumbered(puzzle.regions));
    }
    if (puzzle.has_clue(kViews.clue)) {
        text += " views " + edge_text(puzzle, kViews, LineEnd::Near) +
                edge_text(puzzle, kViews, LineEnd::Far);
    }
    for (const Field field : {kCages, kThermos, kArrows}) {
        text += lists_text(field.key, numbers_of(puzzle.clues, field.clue));
    }
    text += shared_field_text(puzzle);
    return text;
}

std::string puzzle_id(const Puzzle& puzzle) {
    return fingerprint(clue_text(puzzle)).substr(0, 20);
}

}  // namespace gridpress
