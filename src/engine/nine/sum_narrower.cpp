#include "engine/nine/sum_narrower.hpp"

#include <bit>

namespace gridpress::nine {
namespace {

constexpr unsigned kAllDigits = DigitSet::range(1, 9).bits();

/// Rows, then columns, then boxes.
constexpr auto kHouses = [] {
    std::array<std::array<Cell, 9>, 27> houses{};
    for (Cell cell = 0; cell < kCells; ++cell) {
        const int row = cell / 9;
        const int column = cell % 9;
        houses[row][column] = houses[9 + column][row] = cell;
        houses[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell;
    }
    return houses;
}();

constexpr auto kPeers = [] {
    std::array<std::array<Cell, 20>, kCells> peers{};
    for (Cell cell = 0; cell < kCells; ++cell) {
        int count = 0;
        for (Cell other = 0; other < kCells; ++other) {
            const bool in_line = cell / 9 == other / 9 || cell % 9 == other % 9;
            const bool in_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
            if (other != cell && (in_line || in_box)) {
                peers[cell][count++] = other;
            }
        }
    }
    return peers;
}();

unsigned digits_in(const Masks& masks, std::span<const Cell> cells) {
    unsigned digits = 0;
    for (const Cell cell : cells) {
        digits |= masks[cell];
    }
    return digits;
}

/// The bits that any lane has.
template <typename Vector>
unsigned in_any_lane(Vector lanes) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    std::uint64_t bits = halves[0] | halves[1];
    bits |= bits >> 32U;
    return (bits | bits >> 16U) & 0xFFFFU;
}

/// All ones in each lane that is 0, and 0 in the others.
template <typename Vector>
Vector where_empty(Vector lanes) {
    return std::bit_cast<Vector>(lanes == 0);
}

/// Narrows the cells in each lane to that lane's digits, with naked and hidden singles. Returns all
/// ones in the lanes where they can hold those digits.
template <typename Vector>
Vector fit(Vector digits, Vector fits, std::span<Vector> cells) {
    for (Vector changed = fits; in_any_lane(changed & fits) != 0;) {
        Vector once{};
        Vector twice{};
        Vector fixed{};
        Vector faults{};
        for (const Vector cell : cells) {
            const Vector single = cell & where_empty(cell & (cell - 1));
            faults |= where_empty(cell) | (fixed & single);
            fixed |= single;
            twice |= once & cell;
            once |= cell;
        }
        changed = Vector{};
        for (Vector& cell : cells) {
            const Vector only_here = cell & ~twice;
            faults |= only_here & (only_here - 1);
            const Vector struck = fixed & ~where_empty(cell & (cell - 1));
            const Vector left = only_here | (cell & ~struck & where_empty(only_here));
            changed |= left ^ cell;
            cell = left;
        }
        fits &= where_empty(faults | (once ^ digits));
    }
    return fits;
}

}  // namespace

SumNarrower::SumNarrower(const std::vector<Sum>& sums) {
    sums_.reserve(sums.size());
    for (const Sum& sum : sums) {
        for (const Cell cell : sum.cells) {
            sums_of_[cell].insert(static_cast<int>(sums_.size()));
        }
        sums_.push_back(prepared(sum));
    }
}

SumNarrower::PreparedSum SumNarrower::prepared(const Sum& sum) {
    PreparedSum result{sum};
    if (!sum.is_distinct) {
        return result;
    }
    constexpr int kCombinationsAtOnce = sizeof(Combinations) / sizeof(Mask);
    int count = 0;
    for (const DigitSet digits : sum.combinations) {
        result.packed.resize(count / kCombinationsAtOnce + 1);
        result.packed.back()[count++ % kCombinationsAtOnce] = digits.bits();
    }
    const CellSet cells = CellSet::of(sum.cells);
    const auto topology = Topology::standard(9);
    for (int number = 0; number < topology->house_count(); ++number) {
        const CellSet& house = topology->house(number).set;
        if ((house & cells).size() > 1) {
            result.houses.push_back({(house - cells).list(), (cells - house).list()});
        }
    }
    return result;
}

bool SumNarrower::start(Masks& masks, const Grid& givens) {
    masks_.fill(kAllDigits);
    for (Cell cell = 0; cell < kCells; ++cell) {
        unread_ |= sums_of_[cell];
        keep(cell, givens[cell] == 0 ? kAllDigits : 1U << givens[cell]);
    }
    const bool is_sound = settle();
    masks = masks_;
    return is_sound;
}

bool SumNarrower::assume(Masks& masks, Cell cell, DigitSet digits) {
    masks_ = masks;
    unread_ = {};
    single_count_ = 0;
    broken_ = false;
    blamed_ = {};
    keep(cell, digits.bits());
    const bool is_sound = settle();
    masks = masks_;
    return is_sound;
}

inline void SumNarrower::keep(Cell cell, unsigned digits) {
    const unsigned left = masks_[cell] & digits;
    if (left == masks_[cell]) {
        return;
    }
    if (left == 0) {
        broken_ = true;
        return;
    }
    masks_[cell] = left;
    changed_ = true;
    unread_ |= sums_of_[cell];
    singles_[single_count_] = cell;
    single_count_ += (left & (left - 1)) == 0 ? 1 : 0;
}

inline void SumNarrower::strike(std::span<const Cell> cells, unsigned digits) {
    // The cells are gathered first, as a branch for each would often be mispredicted.
    SmallSet holders;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        holders |= SmallSet::from_bits(((masks_[cells[i]] & digits) != 0 ? 1U : 0U) << i);
    }
    for (const int i : holders) {
        keep(cells[i], ~digits);
    }
}

