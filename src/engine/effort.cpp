#include "engine/effort.hpp"

#include <cmath>

#include "core/random.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress {
namespace {

constexpr int kOrders = 6;

/// A board that knows only its hidden singles. Effort fills each grid several times, and this does
/// so with a fraction of a `Board`'s work. The steps that it is given must be true.
class SinglesBoard {
public:
    explicit SinglesBoard(const Board& board) : topology_(&board.topology()) {
        for (const Cell cell : board.open_cells()) {
            candidates_[cell] = board.candidates(cell);
            for (const Digit digit : candidates_[cell]) {
                holders_[digit].insert(cell);
                for (const Membership membership : topology_->memberships(cell)) {
                    Places& places = places_[membership.house][digit];
                    ++places.count;
                    places.cells ^= cell;
                }
            }
        }
        for (int house = 0; house < topology_->house_count(); ++house) {
            singles_[house] = board.hidden_singles(house);
            count_in_[house] = singles_[house].size();
            count_ += count_in_[house];
        }
    }

    /// A cell that is a single in two houses counts twice, as it is twice as easy to see.
    [[nodiscard]] int single_count() const { return count_; }

    /// The singles are numbered from 0, house by house and digit by digit.
    [[nodiscard]] Candidate single(int number) const {
        int house = 0;
        for (; number >= count_in_[house]; ++house) {
            number -= count_in_[house];
        }
        auto digit = singles_[house].begin();
        for (; number > 0; --number) {
            ++digit;
        }
        return {places_[house][*digit].cells, static_cast<Digit>(*digit)};
    }

    void place(Candidate placed) {
        for (const Digit digit : candidates_[placed.cell]) {
            remove({placed.cell, digit});
        }
        for (const Cell peer : topology_->peers(placed.cell) & holders_[placed.digit]) {
            remove({peer, placed.digit});
        }
    }

    void apply(const Step& step) {
        for (const Candidate struck : step.struck) {
            if (candidates_[struck.cell].contains(struck.digit)) {
                remove(struck);
            }
        }
        for (const Candidate placed : step.placed) {
            place(placed);
        }
    }

private:
    /// The open cells of a house that may hold a digit.
    struct Places {
        std::uint8_t count = 0;
        /// Their numbers joined by exclusive or, which is the cell itself once only one is left.
        std::uint8_t cells = 0;
    };

    void remove(Candidate candidate) {
        const auto [cell, digit] = candidate;
        candidates_[cell].erase(digit);
        holders_[digit].erase(cell);
        int gained = 0;
        for (const Membership membership : topology_->memberships(cell)) {
            const int house = membership.house;
            Places& places = places_[house][digit];
            const int left = --places.count;
            places.cells ^= cell;
            // A digit becomes a single with one place left, and ceases to be one with none. No
            // processor can predict which, so this is written without branches.
            const auto flips = static_cast<std::uint32_t>(left <= 1);
            const int change = static_cast<int>(flips) * (2 * left - 1);
            singles_[house] = DigitSet::from_bits(singles_[house].bits() ^ (flips << digit));
            count_in_[house] += change;
            gained += change;
        }
        count_ += gained;
    }

    const Topology* topology_;
    std::array<DigitSet, kMaxCells> candidates_;
    std::array<CellSet, kMaxSize + 1> holders_;
    std::array<std::array<Places, kMaxSize + 1>, kMaxHouses> places_;
    std::array<DigitSet, kMaxHouses> singles_;
    std::array<int, kMaxHouses> count_in_{};
    int count_ = 0;
};

/// Takes hidden singles in a random order until none is left.
double take_singles(SinglesBoard& board, int& empty, Random& random) {
    double looking = 0;
    while (const int count = board.single_count()) {
        looking += empty-- / (1.0 + count);
        board.place(board.single(random.below(count)));
    }
    return looking;
}

/// Singles lead to the same grid in any order, so the path's other steps apply where they did.
double looking_for_digits(SinglesBoard board, int empty, const Path& path, Random& random) {
    double looking = take_singles(board, empty, random);
    for (const Step& step : path.steps) {
        if ((step.placed.empty() && step.struck.empty()) ||
            step.technique.name == techniques::kHiddenSingle.name) {
            continue;
        }
        // A digit that a clue gives outright is found the sooner, the more such digits there are.
        const bool is_forced =
            step.technique.rung != Rung::None && step.cases > 0 && !step.placed.empty();
        looking += is_forced ? empty / (1.0 + step.open_moves) : empty;
        board.apply(step);
        empty -= static_cast<int>(step.placed.size());
        looking += take_singles(board, empty, random);
    }
    return looking;
}

}  // namespace

double looking_for_ships(const Path& path) {
    double looking = 0;
    std::size_t open = 0;
    for (auto step = path.steps.rbegin(); step != path.steps.rend(); ++step) {
        open += step->ships.size() + step->water.size();
        if (step->technique.fleet_rung != FleetRung::None) {
            looking += static_cast<double>(open) / (1 + step->open_moves);
        }
    }
    return looking;
}

double looking_along(const Board& start, const Path& path) {
    const SinglesBoard board(start);
    Random random(0);
    double total = 0;
    for (int order = 0; order < kOrders; ++order) {
        total += looking_for_digits(board, start.open_cells().size(), path, random);
    }
    return total / kOrders;
}

double effort_from(double looking, double rating) {
    return std::round(0.25 * std::pow(looking, 0.61) * std::pow(rating, 0.16) * 100) / 100;
}

}  // namespace gridpress
