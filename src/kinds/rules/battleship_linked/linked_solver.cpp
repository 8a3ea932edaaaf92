#include "kinds/rules/battleship_linked/linked_solver.hpp"

#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"
#include "engine/ladder.hpp"
#include "engine/premises.hpp"
#include "engine/sum_arguments.hpp"

namespace gridpress {
namespace {

using namespace fleet_techniques;

/// Nobody compares more places than this by hand.
constexpr std::size_t kMostPlaces = 6;

}  // namespace

LinkedSolver::LinkedSolver(const Puzzle& puzzle, TechniqueLimit limit)
    : rules_{.topology = Topology::standard(puzzle.size), .limit = std::move(limit)},
      board_(*rules_.topology, puzzle.givens),
      ship_board_(*puzzle.fleet, puzzle.size) {
    for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
        if (puzzle.givens[cell] != 0) {
            ship_board_.mark(cell, false);
        }
    }
    const auto& listed = puzzle.fleet->digits;
    for (auto ship = listed.begin(); ship != listed.end(); ++ship) {
        const auto is_equal = [&](const std::vector<Digit>& other) {
            return other == *ship ||
                   std::equal(other.rbegin(), other.rend(), ship->begin(), ship->end());
        };
        if (std::any_of(listed.begin(), ship, is_equal)) {
            continue;
        }
        MissingShip wanted{static_cast<int>(std::count_if(ship, listed.end(), is_equal)), {}};
        for (const ShipPlacement& placement :
             ship_placements(puzzle.size, static_cast<int>(ship->size()))) {
            if (placement.cells.meets(ship_board_.water())) {
                continue;
            }
            wanted.options.push_back({&placement, &*ship, false});
            if (ship->size() > 1) {
                wanted.options.push_back({&placement, &*ship, true});
            }
        }
        wanted_.push_back(std::move(wanted));
    }
}

void LinkedSolver::write(const Grid& position) {
    for (const Cell cell : CellSet(board_.open_cells())) {
        if (position[cell] != 0) {
            board_.place(cell, position[cell]);
        }
    }
}

bool LinkedSolver::is_possible(const OrientedPlacement& option) const {
    const ShipMark& ship = option.placement->mark;
    for (int i = 0; i < ship.length; ++i) {
        if (!board_.candidates(ship.first + i * (ship.across ? 1 : ship_board_.size()))
                 .contains(option.digit(i))) {
            return false;
        }
    }
    return !option.placement->cells.meets(found_) && ship_board_.allows(*option.placement);
}

bool LinkedSolver::is_found(const OrientedPlacement& option) const {
    return !option.placement->cells.meets(board_.open_cells()) &&
           ship_board_.holds(*option.placement);
}

void LinkedSolver::drop_settled() {
    for (MissingShip& wanted : wanted_) {
        std::erase_if(wanted.options, [&](const OrientedPlacement& option) {
            if (!is_possible(option)) {
                return true;
            }
            if (wanted.count == 0 || !is_found(option)) {
                return false;
            }
            --wanted.count;
            found_ |= option.placement->cells;
            return true;
        });
    }
    std::erase_if(wanted_, [](const MissingShip& wanted) { return wanted.count == 0; });
}

CellSet LinkedSolver::reachable() const {
    CellSet cells = found_;
    for (const MissingShip& wanted : wanted_) {
        for (const OrientedPlacement& option : wanted.options) {
            cells |= option.placement->cells;
        }
    }
    return cells;
}

bool LinkedSolver::is_hopeless() const {
    const auto lacks_room = [](const MissingShip& wanted) {
        return std::ssize(wanted.options) < wanted.count;
    };
    return board_.broken() || ship_board_.broken() || !ship_board_.ships().within(reachable()) ||
           std::any_of(wanted_.begin(), wanted_.end(), lacks_room);
}

