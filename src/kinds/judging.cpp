#include "kinds/judging.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "engine/effort.hpp"
#include "engine/nine/nine_search.hpp"
#include "engine/overlap/overlap_ladder.hpp"
#include "engine/path_outline.hpp"
#include "engine/rating.hpp"
#include "engine/techniques/rating_only.hpp"
#include "kinds/overlap/overlap_kind.hpp"
#include "kinds/registry.hpp"
#include "model/named_arrangements.hpp"

namespace gridpress {
namespace {

/// The most work spent on one puzzle before it is called unproven.
constexpr std::int64_t kSearchBudget = 10'000'000;

/// Says why two cells must differ, in words that can follow "two 5s in".
std::string shared_house(const Topology& topology, Cell one, Cell other) {
    for (const Membership membership : topology.memberships(one)) {
        const House& house = topology.house(membership.house);
        if (!house.set.contains(other)) {
            continue;
        }
        switch (house.name.type) {
            case HouseType::Row:
                return fmt::format("row {}", house.name.index + 1);
            case HouseType::Column:
                return fmt::format("column {}", house.name.index + 1);
            case HouseType::Diagonal:
                return "one diagonal";
            case HouseType::Window:
                return "one window";
            default:
                return "one box";
        }
    }
    return "cells that must differ";
}

/// Names two equal givens that see each other in one grid, or returns an empty text. `cells` says
/// where the grid lies in the puzzle.
std::string clash_in_grid(const Topology& topology, const Puzzle& puzzle, const Cells& cells) {
    const int width = puzzle.extent().columns;
    for (Cell cell = 0; cell < topology.cell_count(); ++cell) {
        const Digit given = puzzle.givens[cells[cell]];
        for (const Cell peer : topology.peers(cell)) {
            if (given != 0 && puzzle.givens[cells[peer]] == given) {
                return fmt::format("two {}s in {}: {} and {}", digit_symbol(given),
                                   puzzle.grids.empty() ? shared_house(topology, cell, peer)
                                                        : "one house of a grid",
                                   cell_name(cells[cell], width), cell_name(cells[peer], width));
            }
        }
    }
    return "";
}

std::string clashing_givens(const Kind& kind, const Puzzle& puzzle) {
    for (const GridCorner corner : puzzle.grids.empty() ? Arrangement{{}} : puzzle.grids) {
        const Cells cells = cells_of_grid(corner, puzzle.size, puzzle.extent());
        std::string clash =
            puzzle.has_digits() ? clash_in_grid(*kind.topology(puzzle), puzzle, cells) : "";
        if (!clash.empty()) {
            return clash;
        }
    }
    return "no solution fits the clues";
}

std::string differing_cells(const Solution& one, const Solution& other, Extent extent) {
    constexpr std::size_t kMostNamed = 12;
    Strings names;
    for (Cell cell = 0; cell < extent.cell_count(); ++cell) {
        const bool digits_differ = !one.digits.empty() && one.digits[cell] != other.digits[cell];
        const bool ships_differ =
            one.ships != other.ships && one.ships.contains(cell) != other.ships.contains(cell);
        if (digits_differ || ships_differ) {
            names.push_back(cell_name(cell, extent.columns));
        }
    }
    if (names.size() <= kMostNamed) {
        return joined(names, " ");
    }
    const std::size_t more = names.size() - kMostNamed;
    names.resize(kMostNamed);
    return fmt::format("{} and {} more", joined(names, " "), more);
}

std::string fault_of(const Kind& kind, const Puzzle& puzzle, const Verdict& verdict) {
    switch (verdict.status()) {
        case Status::None:
            return clashing_givens(kind, puzzle);
        case Status::Unproven:
            return "the search ran out of budget, so nothing is proved";
        case Status::Multiple:
            return fmt::format(
                "{}{} solutions; two differ in {}",
                verdict.count >= kSolutionCap || verdict.cut_short ? "at least " : "",
                verdict.count,
                differing_cells(verdict.solutions[0], verdict.solutions[1], puzzle.extent()));
        default:
            break;
    }
    const Solution& found = verdict.solutions.front();
    if (puzzle.agrees_with(found)) {
        return "";
    }
    const Solution stored{
        puzzle.solution.empty() ? found.digits : puzzle.solution,
        puzzle.fleet ? puzzle.fleet->solution.value_or(found.ships) : found.ships};
    return "the stored solution is wrong in " + differing_cells(found, stored, puzzle.extent());
}

/// All of a grade that its path tells: all but the effort, and the rating of its digits.
Grade tally_of(const Path& path) {
    Grade grade{.needs = path.needs};
    // Digits outrank ships: a level's name follows its sudoku.
    const auto rank = [](const Technique& technique) {
        return std::pair(technique.rung, technique.rating);
    };
    Technique hardest{"none"};
    for (const Step& step : path.steps) {
        const bool is_singles = step.technique.name == techniques::kHiddenSingle.name;
        grade.steps[std::string(step.technique.name)] += is_singles ? std::ssize(step.placed) : 1;
        if (rank(step.technique) > rank(hardest)) {
            hardest = step.technique;
        }
        if (step.technique.fleet_rung != FleetRung::None) {
            grade.rating = std::max(grade.rating, step.technique.rating);
        }
    }
    grade.hardest = path.needs.beyond() ? kBeyondLevel : hardest.name;
    grade.rating = path.needs.beyond() ? kBeyondRating : grade.rating;
    return grade;
}

void set_effort(Grade& grade, const Puzzle& puzzle, double looking) {
    if (grade.needs.beyond()) {
        // The path stops short, so the rest is counted as a search of the whole grid for each cell.
        const int cells = puzzle.size * puzzle.size;
        looking += cells * (cells - filled_count(puzzle.givens));
    }
    grade.effort = effort_from(looking, grade.rating);
}

/// Where no clue has to be read, hidden singles lead to the same grid in any order. They are then
/// only counted, and not written out.
std::optional<Grade> grade_without_clues(const Kind& kind, const Puzzle& puzzle) {
    if (puzzle.fleet || !puzzle.grids.empty()) {
        return std::nullopt;
    }
    const auto topology = kind.topology(puzzle);
    const Board start(*topology, puzzle.givens);
    Board board = start;
    double rating = techniques::fill_and_rate_hidden_singles(board);
    if (start.solved() || board.broken() || (!board.solved() && !puzzle.clues.empty())) {
        return std::nullopt;
    }
    Path rest{.needs = {Rung::HiddenSingles, FleetRung::None}};
    if (!board.solved()) {
        const SolverRules rules = kind.solver_rules(puzzle);
        if (!rules.constraints.empty()) {
            return std::nullopt;
        }
        rest = outline_path(rules, board);
        rating = rest.needs.beyond() ? kBeyondRating : explainer_rating({topology}, board);
    }
    Grade grade = tally_of(rest);
    grade.rating = rating;
    const std::string name(techniques::kHiddenSingle.name);
    if (const int singles = (start.open_cells() - board.open_cells()).size(); singles > 0) {
        grade.steps[name] += singles;
    }
    if (board.solved()) {
        grade.hardest = name;
    }
    set_effort(grade, puzzle, looking_along(start, rest));
    return grade;
}

}  // namespace

void prove_together(std::span<const Puzzle> puzzles, std::span<std::optional<Verdict>> proofs) {
    std::vector<const Grid*> grids;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if (puzzles[i].size == 9 && puzzles[i].is_classic() && puzzles[i].has_digits()) {
            grids.push_back(&puzzles[i].givens);
            indices.push_back(i);
        }
    }
    Budget budget(kSearchBudget);
    std::vector<Verdict> verdicts = nine::search_each(grids, budget);
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        if (verdicts[i].status() == Status::Unique) {
            proofs[indices[i]] = std::move(verdicts[i]);
        }
    }
}

