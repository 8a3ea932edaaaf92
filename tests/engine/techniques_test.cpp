// Each technique on a pattern drawn by hand on an otherwise empty grid.
#include "engine/techniques/techniques.hpp"

#include <algorithm>

#include "support/support.hpp"

namespace gridpress::test {
namespace {

using namespace techniques;

/// Cells are written as two digits, row then column, from 1.
class Sketch {
public:
    explicit Sketch(int size = 9)
        : size_(size),
          topology_(Topology::standard(size)),
          board_(*topology_, Grid(topology_->cell_count())) {}

    /// The cell keeps only these digits.
    Sketch& only(int name, const std::vector<Digit>& digits) {
        for (Digit digit = 1; digit <= size_; ++digit) {
            if (std::count(digits.begin(), digits.end(), digit) == 0) {
                board_.strike(cell(name), digit);
            }
        }
        return *this;
    }
    Sketch& in_row(Digit digit, const std::vector<int>& names) { return confine(0, digit, names); }
    Sketch& in_column(Digit digit, const std::vector<int>& names) {
        return confine(1, digit, names);
    }
    Sketch& in_box(Digit digit, const std::vector<int>& names) { return confine(2, digit, names); }

    [[nodiscard]] const Board& board() const { return board_; }

    /// "name: 5@r1c2 ..." for what a step strikes or places.
    [[nodiscard]] std::string effect(const Found& step) const {
        if (!step) {
            return "nothing";
        }
        Strings parts;
        for (const Candidate one : step->placed.empty() ? step->struck : step->placed) {
            parts.push_back(std::to_string(one.digit) + "@" + cell_name(one.cell, size_));
        }
        std::sort(parts.begin(), parts.end());
        return std::string(step->technique.name) + ": " + joined(parts, " ");
    }

private:
    [[nodiscard]] Cell cell(int name) const { return (name / 10 - 1) * size_ + name % 10 - 1; }

    /// In one of the first cell's houses, the digit keeps only these places.
    Sketch& confine(int membership, Digit digit, const std::vector<int>& names) {
        CellSet others =
            topology_->house(topology_->memberships(cell(names[0]))[membership].house).set;
        for (const int name : names) {
            others.erase(cell(name));
        }
        for (const Cell other : others) {
            board_.strike(other, digit);
        }
        return *this;
    }