Found LinkedSolver::agreed(Step step, std::span<const OrientedPlacement> options) const {
    const Topology& topology = board_.topology();
    CellSet ships = options.front().placement->cells;
    CellSet water = options.front().placement->surround;
    // By digit, the cells that lose it.
    std::array<CellSet, kMaxSize + 1> lost;
    lost.fill(board_.open_cells());
    for (const OrientedPlacement& option : options) {
        ships &= option.placement->cells;
        water &= option.placement->surround;
        std::array<CellSet, kMaxSize + 1> here;
        here.fill(option.placement->cells);
        int index = 0;
        for (const Cell cell : option.placement->cells) {
            here[option.digit(index++)] = topology.peers(cell);
        }
        for (const Digit digit : topology.all_digits()) {
            lost[digit] &= here[digit];
        }
    }
    if (options.size() == 1) {
        int index = 0;
        for (const Cell cell : ships) {
            const Digit digit = options.front().digit(index++);
            if (board_.open_cells().contains(cell)) {
                step.placed.push_back({cell, digit});
            }
        }
    }
    for (const Digit digit : options.size() == 1 ? DigitSet() : topology.all_digits()) {
        techniques::strike_from(step, board_, lost[digit], digit);
    }
    step.ships = (ships - ship_board_.ships()).list();
    step.water = (water - ship_board_.water()).list();
    if (step.placed.empty() && step.struck.empty() && step.ships.empty() && step.water.empty()) {
        return std::nullopt;
    }
    step.cases = static_cast<int>(options.size());
    step.technique.broader = step.technique.name;
    step.variant = "listed";
    for (const OrientedPlacement& option : options) {
        Cells& cells = step.places.emplace_back(option.placement->cells.list());
        if (option.backwards) {
            std::ranges::reverse(cells);
        }
        step.possibilities.push_back(*option.digits);
    }
    return step;
}

Found LinkedSolver::ship_place() const {
    for (const MissingShip& wanted : wanted_) {
        // The two directions on one placement stand side by side.
        const std::span<const OrientedPlacement> all = wanted.options;
        std::vector<std::span<const OrientedPlacement>> places;
        for (std::size_t i = 0; i < all.size() && std::ssize(places) <= wanted.count;
             i += places.back().size()) {
            places.push_back(all.subspan(
                i, i + 1 < all.size() && all[i + 1].placement == all[i].placement ? 2 : 1));
        }
        for (std::size_t i = 0; std::ssize(places) == wanted.count && i < places.size(); ++i) {
            const OrientedPlacement& option = places[i].front();
            if (Found step = agreed({.technique = kShipPlace,
                                     .cells = option.placement->cells.list(),
                                     .ship = *option.digits},
                                    places[i])) {
                const bool has_one_way = places[i].size() == 1;
                if (wanted.count == 1) {
                    step->variant = has_one_way ? "one-way" : "both-ways";
                } else {
                    step->variant = has_one_way ? "repeated-one-way" : "repeated-both-ways";
                    step->facts = {{"missing", wanted.count}};
                }
                return step;
            }
        }
    }
    return wanted_.empty()
               ? concluded({.technique = kFleetComplete}, ship_board_, {}, ship_board_.open_cells())
               : std::nullopt;
}

Found LinkedSolver::ship_places() const {
    for (const MissingShip& wanted : wanted_) {
        if (wanted.options.size() > kMostPlaces) {
            continue;
        }
        if (Found step = agreed({.technique = kShipPlaces, .ship = *wanted.options.front().digits},
                                wanted.options)) {
            CellSet cells;
            for (const OrientedPlacement& option : wanted.options) {
                cells |= option.placement->cells;
            }
            step->cells = cells.list();
            return step;
        }
    }
    return std::nullopt;
}