Judgement judge(Puzzle puzzle, const Levels& levels, Grading grading,
                std::optional<Verdict> proof) {
    const Kind& kind = kind_named(puzzle.kind);
    kind.validate(puzzle);
    Budget budget(kSearchBudget);
    Judgement result{.verdict =
                         proof ? std::move(*proof) : kind.solve(puzzle, kSolutionCap, budget)};
    result.fault = fault_of(kind, puzzle, result.verdict);
    result.puzzle = std::move(puzzle);

    Puzzle& fresh = result.puzzle;
    fresh.kind = kind.traits().name;
    fresh.level.clear();
    fresh.grade.reset();
    fresh.family.clear();
    if (result.verdict.status() != Status::Unique) {
        fresh.solution.clear();
        if (fresh.fleet) {
            fresh.fleet->solution.reset();
        }
        return result;
    }
    fresh.set_solution(result.verdict.solutions.front());
    if (grading == Grading::Full) {
        fresh.grade = grade_of(fresh);
        fresh.level = levels.level_of(fresh);
        fresh.family = kind.family(fresh);
    }
    return result;
}

bool is_filled_in(const Puzzle& puzzle) {
    const int cells = puzzle.has_digits() ? cells_in(puzzle.grids, puzzle.size) : 0;
    return filled_count(puzzle.givens) == cells &&
           (!puzzle.fleet || puzzle.fleet->reveal_count() == puzzle.size * puzzle.size);
}

