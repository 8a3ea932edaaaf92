// Naked subsets, hidden subsets and fish are one idea: N sets whose union has only N members.
#include "engine/nine/strikable_digits.hpp"
#include "engine/techniques/techniques.hpp"

namespace gridpress::techniques {
namespace {

using Sets = std::array<SmallSet, kMaxSize + 1>;

/// Quicker than counting the members, as `kCount` is small.
template <int kCount>
bool has_at_most(SmallSet set) {
    std::uint32_t bits = set.bits();
    for (int i = 0; i < kCount; ++i) {
        bits &= bits - 1;
    }
    return bits == 0;
}

/// Calls `visit(chosen, union)` for each choice of `kCount` sets with `kCount` members between
/// them, until it returns true. `kLeft` of them are still to be chosen from the pool.
template <int kCount, int kLeft, typename Visit>
bool choose(const Sets& sets, SmallSet pool, SmallSet chosen, SmallSet members, Visit& visit) {
    if constexpr (kLeft == 0) {
        return visit(chosen, members);
    } else {
        while (!has_at_most<kLeft - 1>(pool)) {
            const int index = pool.first();
            pool.erase(index);
            const SmallSet grown = members | sets[index];
            if (has_at_most<kCount>(grown) &&
                choose<kCount, kLeft - 1>(sets, pool, chosen | SmallSet::of(index), grown, visit)) {
                return true;
            }
        }
        return false;
    }
}

template <int kCount, typename Visit>
bool each_tight_group(const Sets& sets, SmallSet indices, Visit& visit) {
    SmallSet pool;
    for (const int index : indices) {
        // No processor can predict which sets are small enough, so this is written without a
        // branch.
        const auto fits = static_cast<std::uint32_t>(has_at_most<kCount>(sets[index])) &
                          static_cast<std::uint32_t>(sets[index].several());
        pool |= SmallSet::from_bits(fits << index);
    }
    return choose<kCount, kCount>(sets, pool, {}, {}, visit);
}

/// Only the sets at `indices` are looked at.
template <typename Visit>
bool each_tight_group(const Sets& sets, SmallSet indices, int count, Visit visit) {
    switch (count) {
        case 2:
            return each_tight_group<2>(sets, indices, visit);
        case 3:
            return each_tight_group<3>(sets, indices, visit);
        default:
            return each_tight_group<4>(sets, indices, visit);
    }
}

/// The sizes of subset that are known to strike nothing in a house.
struct FruitlessSizes {
    SmallSet naked;
    SmallSet hidden;
};

/// A step leaves most houses as they were, so what is known of a house is kept until it changes.
FruitlessSizes& fruitless_sizes(const Board& board, int house) {
    struct Memory {
        Sets places;
        FruitlessSizes sizes;
    };
    thread_local std::array<Memory, kMaxHouses> memories;
    Memory& memory = memories[house];
    std::uint32_t differences = 0;
    for (Digit digit = 1; digit <= kMaxSize; ++digit) {
        differences |= memory.places[digit].bits() ^ board.places(house, digit).bits();
    }
    if (differences != 0) {
        memory.sizes = {};
        for (Digit digit = 1; digit <= kMaxSize; ++digit) {
            memory.places[digit] = board.places(house, digit);
        }
    }
    return memory.sizes;
}

Found naked_in(const Board& board, int number, int count) {
    constexpr std::array kNames{kNakedPair, kNakedTriple, kNakedQuad};
    const Topology& topology = board.topology();
    const House& house = topology.house(number);
    Sets candidates;
    for (int i = 0; i < topology.size(); ++i) {
        candidates[i] = board.candidates(house.cells[i]);
    }

    Found found;
    const SmallSet all = SmallSet::range(0, topology.size() - 1);
    each_tight_group(candidates, all, count, [&](SmallSet positions, DigitSet digits) {
        std::vector<Candidate> struck;
        for (const Digit digit : digits) {
            for (const int position : board.places(number, digit) - positions) {
                struck.push_back({house.cells[position], digit});
            }
        }
        if (struck.empty()) {
            return false;
        }
        Step step{.technique = kNames.at(count - 2), .digits = digits, .struck = std::move(struck)};
        step.houses = {house.name};
        step.cells = topology.cells_at(number, positions).list();
        found = std::move(step);
        return true;
    });
    return found;
}

template <typename IsWanted>
Found hidden_in(const Board& board, int number, int count, IsWanted is_wanted) {
    constexpr std::array kNames{kHiddenPair, kHiddenTriple, kHiddenQuad};
    const House& house = board.topology().house(number);
    Sets places;
    for (const Digit digit : board.missing(number)) {
        places[digit] = board.places(number, digit);
    }

    Found found;
    each_tight_group(
        places, board.missing(number), count, [&](DigitSet digits, SmallSet positions) {
            std::vector<Candidate> struck;
            for (const int position : positions) {
                const Cell cell = house.cells[position];
                for (const Digit other : board.candidates(cell) - digits) {
                    struck.push_back({cell, other});
                }
            }
            if (struck.empty()) {
                return false;
            }
            Step step{
                .technique = kNames.at(count - 2), .digits = digits, .struck = std::move(struck)};
            step.houses = {house.name};
            step.cells = board.topology().cells_at(number, positions).list();
            if (!is_wanted(step)) {
                return false;
            }
            found = std::move(step);
            return true;
        });
    return found;
}

/// `base` and `cover` are the numbers of the first row and the first column, in either order.
Found fish_in(const Board& board, Digit digit, int count, int base, int cover) {
    constexpr std::array kNames{kXWing, kSwordfish, kJellyfish};
    const Topology& topology = board.topology();
    Sets places;
    for (int line = 0; line < topology.size(); ++line) {
        places[line] = board.places(base + line, digit);
    }

    Found found;
    const SmallSet all = SmallSet::range(0, topology.size() - 1);
    each_tight_group(places, all, count, [&](SmallSet lines, SmallSet across) {
        std::vector<Candidate> struck;
        for (const int line : across) {
            for (const int position : board.places(cover + line, digit) - lines) {
                struck.push_back({topology.house(cover + line).cells[position], digit});
            }
        }
        if (struck.empty()) {
            return false;
        }
        Step step{.technique = kNames.at(count - 2),
                  .digits = DigitSet::of(digit),
                  .struck = std::move(struck)};
        CellSet corners;
        for (const int line : lines) {
            step.houses.push_back(topology.house(base + line).name);
            corners |= topology.cells_at(base + line, places[line]);
        }
        for (const int line : across) {
            step.covers.push_back(topology.house(cover + line).name);
        }
        step.cells = corners.list();
        found = std::move(step);
        return true;
    });
    return found;
}

}  // namespace

Found naked_subset(const Board& board, int count) {
    for (int house = 0; house < board.topology().house_count(); ++house) {
        SmallSet& fruitless = fruitless_sizes(board, house).naked;
        if (fruitless.contains(count)) {
            continue;
        }
        if (board.missing(house).size() > count) {
            if (Found step = naked_in(board, house, count)) {
                return step;
            }
        }
        fruitless.insert(count);
    }
    return std::nullopt;
}

Found hidden_subset(const Board& board, int count, const Accept& accept) {
    for (int house = 0; house < board.topology().house_count(); ++house) {
        SmallSet& fruitless = fruitless_sizes(board, house).hidden;
        if (fruitless.contains(count)) {
            continue;
        }
        bool has_any = false;
        const auto note = [&](const Step& step) {
            has_any = true;
            return !accept || accept(step);
        };
        if (board.missing(house).size() > count) {
            if (Found step = hidden_in(board, house, count, note)) {
                return step;
            }
        }
        if (!has_any) {
            fruitless.insert(count);
        }
    }
    return std::nullopt;
}

Found fish(const Board& board, int count) {
    const int first_column = board.topology().size();
    for (const Digit digit : nine::strikable_digits(board)) {
        if (Found step = fish_in(board, digit, count, 0, first_column)) {
            return step;
        }
        if (Found step = fish_in(board, digit, count, first_column, 0)) {
            return step;
        }
    }
    return std::nullopt;
}

}  // namespace gridpress::techniques