bool SumNarrower::settle() {
    strike_singles();
    do {
        changed_ = false;
        read_sums();
        if (!broken_) {
            find_hidden_singles();
        }
        if (!broken_ && !changed_) {
            strike_locked();
        }
    } while (changed_ && !broken_);
    return !broken_;
}

void SumNarrower::strike_singles() {
    while (single_count_ > 0 && !broken_) {
        const Cell cell = singles_[--single_count_];
        strike(kPeers[cell], masks_[cell]);
    }
}

void SumNarrower::find_hidden_singles() {
    for (const auto& house : kHouses) {
        unsigned once = 0;
        unsigned twice = 0;
        unsigned open = 0;
#pragma GCC unroll 9
        for (const Cell cell : house) {
            const unsigned digits = masks_[cell];
            twice |= once & digits;
            once |= digits;
            open |= (digits & (digits - 1)) != 0 ? digits : 0;
        }
        broken_ = broken_ || once != kAllDigits;
        for (const Digit digit : DigitSet::from_bits(open & ~twice)) {
            for (const Cell cell : house) {
                keep(cell, (masks_[cell] >> digit & 1U) != 0 ? 1U << digit : kAllDigits);
            }
        }
        strike_singles();
    }
}

/// A triad is the three cells that a line shares with a box. A digit that the rest of one of the
/// two lacks lies in the triad, so the rest of the other loses it.
void SumNarrower::strike_locked() {
    const auto triad = [](int line, int box) {
        return std::span(kHouses[line]).subspan(3 * box, 3);
    };
    for (int first = 0; first < 18; first += 3) {
        std::array<std::array<unsigned, 3>, 3> digits{};
        for (int line = 0; line < 3; ++line) {
            const auto& cells = kHouses[first + line];
#pragma GCC unroll 9
            for (int i = 0; i < 9; ++i) {
                digits[line][i / 3] |= masks_[cells[i]];
            }
        }
#pragma GCC unroll 9
        for (int crossing = 0; crossing < 9; ++crossing) {
            const int line = crossing / 3;
            const int box = crossing % 3;
            const unsigned in_line = digits[line][(box + 1) % 3] | digits[line][(box + 2) % 3];
            const unsigned in_box = digits[(line + 1) % 3][box] | digits[(line + 2) % 3][box];
            for (int step = 1; step < 3 && in_line != in_box; ++step) {
                strike(triad(first + line, (box + step) % 3), in_line & ~in_box);
                strike(triad(first + (line + step) % 3, box), in_box & ~in_line);
            }
        }
    }
    strike_singles();
}

void SumNarrower::read_sums() {
    for (const int number : CellSet(unread_)) {
        if (broken_) {
            return;
        }
        const PreparedSum& sum = sums_[number];
        ++readings_;
        if (sum.is_distinct) {
            read_distinct(sum);
        } else {
            read_with_repeats(sum);
        }
        // A second reading would find nothing in what the first has struck.
        unread_.erase(number);
        strike_singles();
        if (broken_) {
            blamed_ = sum.cells;
        }
    }
}

/// It also trades with the houses round it. A digit that a house has only here must be used, and
/// one that is always used within a house is lost to the rest of that house.
void SumNarrower::read_distinct(const PreparedSum& sum) {
    unsigned claimed = 0;
    for (const SharedHouse& house : sum.houses) {
        claimed |= kAllDigits & ~digits_in(masks_, house.rest_of_house);
    }
    const std::size_t count = sum.cells.size();
    std::array<Combinations, 9> kept{};
    Combinations unused{};
    for (const Combinations digits : sum.packed) {
        std::array<Combinations, 9> cells;
        for (std::size_t i = 0; i < count; ++i) {
            cells[i] = digits & masks_[sum.cells[i]];
        }
        const Combinations has_claimed = where_empty(~digits & static_cast<Mask>(claimed));
        const Combinations fits = fit(digits, has_claimed, std::span(cells.data(), count));
        for (std::size_t i = 0; i < count; ++i) {
            kept[i] |= cells[i] & fits;
        }
        unused |= ~digits & fits;
    }
    for (std::size_t i = 0; i < count; ++i) {
        keep(sum.cells[i], in_any_lane(kept[i]));
    }
    const unsigned always = kAllDigits & ~in_any_lane(unused);
    for (const SharedHouse& house : sum.houses) {
        const unsigned locked = always & ~digits_in(masks_, house.rest_of_sum);
        if ((locked & digits_in(masks_, house.rest_of_house)) != 0) {
            strike(house.rest_of_house, locked);
        }
    }
}

/// Sets of totals are the bits of a word. A subtracted digit counts as ten less the digit, which
/// keeps every total positive.
void SumNarrower::read_with_repeats(const PreparedSum& sum) {
    const int count = static_cast<int>(sum.cells.size());
    const auto worth = [&](int i, Digit digit) { return i < sum.subtracted ? 10 - digit : digit; };
    std::array<std::uint64_t, kMostCellsWithRepeats> made_before{1};
    for (int i = 0; i + 1 < count; ++i) {
        for (const Digit digit : DigitSet::from_bits(masks_[sum.cells[i]])) {
            made_before[i + 1] |= made_before[i] << worth(i, digit);
        }
    }
    const int total = sum.total + 10 * sum.subtracted;
    std::uint64_t wanted = total >= 0 && total < 64 ? std::uint64_t{1} << total : 0;
    for (int i = count - 1; i >= 0; --i) {
        std::uint64_t wanted_before = 0;
        unsigned kept = 0;
        for (const Digit digit : DigitSet::from_bits(masks_[sum.cells[i]])) {
            const std::uint64_t rest = made_before[i] & wanted >> worth(i, digit);
            wanted_before |= rest;
            kept |= (rest != 0 ? 1U : 0U) << digit;
        }
        keep(sum.cells[i], kept);
        wanted = wanted_before;
    }
}

}  // namespace gridpress::nine