Grade grade_of(const Puzzle& puzzle) {
    const Kind& kind = kind_named(puzzle.kind);
    if (std::optional<Grade> grade = grade_without_clues(kind, puzzle)) {
        return std::move(*grade);
    }
    const Path path = kind.path(puzzle, {});
    Grade grade = tally_of(path);
    if (!path.needs.beyond()) {
        grade.rating = std::max(grade.rating, kind.rating(puzzle, path));
    }
    if (!puzzle.grids.empty()) {
        const Overlap overlap = overlap_of(kind, puzzle);
        grade.effort = effort_along(OverlapBoard(overlap, puzzle.givens), path);
        return grade;
    }
    double looking = looking_for_ships(path);
    if (puzzle.has_digits()) {
        looking += looking_along(Board(*kind.topology(puzzle), puzzle.givens), path);
    }
    set_effort(grade, puzzle, looking);
    return grade;
}

Path path_of(const Puzzle& puzzle, Reach reach) {
    return kind_named(puzzle.kind).path_with_premises(puzzle, reach);
}

Figure figure_of(const Puzzle& puzzle, Role role) {
    return kind_named(puzzle.kind).figure(puzzle, role);
}

std::vector<PencilMarks> pencil_marks_of(const Puzzle& puzzle) {
    if (!puzzle.has_digits()) {
        return {};
    }
    if (!puzzle.grids.empty()) {
        return pencil_marks_across(overlap_of(kind_named(puzzle.kind), puzzle), puzzle.givens);
    }
    const auto topology = kind_named(puzzle.kind).topology(puzzle);
    const Board board(*topology, puzzle.givens);
    std::vector<PencilMarks> marks;
    for (const Cell cell : board.open_cells()) {
        marks.push_back({cell, board.candidates(cell)});
    }
    return marks;
}

void confirm(const Puzzle& puzzle) {
    const Kind& kind = kind_named(puzzle.kind);
    kind.validate(puzzle);
    const Verdict verdict = kind.verify(puzzle);
    const bool has_solution = puzzle.has_solution();
    if (verdict.status() == Status::Unique && has_solution &&
        puzzle.agrees_with(verdict.solutions.front())) {
        return;
    }
    const std::string fault =
        has_solution ? fault_of(kind, puzzle, verdict) : "it has no stored solution";
    throw Error(fmt::format("the verifier refuses puzzle {}: {}", puzzle_id(puzzle), fault),
                "nothing was printed; replace that puzzle", {}, Fault::FailedCheck);
}

}  // namespace gridpress
