#include "model/puzzle.hpp"

#include <algorithm>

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

}  // namespace

int LineClues::shown() const {
    const auto hidden_count = std::count(rows.begin(), rows.end(), std::nullopt) +
                              std::count(columns.begin(), columns.end(), std::nullopt);
    return static_cast<int>(rows.size() + columns.size() - hidden_count);
}

int Fleet::reveal_count() const {
    return static_cast<int>(revealed.size() -
                            std::count(revealed.begin(), revealed.end(), Reveal::Unknown));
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
        for (const Solution& sea : ships.solutions) {
            both.add({grid.digits, sea.ships});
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
    }
    return text;
}

std::string puzzle_id(const Puzzle& puzzle) {
    return fingerprint(clue_text(puzzle)).substr(0, 20);
}

}  // namespace gridpress
