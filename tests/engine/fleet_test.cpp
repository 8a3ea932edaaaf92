#include "engine/fleet/fleet_solver.hpp"
#include "engine/fleet/fleet_techniques.hpp"
#include "support/support.hpp"
#include "verify/plain_fleet.hpp"

namespace gridpress::test {
namespace {

using namespace fleet_techniques;

/// A 4x4 ship board with no counts, from its rows.
Fleet fleet_of(const std::vector<int>& lengths, const std::string& rows) {
    Fleet fleet{lengths, LineClues::hidden(4)};
    for (const char symbol : replaced(rows, " ", "")) {
        fleet.revealed.push_back(static_cast<Reveal>(symbol));
    }
    return fleet;
}

void check_marks(const Found& step, const Cells& ships, const Cells& water) {
    REQUIRE(step);
    CHECK(step->ships == ships);
    CHECK(step->water == water);
}

}  // namespace

TEST_CASE("the counts rung") {
    Fleet fleet = fleet_of({2, 1}, "#... .... ~~.. ....");
    check_marks(ship_corners(ShipBoard(fleet, 4)), {}, {5});
    CHECK_FALSE(count_reached(ShipBoard(fleet, 4)));
    fleet.counts.rows = {1, std::nullopt, 2, std::nullopt};
    check_marks(count_reached(ShipBoard(fleet, 4)), {}, {1, 2, 3});
    check_marks(count_needs_all(ShipBoard(fleet, 4)), {10, 11}, {});
    fleet = fleet_of({2, 1}, ".... .<.. .... ....");
    check_marks(revealed_shape(ShipBoard(fleet, 4)), {6}, {1, 4, 9});
}

TEST_CASE("the lines rung") {
    // Three cells of four with no run of three: ##.# or #.##
    Fleet fleet = fleet_of({2, 1}, ".... .... .... ....");
    fleet.counts.rows[0] = 3;
    check_marks(line_fillings(ShipBoard(fleet, 4)), {0, 3}, {5, 6});
}

TEST_CASE("the fleet rung") {
    const Fleet fleet = fleet_of({3}, "~~~~ .... ~~~~ .~..");
    const ShipBoard ship_board(fleet, 4);
    check_marks(longest_ship(ship_board, survey(ship_board)), {5, 6}, {});
    check_marks(out_of_reach(ship_board, survey(ship_board)), {}, {12, 14, 15});
    const Fleet begun = fleet_of({3}, "#... ~... .... ....");
    const ShipBoard second(begun, 4);
    check_marks(ship_extent(second, survey(second)), {1, 2}, {3, 5, 6, 7});
}

TEST_CASE("equal ships changing places are not another solution") {
    Fleet fleet = fleet_of({1, 1}, "#..# .... .... ....");
    Budget budget(1000);
    CHECK(search_fleet(ShipBoard(fleet, 4), 5, budget).status() == Status::Unique);
    CHECK(plain::solve_fleet(fleet, 4).status() == Status::Unique);
}

TEST_CASE("the fleet search and the plain solver agree as reveals go") {
    int several = 0;
    for (int index = 0; index < 12; ++index) {
        Fleet fleet = dealt("battleship", "hard", 9, index).fleet.value();
        for (Reveal& reveal : fleet.revealed) {
            if (std::exchange(reveal, Reveal::Unknown) == Reveal::Unknown) {
                continue;
            }
            Budget budget(1'000'000);
            const Status status = search_fleet(ShipBoard(fleet, 9), 2, budget).status();
            CHECK(status == plain::solve_fleet(fleet, 9).status());
            several += status == Status::Multiple ? 1 : 0;
        }
    }
    CHECK(several > 0);
}

}  // namespace gridpress::test