Found LinkedSolver::ship_cover() const {
    std::vector<OrientedPlacement> covering;
    for (const Cell cell : ship_board_.ships() - found_) {
        covering.clear();
        for (const MissingShip& wanted : wanted_) {
            std::copy_if(wanted.options.begin(), wanted.options.end(), std::back_inserter(covering),
                         [&](const OrientedPlacement& option) {
                             return option.placement->cells.contains(cell);
                         });
        }
        if (covering.size() > kMostPlaces) {
            continue;
        }
        if (Found step = agreed({.technique = kShipCover, .cells = {cell}}, covering)) {
            return step;
        }
    }
    return std::nullopt;
}

Found LinkedSolver::beyond_listed_ships(int most_ships) const {
    Found step = std::ssize(wanted_) > most_ships
                     ? std::nullopt
                     : concluded({.technique = kOutOfReach}, ship_board_, {},
                                 ship_board_.open_cells() - reachable());
    if (step && !wanted_.empty()) {
        step->technique.broader = kOutOfReach.name;
        step->variant = "listed";
        step->cases = static_cast<int>(wanted_.size());
        for (const MissingShip& wanted : wanted_) {
            step->possibilities.push_back(*wanted.options.front().digits);
        }
    }
    return step;
}

Found LinkedSolver::if_allowed(Found step) const {
    return step && rules_.limit.allows(step->technique.name) ? std::move(step) : std::nullopt;
}

std::vector<Candidate> LinkedSolver::ship_premises(const Step& step,
                                                   std::span<const MissingShip> at_start) const {
    const Board plain(board_.topology(), board_.grid());
    const CellSet water = CellSet::of(step.water);
    const auto is_at_issue = [&](const OrientedPlacement& option) {
        const CellSet& cells = option.placement->cells;
        if (step.technique.name == kShipCover.name) {
            return cells.contains(step.cells.front());
        }
        return step.technique.name == kOutOfReach.name ? cells.meets(water)
                                                       : *option.digits == step.ship;
    };
    std::vector<Candidate> premises;
    for (const MissingShip& ship : at_start) {
        for (const OrientedPlacement& option : ship.options) {
            if (!is_at_issue(option) || option.placement->cells.meets(found_) ||
                !ship_board_.allows(*option.placement)) {
                continue;
            }
            std::optional<Candidate> struck;
            bool fits_written_digits = true;
            int index = 0;
            for (const Cell cell : option.placement->cells) {
                const Digit digit = option.digit(index++);
                fits_written_digits = fits_written_digits && plain.candidates(cell).contains(digit);
                if (!board_.candidates(cell).contains(digit)) {
                    struck = Candidate{cell, digit};
                }
            }
            if (fits_written_digits && struck && std::ranges::count(premises, *struck) == 0) {
                premises.push_back(*struck);
            }
        }
    }
    return premises;
}

Found LinkedSolver::easiest(Reach reach, Budget& budget) {
    Found step = techniques::hidden_single(board_);
    if (!step && takes_any_single_) {
        step = if_allowed(techniques::naked_single(board_));
    }
    if (!step) {
        step = counting_step(ship_board_);
    }
    if (step) {
        return step;
    }
    budget.spend(4);
    drop_settled();
    if (is_hopeless()) {
        return std::nullopt;
    }
    step = ship_place();
    if (!step && reach.digits >= Rung::NakedSingles) {
        step = if_allowed(techniques::naked_single(board_));
    }
    if (!step && reach.fleet >= FleetRung::Lines) {
        step = line_step(ship_board_, rules_.limit);
    }
    if (!step && reach.fleet >= FleetRung::Fleet) {
        budget.spend(8);
        step = if_allowed(beyond_listed_ships(kCasesOnRungTwo));
        step = step ? step : if_allowed(ship_cover());
        step = step ? step : if_allowed(ship_places());
    }
    // Steps with ships that weigh many cases belong to the levels that have rung 3.
    if (!step && reach.fleet >= FleetRung::Fleet &&
        (is_searching_ || reach.digits >= Rung::Subsets)) {
        step = if_allowed(beyond_listed_ships(kMaxCells));
        step = step ? step : if_allowed(line_all_ways(ship_board_));
        if (step) {
            step->technique.rung = Rung::Subsets;
        }
    }
    if (!step && reach.digits >= Rung::Subsets && !board_.solved()) {
        budget.spend(reach.digits >= Rung::Patterns ? 40 : 10);
        step = easiest_step(rules_, board_, reach.digits);
    }
    return step;
}