    int size_;
    std::shared_ptr<const Topology> topology_;
    Board board_;
};

}  // namespace

TEST_CASE("singles, on every size") {
    const int size = GENERATE(4, 6, 8, 9, 12, 16);
    Sketch sketch(size);
    CHECK(sketch.effect(hidden_single(sketch.board())) == "nothing");
    CHECK(sketch.effect(naked_single(sketch.board())) == "nothing");
    sketch.in_row(3, {24}).only(41, {2});
    CHECK(sketch.effect(hidden_single(sketch.board())) == "hidden-single: 3@r2c4");
    CHECK(sketch.effect(naked_single(sketch.board())) == "naked-single: 2@r4c1");
}

TEST_CASE("pointing") {
    Sketch sketch;
    sketch.in_box(5, {11, 13});
    CHECK(sketch.effect(pointing(sketch.board())) ==
          "pointing: 5@r1c4 5@r1c5 5@r1c6 5@r1c7 5@r1c8 5@r1c9");
    CHECK(sketch.effect(claiming(sketch.board())) == "nothing");
}

TEST_CASE("claiming, in boxes that are not square") {
    Sketch sketch(6);
    sketch.in_row(5, {11, 13});
    CHECK(sketch.effect(claiming(sketch.board())) == "claiming: 5@r2c1 5@r2c2 5@r2c3");
}

TEST_CASE("subsets and fish of two, three and four, on every size that can hold them") {
    const int size = GENERATE(6, 8, 9, 12, 16);
    const int count = GENERATE(2, 3, 4);
    CAPTURE(size, count);
    // Member i has the places or digits i and i + 1, round a circle, so no smaller group is tight.
    const auto next = [&](int i) { return i % count + 1; };
    Sketch naked(size);
    Sketch hidden(size);
    Sketch shoal(size);
    for (int i = 1; i <= count; ++i) {
        naked.only(10 + i, {i, next(i)});
        hidden.in_row(i, {10 + i, 10 + next(i)});
        shoal.in_row(1, {10 * i + i, 10 * i + next(i)});
    }
    const auto check = [&](const Found& step, const auto& may_go) {
        REQUIRE(step);
        CHECK(std::ssize(step->struck) == count * (size - count));
        CHECK(std::all_of(step->struck.begin(), step->struck.end(), may_go));
    };
    check(naked_subset(naked.board(), count), [&](Candidate one) {
        return one.cell >= count && one.cell < size && one.digit <= count;
    });
    check(hidden_subset(hidden.board(), count),
          [&](Candidate one) { return one.cell < count && one.digit > count; });
    check(fish(shoal.board(), count), [&](Candidate one) {
        return one.digit == 1 && one.cell % size < count && one.cell / size >= count;
    });
    if (count > 2) {
        CHECK_FALSE(naked_subset(naked.board(), count - 1));
        CHECK_FALSE(fish(shoal.board(), count - 1));
    }
}

TEST_CASE("skyscraper") {
    Sketch sketch;
    sketch.in_row(7, {11, 14}).in_row(7, {51, 55});
    CHECK(sketch.effect(skyscraper(sketch.board())) == "skyscraper: 7@r2c5 7@r3c5 7@r4c4 7@r6c4");
    CHECK(sketch.effect(kite(sketch.board())) == "nothing");
}

TEST_CASE("kite") {
    Sketch sketch;
    sketch.in_row(7, {12, 17}).in_column(7, {21, 81});
    CHECK(sketch.effect(kite(sketch.board())) == "kite: 7@r8c7");
}

TEST_CASE("turbot") {
    Sketch sketch;
    sketch.in_box(7, {11, 22}).in_row(7, {52, 58});
    CHECK(sketch.effect(turbot(sketch.board())) == "turbot: 7@r1c8");
}

TEST_CASE("XY-wing") {
    Sketch sketch;
    sketch.only(11, {1, 2}).only(15, {1, 3}).only(51, {2, 3});
    CHECK(sketch.effect(xy_wing(sketch.board())) == "xy-wing: 3@r5c5");
    CHECK(sketch.effect(xyz_wing(sketch.board())) == "nothing");
}

TEST_CASE("XYZ-wing") {
    Sketch sketch;
    sketch.only(11, {1, 2, 3}).only(15, {1, 3}).only(21, {2, 3});
    CHECK(sketch.effect(xyz_wing(sketch.board())) == "xyz-wing: 3@r1c2 3@r1c3");
    CHECK(sketch.effect(xy_wing(sketch.board())) == "nothing");
}

TEST_CASE("X-chain") {
    Sketch sketch;
    sketch.in_row(7, {11, 14}).in_row(7, {44, 47}).in_row(7, {87, 82});
    CHECK(sketch.effect(x_chain(sketch.board())) == "x-chain: 7@r2c2 7@r3c2 7@r7c1 7@r9c1");
    CHECK(sketch.effect(skyscraper(sketch.board())) == "nothing");
}

TEST_CASE("XY-chain") {
    Sketch sketch;
    sketch.only(11, {1, 2}).only(15, {2, 3}).only(55, {3, 4}).only(59, {4, 1});
    CHECK(sketch.effect(xy_chain(sketch.board())) == "xy-chain: 1@r1c9 1@r5c1");
    CHECK(sketch.effect(xy_wing(sketch.board())) == "nothing");
}

TEST_CASE("alternating chain") {
    Sketch sketch;
    sketch.only(11, {1, 2}).in_column(2, {15, 55}).only(59, {1, 2});
    CHECK(sketch.effect(alternating_chain(sketch.board())) == "alternating-chain: 1@r1c9 1@r5c1");
    CHECK(sketch.effect(x_chain(sketch.board())) == "nothing");
    CHECK(sketch.effect(xy_chain(sketch.board())) == "nothing");
}

}  // namespace gridpress::test
