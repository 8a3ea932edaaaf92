#include "model/diagram.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gridpress {
namespace {

/// Whether every cell and digit that a diagram names is one of the puzzle's.
bool lies_within(const Diagram& diagram, const Puzzle& puzzle) {
    const int cell_count = puzzle.size * puzzle.size;
    bool fits = true;
    const auto check = [&](Candidate candidate) {
        fits = fits && candidate.cell < cell_count && candidate.digit <= puzzle.size;
    };
    for (const Cells* cells : {&diagram.ships, &diagram.water, &diagram.shaded, &diagram.pattern,
                               &diagram.ringed_digits, &diagram.new_ships, &diagram.new_water}) {
        for (const Cell cell : *cells) {
            check({cell});
        }
    }
    for (const auto* list :
         {&diagram.ringed_notes, &diagram.placed, &diagram.struck, &diagram.crossed}) {
        std::ranges::for_each(*list, check);
        fits = fits && (list->empty() || !diagram.digits.empty());
    }
    for (const PencilMarks& marks : diagram.notes) {
        check({marks.cell, marks.digits.last()});
    }
    for (const DiagramLink& link : diagram.links) {
        check(link.from);
        check(link.to);
    }
    for (const auto& [from, to] : diagram.rays) {
        check({std::max(from, to)});
    }
    if (diagram.layers == Diagram::Layers::Ships) {
        return fits && puzzle.fleet && diagram.digits.empty() && diagram.notes.empty();
    }
    return fits && puzzle.has_digits() && std::ssize(diagram.digits) == cell_count;
}

void check_digits(const Diagram& diagram, const Puzzle& puzzle, Strings& untruths) {
    const auto report = [&](Cell cell, std::string_view what) {
        untruths.push_back(fmt::format("{} {}", cell_name(cell, puzzle.size), what));
    };
    for (Cell cell = 0; cell < std::ssize(diagram.digits); ++cell) {
        const Digit digit = diagram.digits[cell];
        if (digit == 0 && puzzle.givens[cell] != 0) {
            report(cell, "has lost its given");
        } else if (digit != 0 && digit != puzzle.solution[cell]) {
            report(cell, "holds a digit that is not the solution's");
        }
    }
    for (const auto [cell, digit] : diagram.placed) {
        if (digit != puzzle.solution[cell]) {
            report(cell, "is given a digit that is not the solution's");
        }
    }
    for (const auto* list : {&diagram.struck, &diagram.crossed}) {
        for (const auto [cell, digit] : *list) {
            if (digit == puzzle.solution[cell]) {
                report(cell, "has the solution's digit ruled out");
            }
        }
    }
    // A diagram may pencil in only some digits, but then it does so in every cell that has notes.
    DigitSet pencilled;
    for (const PencilMarks& marks : diagram.notes) {
        pencilled |= marks.digits;
    }
    for (const auto& [cell, digits] : diagram.notes) {
        if ((pencilled - digits).contains(puzzle.solution[cell])) {
            report(cell, "lacks the solution's digit among its pencil marks");
        }
    }
}

void check_ships(const Diagram& diagram, const Puzzle& puzzle, Strings& untruths) {
    const CellSet solution = puzzle.fleet ? puzzle.fleet->solution.value_or(CellSet()) : CellSet();
    const CellSet ships = CellSet::of(diagram.ships) | CellSet::of(diagram.new_ships);
    const CellSet water = CellSet::of(diagram.water) | CellSet::of(diagram.new_water);
    for (const Cell cell : (ships - solution) | (water & solution)) {
        untruths.push_back(fmt::format("{} is marked as {}, unlike the solution",
                                       cell_name(cell, puzzle.size),
                                       solution.contains(cell) ? "water" : "ship"));
    }
}

}  // namespace

Puzzle backdrop_of(const Puzzle& puzzle, const Diagram& diagram) {
    Puzzle backdrop = puzzle;
    // A diagram's shading has meanings of its own.
    backdrop.shades_givens = false;
    backdrop.word.reset();
    backdrop.givens = diagram.digits;
    for (const auto [cell, digit] : diagram.placed) {
        backdrop.givens.at(cell) = static_cast<std::uint8_t>(digit);
    }
    if (!diagram.has_clues) {
        backdrop.clues.clear();
    }
    if (diagram.layers == Diagram::Layers::Ships) {
        backdrop.solution.clear();
    }
    if (diagram.layers == Diagram::Layers::Digits) {
        backdrop.fleet.reset();
    } else if (backdrop.fleet) {
        // Such a cell is shaded in the puzzle. Here it is among the ship cells that are known.
        std::ranges::replace(backdrop.fleet->revealed, Reveal::Ship, Reveal::Unknown);
    }
    return backdrop;
}

Strings untruths_in(const Diagram& diagram, const Puzzle& puzzle) {
    if (!puzzle.has_solution() || !lies_within(diagram, puzzle)) {
        return {"it is not a diagram of its record"};
    }
    Strings untruths;
    check_digits(diagram, puzzle, untruths);
    check_ships(diagram, puzzle, untruths);
    return untruths;
}

}  // namespace gridpress
