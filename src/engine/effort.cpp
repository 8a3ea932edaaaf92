#include "engine/effort.hpp"

#include <cmath>

#include "core/random.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress {
namespace {

constexpr int kOrders = 6;

/// Takes hidden singles in a random order until none is left. A cell that is a single in two
/// houses counts as two moves, as it is twice as easy to see.
double take_singles(Board& board, int& empty, Random& random) {
    const Topology& topology = board.topology();
    struct Move {
        int house;
        Digit digit;
    };
    std::array<Move, std::size_t{kMaxHouses} * kMaxSize> moves;
    double looking = 0;
    while (!board.broken()) {
        int count = 0;
        for (int house = 0; house < topology.house_count(); ++house) {
            for (const Digit digit : board.hidden_singles(house)) {
                moves[count++] = {house, digit};
            }
        }
        if (count == 0) {
            break;
        }
        looking += empty-- / (1.0 + count);
        const auto [house, digit] = moves[random.below(count)];
        board.place(topology.house(house).cells[board.places(house, digit).first()], digit);
    }
    return looking;
}

/// Singles lead to the same grid in any order, so the path's other steps apply where they did.
double looking_for_digits(Board board, const Path& path, Random& random) {
    int empty = board.open_cells().size();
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
    Random random(0);
    double total = 0;
    for (int order = 0; order < kOrders; ++order) {
        total += looking_for_digits(start, path, random);
    }
    return total / kOrders;
}

double effort_from(double looking, double rating) {
    return std::round(0.25 * std::pow(looking, 0.61) * std::pow(rating, 0.16) * 100) / 100;
}

}  // namespace gridpress
