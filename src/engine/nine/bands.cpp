#include "engine/nine/bands.hpp"

namespace gridpress::nine {
namespace {

/// The first cell of each triad, which is a row's three cells in one box.
constexpr std::uint32_t kTriadStarts = 0x1249249;

/// Each row takes the next one's bits. Stray bits above the band are left for the caller to mask.
[[gnu::always_inline]] inline Lanes from_next_row(Lanes bits) {
    return (bits >> 9U) | (bits << 18U);
}
[[gnu::always_inline]] inline Lanes from_last_row(Lanes bits) {
    return (bits >> 18U) | (bits << 9U);
}
[[gnu::always_inline]] inline Lanes from_next_box(Lanes triads) {
    return ((triads >> 3U) & (kRowStarts * 0x09)) | ((triads << 6U) & (kRowStarts * 0x40));
}
[[gnu::always_inline]] inline Lanes from_next_column(Lanes bits) {
    return ((bits >> 1U) & (kTriadStarts * 3)) | ((bits << 2U) & (kTriadStarts * 4));
}

/// A digit takes one triad in each row and in each box of a band. A triad stays if the other two
/// rows can take the other two boxes, one way round or the other.
[[gnu::always_inline]] inline Lanes locked_in_band(Lanes places) {
    const Lanes triads = (places | (places >> 1U) | (places >> 2U)) & kTriadStarts;
    const Lanes shifted = from_next_box(triads);
    const Lanes kept = from_next_box((from_next_row(triads) & from_last_row(shifted)) |
                                     (from_next_row(shifted) & from_last_row(triads)));
    return places & ((kept << 3U) - kept);
}

/// The same for the columns of a stack, with each band's columns standing in for a row.
[[gnu::always_inline]] inline void lock_in_stacks(std::array<Lanes, 3>& places) {
    Lanes columns{};
#pragma GCC unroll 3
    for (unsigned band = 0; band < 3; ++band) {
        const Lanes bits = places[band];
        columns |= ((bits | (bits >> 9U) | (bits >> 18U)) & kRow) << (9 * band);
    }
    const Lanes shifted = from_next_column(columns);
    const Lanes kept = from_next_column((from_next_row(columns) & from_last_row(shifted)) |
                                        (from_next_row(shifted) & from_last_row(columns)));
#pragma GCC unroll 3
    for (unsigned band = 0; band < 3; ++band) {
        const Lanes row = (kept >> (9 * band)) & kRow;
        places[band] &= row | (row << 9U) | (row << 18U);
    }
}

/// The whole of each row that has any bit. Adding 255 carries into a row's top bit.
[[gnu::always_inline]] inline Lanes rows_of(Lanes bits) {
    const Lanes tops =
        (((bits & (kRowStarts * 0xFF)) + kRowStarts * 0xFF) | bits) & (kRowStarts * 0x100);
    return (tops << 1U) - (tops >> 8U);
}

[[gnu::always_inline]] inline void narrow_all(Bands<Lanes>& bands, Outcome& outcome) {
    Lanes changed{};
    Lanes broken{};
    Lanes emptied{};
    std::array<std::array<Lanes, 3>, 9> settled;
    std::array<Lanes, 3> fresh{};
    for (int digit = 0; digit < 9; ++digit) {
        std::array<Lanes, 3> places;
#pragma GCC unroll 3
        for (int band = 0; band < 3; ++band) {
            places[band] = locked_in_band(bands.places[digit][band] & ~fresh[band]);
        }
        lock_in_stacks(places);
#pragma GCC unroll 3
        for (int band = 0; band < 3; ++band) {
            const Lanes left = locked_in_band(places[band]);
            settled[digit][band] = left & ~rows_of(left & (left - kRowStarts));
            fresh[band] |= settled[digit][band] & ~bands.solved[band];
            emptied |= left - 1;
            changed |= left ^ bands.places[digit][band];
            bands.places[digit][band] = left;
        }
    }
    for (int band = 0; band < 3; ++band) {
        const Lanes solved = bands.solved[band] |= fresh[band];
        Lanes once{};
        Lanes twice{};
        Lanes thrice{};
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; ++digit) {
            const Lanes left = bands.places[digit][band] &= ~solved | settled[digit][band];
            thrice |= twice & left;
            twice |= once & left;
            once |= left;
        }
        const Lanes naked = once & ~twice & ~solved;
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; ++digit) {
            // Of two naked singles in one row only the first stays, which leaves the other empty.
            Lanes& left = bands.places[digit][band];
            const Lanes rows = rows_of(left & naked);
            left &= ~rows | naked;
            left &= ~((left - kRowStarts) & rows);
        }
        changed |= naked | fresh[band];
        broken |= once ^ kBand;
        outcome.pairs[band] = twice & ~thrice;
    }
    outcome.changed = changed;
    outcome.broken = broken | (emptied >> 31U);
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void narrow_with_avx2(Bands<Lanes>& bands, Outcome& outcome) {
    narrow_all(bands, outcome);
}

/// The vectors are as wide as AVX2's, but there are twice as many and one step can join three.
[[gnu::target("avx512vl")]] void narrow_with_avx512(Bands<Lanes>& bands, Outcome& outcome) {
    narrow_all(bands, outcome);
}
#endif

}  // namespace

void narrow(Bands<Lanes>& bands, Outcome& outcome, [[maybe_unused]] Vectors vectors) {
#if defined(__x86_64__)
    if (vectors == Vectors::Best && __builtin_cpu_supports("avx512vl")) {
        return narrow_with_avx512(bands, outcome);
    }
    if (vectors != Vectors::Baseline && __builtin_cpu_supports("avx2")) {
        return narrow_with_avx2(bands, outcome);
    }
#endif
    narrow_all(bands, outcome);
}

}  // namespace gridpress::nine
