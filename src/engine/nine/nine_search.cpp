#include "engine/nine/nine_search.hpp"

#include <bit>

namespace gridpress::nine {
namespace {

struct Node : Bands<std::uint32_t> {
    /// Which of the grids it belongs to.
    std::size_t owner = 0;
};

constexpr std::uint32_t row_of(int bit) {
    return kRow << (bit / 9 * 9);
}

/// A cell's peers in its own band.
constexpr auto kBandPeers = [] {
    std::array<std::uint32_t, 27> peers{};
    for (int bit = 0; bit < 27; ++bit) {
        peers[bit] = row_of(bit) | (kRowStarts * 7) << (bit % 9 / 3 * 3);
    }
    return peers;
}();

/// Nothing if a row has a digit twice, which narrowing would not notice.
std::optional<Node> node_of(const Grid& givens) {
    Node node{};
    std::uint32_t clashes = 0;
    for (int band = 0; band < 3; ++band) {
        const std::uint8_t* cells = &givens[std::size_t{27} * band];
        std::uint32_t filled = 0;
#pragma GCC unroll 27
        for (unsigned bit = 0; bit < 27; ++bit) {
            filled |= (cells[bit] != 0 ? 1U : 0U) << bit;
        }
        node.solved[band] = filled;
        for (auto& places : node.places) {
            places[band] = kBand & ~filled;
        }
        for (const int bit : SmallSet::from_bits(filled)) {
            std::uint32_t& places = node.places[cells[bit] - 1][band];
            clashes |= places & filled & row_of(bit);
            places = (places & ~row_of(bit)) | 1U << bit;
        }
    }
    return clashes == 0 ? std::optional(node) : std::nullopt;
}

/// A candidate, as a digit from 0 and a bit of a band.
struct Guess {
    int digit = 0;
    int band = 0;
    int bit = 0;
};

class Search {
public:
    Search(std::vector<Node> roots, std::size_t grids, int cap, Budget& budget, Vectors vectors)
        : cap_(cap),
          budget_(budget),
          vectors_(vectors),
          waiting_(std::move(roots)),
          verdicts_(grids),
          unfinished_(grids) {}

    [[gnu::always_inline]] std::vector<Verdict> run() {
        for (unsigned busy = refill(0); busy != 0 && unfinished_ > 0; busy = refill(busy)) {
            if (rounds_++ % 2 == 0 && !budget_.spend(1)) {
                for (Verdict& verdict : verdicts_) {
                    verdict.cut_short = true;
                }
                break;
            }
            narrow(lanes_, outcome_, vectors_);
            unsigned broken = 0;
            unsigned resting = 0;
            for (unsigned lane = 0; lane < kLanes; ++lane) {
                broken |= (outcome_.broken[lane] != 0 ? 1U : 0U) << lane;
                resting |= (outcome_.changed[lane] == 0 ? 1U : 0U) << lane;
            }
            busy &= ~broken;
            for (const int lane : SmallSet::from_bits(busy & resting)) {
                busy &= ~(branch(lane) ? 0 : 1U << lane);
            }
        }
        return std::move(verdicts_);
    }

private:
    [[gnu::always_inline]] unsigned refill(unsigned busy) {
        for (; busy != (1U << kLanes) - 1 && !waiting_.empty(); waiting_.pop_back()) {
            const int lane = std::countr_one(busy);
            load(lane, waiting_.back());
            busy |= 1U << lane;
        }
        return busy;
    }

    [[gnu::always_inline]] void load(int lane, const Node& node) {
        owners_[lane] = node.owner;
#pragma GCC unroll 3
        for (int band = 0; band < 3; ++band) {
#pragma GCC unroll 9
            for (int digit = 0; digit < 9; ++digit) {
                lanes_.places[digit][band][lane] = node.places[digit][band];
            }
            lanes_.solved[band][lane] = node.solved[band];
        }
    }

    [[gnu::always_inline]] void save(int lane, Node& node) const {
        node.owner = owners_[lane];
#pragma GCC unroll 3
        for (int band = 0; band < 3; ++band) {
#pragma GCC unroll 9
            for (int digit = 0; digit < 9; ++digit) {
                node.places[digit][band] = lanes_.places[digit][band][lane];
            }
            node.solved[band] = lanes_.solved[band][lane];
        }
    }

    [[gnu::always_inline]] static unsigned digits_at(const Node& node, int band, int bit) {
        unsigned digits = 0;
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; ++digit) {
            digits |= ((node.places[digit][band] >> bit) & 1U) << digit;
        }
        return digits;
    }

    /// How much placing a digit would strike, counting extra for the cells that it would solve.
    [[gnu::always_inline]] int reach(const Node& node, int lane, Guess guess) const {
        const std::uint32_t column = kRowStarts << (guess.bit % 9);
        // The cell itself will count 3, and is worth 1.
        int struck = -2;
#pragma GCC unroll 3
        for (int band = 0; band < 3; ++band) {
            const std::uint32_t hit = node.places[guess.digit][band] &
                                      (band == guess.band ? kBandPeers[guess.bit] : column);
            struck += std::popcount(hit) + 2 * std::popcount(hit & outcome_.pairs[band][lane]);
        }
        return struck;
    }

