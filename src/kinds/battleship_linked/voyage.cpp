#include "kinds/battleship_linked/voyage.hpp"

#include <algorithm>

#include "engine/fleet/fleet_techniques.hpp"
#include "engine/ladder.hpp"

namespace gridpress {
namespace {

using namespace fleet_techniques;

/// Nobody compares more places than this by hand.
constexpr std::size_t kMostPlaces = 6;

}  // namespace

Voyage::Voyage(const Puzzle& puzzle)
    : rules_{.geometry = Geometry::standard(puzzle.size)},
      board_(*rules_.geometry, puzzle.givens),
      sea_(*puzzle.fleet, puzzle.size) {
    for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
        if (puzzle.givens[cell] != 0) {
            sea_.mark(cell, false);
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
        Wanted wanted{static_cast<int>(std::count_if(ship, listed.end(), is_equal)), {}};
        for (const Berth& berth : berths(puzzle.size, static_cast<int>(ship->size()))) {
            if (berth.cells.meets(sea_.water())) {
                continue;
            }
            wanted.moorings.push_back({&berth, &*ship, false});
            if (ship->size() > 1) {
                wanted.moorings.push_back({&berth, &*ship, true});
            }
        }
        wanted_.push_back(std::move(wanted));
    }
}

bool Voyage::is_possible(const Mooring& mooring) const {
    const ShipMark& ship = mooring.berth->mark;
    for (int i = 0; i < ship.length; ++i) {
        if (!board_.candidates(ship.first + i * (ship.across ? 1 : sea_.size()))
                 .contains(mooring.digit(i))) {
            return false;
        }
    }
    return !mooring.berth->cells.meets(found_) && sea_.allows(*mooring.berth);
}

bool Voyage::is_found(const Mooring& mooring) const {
    return !mooring.berth->cells.meets(board_.open_cells()) && sea_.holds(*mooring.berth);
}

void Voyage::take_stock() {
    for (Wanted& wanted : wanted_) {
        std::erase_if(wanted.moorings, [&](const Mooring& mooring) {
            if (!is_possible(mooring)) {
                return true;
            }
            if (wanted.count == 0 || !is_found(mooring)) {
                return false;
            }
            --wanted.count;
            found_ |= mooring.berth->cells;
            return true;
        });
    }
    std::erase_if(wanted_, [](const Wanted& wanted) { return wanted.count == 0; });
}

CellSet Voyage::reachable() const {
    CellSet cells = found_;
    for (const Wanted& wanted : wanted_) {
        for (const Mooring& mooring : wanted.moorings) {
            cells |= mooring.berth->cells;
        }
    }
    return cells;
}

bool Voyage::is_hopeless() const {
    const auto lacks_room = [](const Wanted& wanted) {
        return std::ssize(wanted.moorings) < wanted.count;
    };
    return board_.broken() || sea_.broken() || !sea_.ships().within(reachable()) ||
           std::any_of(wanted_.begin(), wanted_.end(), lacks_room);
}

Found Voyage::agreed(Step step, std::span<const Mooring> moorings) const {
    const Geometry& geometry = board_.geometry();
    CellSet ships = moorings.front().berth->cells;
    CellSet water = moorings.front().berth->halo;
    // By digit, the cells that lose it.
    std::array<CellSet, kMaxSize + 1> lost;
    lost.fill(board_.open_cells());
    for (const Mooring& mooring : moorings) {
        ships &= mooring.berth->cells;
        water &= mooring.berth->halo;
        std::array<CellSet, kMaxSize + 1> here;
        here.fill(mooring.berth->cells);
        int index = 0;
        for (const Cell cell : mooring.berth->cells) {
            here[mooring.digit(index++)] = geometry.peers(cell);
        }
        for (const Digit digit : geometry.all_digits()) {
            lost[digit] &= here[digit];
        }
    }
    if (moorings.size() == 1) {
        int index = 0;
        for (const Cell cell : ships) {
            const Digit digit = moorings.front().digit(index++);
            if (board_.open_cells().contains(cell)) {
                step.placed.push_back({cell, digit});
            }
        }
    }
    for (const Digit digit : moorings.size() == 1 ? DigitSet() : geometry.all_digits()) {
        techniques::strike_from(step, board_, lost[digit], digit);
    }
    step.ships = (ships - sea_.ships()).list();
    step.water = (water - sea_.water()).list();
    if (step.placed.empty() && step.struck.empty() && step.ships.empty() && step.water.empty()) {
        return std::nullopt;
    }
    return step;
}

Found Voyage::ship_place() const {
    for (const Wanted& wanted : wanted_) {
        // The two directions on one berth stand side by side.
        const std::span<const Mooring> all = wanted.moorings;
        std::vector<std::span<const Mooring>> places;
        for (std::size_t i = 0; i < all.size() && std::ssize(places) <= wanted.count;
             i += places.back().size()) {
            places.push_back(
                all.subspan(i, i + 1 < all.size() && all[i + 1].berth == all[i].berth ? 2 : 1));
        }
        for (std::size_t i = 0; std::ssize(places) == wanted.count && i < places.size(); ++i) {
            const Mooring& mooring = places[i].front();
            if (Found step = agreed({.technique = kShipPlace,
                                     .cells = mooring.berth->cells.list(),
                                     .ship = *mooring.digits},
                                    places[i])) {
                return step;
            }
        }
    }
    return wanted_.empty() ? concluded({.technique = kFleetComplete}, sea_, {}, sea_.open_cells())
                           : std::nullopt;
}

Found Voyage::ship_places() const {
    for (const Wanted& wanted : wanted_) {
        if (wanted.moorings.size() > kMostPlaces) {
            continue;
        }
        if (Found step = agreed({.technique = kShipPlaces, .ship = *wanted.moorings.front().digits},
                                wanted.moorings)) {
            CellSet cells;
            for (const Mooring& mooring : wanted.moorings) {
                cells |= mooring.berth->cells;
            }
            step->cells = cells.list();
            return step;
        }
    }
    return std::nullopt;
}

Found Voyage::ship_cover() const {
    std::vector<Mooring> covering;
    for (const Cell cell : sea_.ships() - found_) {
        covering.clear();
        for (const Wanted& wanted : wanted_) {
            std::copy_if(
                wanted.moorings.begin(), wanted.moorings.end(), std::back_inserter(covering),
                [&](const Mooring& mooring) { return mooring.berth->cells.contains(cell); });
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

Found Voyage::easiest(Reach reach, Budget& budget) {
    Found step = techniques::hidden_single(board_);
    if (!step) {
        step = counting_step(sea_);
    }
    if (step) {
        return step;
    }
    budget.spend(4);
    take_stock();
    if (is_hopeless()) {
        return std::nullopt;
    }
    step = ship_place();
    if (!step && reach.digits >= Rung::NakedSingles) {
        step = techniques::naked_single(board_);
    }
    if (!step && reach.fleet >= FleetRung::Lines) {
        step = line_fillings(sea_);
    }
    if (!step && reach.fleet >= FleetRung::Fleet) {
        budget.spend(8);
        step = concluded({.technique = kOutOfReach}, sea_, {}, sea_.open_cells() - reachable());
        step = step ? step : ship_cover();
        step = step ? step : ship_places();
    }
    if (!step && reach.digits >= Rung::Subsets && !board_.solved()) {
        budget.spend(reach.digits >= Rung::Patterns ? 40 : 10);
        step = easiest_step(rules_, board_, reach.digits);
    }
    return step;
}

Reach Voyage::sail(Reach reach, Budget& budget, std::vector<Step>* record) {
    Reach needs{Rung::HiddenSingles, FleetRung::Counts};
    while (!board_.broken() && !sea_.broken()) {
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
            step->open_moves = technique.rung == Rung::None
                                   ? open_counts(sea_)
                                   : techniques::hidden_single_cells(board_).size();
            record->push_back(*step);
        }
        board_.apply(*step);
        sea_.apply(*step);
    }
    return {board_.solved() ? needs.digits : Rung::Beyond,
            sea_.open_cells().empty() ? needs.fleet : FleetRung::Beyond};
}

void Voyage::count_solutions(int cap, Budget& budget, Verdict& verdict) {
    sail({Rung::NakedSingles, FleetRung::Fleet}, budget);
    verdict.cut_short = verdict.cut_short || !budget.spend(1);
    take_stock();
    if (verdict.cut_short || is_hopeless()) {
        return;
    }
    if (open_cells().empty()) {
        return verdict.add({board_.grid(), sea_.ships()});
    }
    // The ship with the fewest places is settled first: its cells, its halo, then its digits.
    const auto tightest = std::min_element(wanted_.begin(), wanted_.end(),
                                           [](const Wanted& one, const Wanted& other) {
                                               return one.moorings.size() < other.moorings.size();
                                           });
    CellSet in_sea = sea_.open_cells();
    CellSet in_board = board_.open_cells();
    if (tightest != wanted_.end()) {
        const Berth& berth = *tightest->moorings.front().berth;
        in_sea &= in_sea.meets(berth.cells) ? berth.cells : berth.halo;
        in_board &= berth.cells;
    }
    const Cells cells = in_board.list();
    const Cell cell =
        !in_sea.empty()
            ? in_sea.first()
            : *std::min_element(cells.begin(), cells.end(), [&](Cell one, Cell other) {
                  return board_.candidates(one).size() < board_.candidates(other).size();
              });
    for (const bool guess : {true, false}) {
        if (verdict.count >= cap || verdict.cut_short) {
            return;
        }
        Voyage next = *this;
        if (!in_sea.empty()) {
            next.sea_.mark(cell, guess);
        } else if (guess) {
            next.board_.place(cell, board_.candidates(cell).first());
        } else {
            next.board_.strike(cell, board_.candidates(cell).first());
        }
        next.count_solutions(cap, budget, verdict);
    }
}

}  // namespace gridpress