Reach LinkedSolver::solve(Reach reach, Budget& budget, std::vector<Step>* record) {
    Reach needs{Rung::HiddenSingles, FleetRung::Counts};
    const std::vector<MissingShip> at_start =
        record == nullptr ? std::vector<MissingShip>() : wanted_;
    bool has_struck = false;
    while (!board_.broken() && !ship_board_.broken()) {
        if (record == nullptr && board_.fill_hidden_singles()) {
            continue;
        }
        Found step = easiest(reach, budget);
        if (!step) {
            break;
        }
        const Technique& technique = step->technique;
        needs = {std::max(needs.digits, technique.rung),
                 std::max(needs.fleet, technique.fleet_rung)};
        if (record != nullptr) {
            const bool is_of_digits = technique.fleet_rung == FleetRung::None;
            step->open_moves = is_of_digits ? techniques::hidden_single_cells(board_).size()
                                            : open_counts(ship_board_);
            if (has_struck) {
                step->relies_on =
                    is_of_digits ? premises_of(*step, board_) : ship_premises(*step, at_start);
            }
            has_struck = has_struck || !step->struck.empty();
            record->push_back(*step);
        }
        board_.apply(*step);
        ship_board_.apply(*step);
    }
    if (record != nullptr) {
        *record = only_leading_to_digits(std::move(*record));
    }
    return {board_.solved() ? needs.digits : Rung::Beyond,
            ship_board_.open_cells().empty() ? needs.fleet : FleetRung::Beyond};
}

void LinkedSolver::count_solutions(int cap, Budget& budget, Verdict& verdict) {
    is_searching_ = true;
    solve({Rung::NakedSingles, FleetRung::Fleet}, budget);
    verdict.cut_short = verdict.cut_short || !budget.spend(1);
    drop_settled();
    if (verdict.cut_short || is_hopeless()) {
        return;
    }
    if (open_cells().empty()) {
        return verdict.add({board_.grid(), ship_board_.ships()});
    }
    // The ship with the fewest places is settled first: its cells, its surround, then its digits.
    const auto tightest = std::min_element(wanted_.begin(), wanted_.end(),
                                           [](const MissingShip& one, const MissingShip& other) {
                                               return one.options.size() < other.options.size();
                                           });
    CellSet open_for_ships = ship_board_.open_cells();
    CellSet open_for_digits = board_.open_cells();
    if (tightest != wanted_.end()) {
        const ShipPlacement& placement = *tightest->options.front().placement;
        open_for_ships &=
            open_for_ships.meets(placement.cells) ? placement.cells : placement.surround;
        open_for_digits &= placement.cells;
    }
    const Cells cells = open_for_digits.list();
    const Cell cell =
        !open_for_ships.empty()
            ? open_for_ships.first()
            : *std::min_element(cells.begin(), cells.end(), [&](Cell one, Cell other) {
                  return board_.candidates(one).size() < board_.candidates(other).size();
              });
    for (const bool guess : {true, false}) {
        if (verdict.count >= cap || verdict.cut_short) {
            return;
        }
        LinkedSolver next = *this;
        if (!open_for_ships.empty()) {
            next.ship_board_.mark(cell, guess);
        } else if (guess) {
            next.board_.place(cell, board_.candidates(cell).first());
        } else {
            next.board_.strike(cell, board_.candidates(cell).first());
        }
        next.count_solutions(cap, budget, verdict);
    }
}

}  // namespace gridpress