    /// The cell with two candidates whose two guesses both do most; failing that, any open cell.
    [[gnu::always_inline]] Guess choose(const Node& node, int lane) const {
        Guess best;
        int most = 0;
        for (int band = 0; band < 3; ++band) {
            for (const int bit : SmallSet::from_bits(outcome_.pairs[band][lane])) {
                const SmallSet digits = SmallSet::from_bits(digits_at(node, band, bit));
                const int score = reach(node, lane, {digits.first(), band, bit}) *
                                  reach(node, lane, {digits.last(), band, bit});
                best = score > most ? Guess{digits.first(), band, bit} : best;
                most = std::max(most, score);
            }
        }
        for (int band = 0, fewest = 10; band < 3 && most == 0; ++band) {
            for (const int bit : SmallSet::from_bits(kBand & ~node.solved[band])) {
                const unsigned digits = digits_at(node, band, bit);
                if (std::popcount(digits) < fewest) {
                    fewest = std::popcount(digits);
                    best = {std::countr_zero(digits), band, bit};
                }
            }
        }
        return best;
    }

    /// The lane goes on with a guess, and its denial waits. False if the lane is done.
    [[gnu::always_inline]] bool branch(int lane) {
        if (verdicts_[owners_[lane]].count == cap_) {
            return false;
        }
        Node& node = waiting_.emplace_back();
        save(lane, node);
        if ((node.solved[0] & node.solved[1] & node.solved[2]) == kBand) {
            accept_last();
            return false;
        }

        const auto [digit, band, bit] = choose(node, lane);
        const std::uint32_t cell = 1U << bit;
        const SmallSet others =
            SmallSet::from_bits(digits_at(node, band, bit)) - SmallSet::of(digit);
        lanes_.places[digit][band][lane] &= ~row_of(bit) | cell;
        for (const int other : others) {
            lanes_.places[other][band][lane] &= ~cell;
        }
        node.places[digit][band] &= ~cell;
        if (others.single()) {
            node.places[others.first()][band] &= ~row_of(bit) | cell;
        }
        return true;
    }

    /// Takes the last waiting node as a solution.
    void accept_last() {
        const Node& node = waiting_.back();
        const std::size_t owner = node.owner;
        Verdict& verdict = verdicts_[owner];
        Grid grid(verdict.count < 2 ? 81 : 0);
        for (int index = 0; index < 27 && !grid.empty(); ++index) {
            for (const int bit : SmallSet::from_bits(node.places[index / 3][index % 3])) {
                grid[index % 3 * 27 + bit] = index / 3 + 1;
            }
        }
        verdict.add({std::move(grid), {}});
        waiting_.pop_back();
        if (verdict.count == cap_ && --unfinished_ > 0) {
            std::erase_if(waiting_, [&](const Node& other) { return other.owner == owner; });
        }
    }

    Bands<Lanes> lanes_{};
    Outcome outcome_{};
    int cap_;
    Budget& budget_;
    Vectors vectors_;
    std::array<std::size_t, kLanes> owners_{};
    unsigned rounds_ = 0;
    std::vector<Node> waiting_;
    std::vector<Verdict> verdicts_;
    /// The grids that have not reached the cap.
    std::size_t unfinished_;
};

#if defined(__x86_64__)
[[gnu::target("avx2,popcnt")]] std::vector<Verdict> run_with_avx2(Search& search) {
    return search.run();
}
#endif

std::vector<Verdict> run(std::vector<Node> roots, std::size_t grids, int cap, Budget& budget,
                         Vectors vectors = Vectors::Best) {
    Search search(std::move(roots), grids, cap, budget, vectors);
#if defined(__x86_64__)
    if (vectors != Vectors::Baseline && __builtin_cpu_supports("avx2")) {
        return run_with_avx2(search);
    }
#endif
    return search.run();
}

}  // namespace

Verdict search(const Grid& givens, int cap, Budget& budget, Vectors vectors) {
    const std::optional<Node> start = node_of(givens);
    return start ? std::move(run({*start}, 1, cap, budget, vectors).front()) : Verdict();
}

std::vector<Verdict> search_each(std::span<const Grid* const> grids, Budget& budget) {
    std::vector<Node> roots;
    roots.reserve(grids.size());
    for (std::size_t i = 0; i < grids.size(); ++i) {
        if (const std::optional<Node> start = node_of(*grids[i])) {
            roots.emplace_back(*start).owner = i;
        }
    }
    return run(std::move(roots), grids.size(), 2, budget);
}

std::vector<Verdict> search_without(const Grid& givens, std::span<const Removal> removals,
                                    Budget& budget) {
    std::vector<Node> roots;
    roots.reserve(std::size_t{4} * kLanes);
    Grid fewer;
    for (std::size_t i = 0; i < removals.size(); ++i) {
        const auto [first, second] = removals[i];
        fewer = givens;
        fewer[first] = fewer[second] = 0;
        const auto add_root_without = [&](Cell cell) {
            if (const std::optional<Node> start = node_of(fewer)) {
                Node& root = roots.emplace_back(*start);
                root.owner = i;
                root.places[givens[cell] - 1][cell / 27] &= ~(1U << (cell % 27));
            }
        };
        add_root_without(first);
        if (second != first) {
            // The first root covers all the solutions that differ in the first cell.
            fewer[first] = givens[first];
            add_root_without(second);
        }
    }
    return run(std::move(roots), removals.size(), 1, budget);
}

}  // namespace gridpress::nine
