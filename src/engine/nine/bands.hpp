#pragma once

#include <array>
#include <cstdint>

/// The tuned search for plain 9x9 grids. A digit's places in one band of three rows are 27 bits:
///
///      0  1  2 |  3  4  5 |  6  7  8
///      9 10 11 | 12 13 14 | 15 16 17
///     18 19 20 | 21 22 23 | 24 25 26
///
/// Eight nodes of the search tree are narrowed at once, one in each lane of a vector. Lanes never
/// meet, so the code has no shuffles and no branches, and compiles to any processor's vectors.
namespace gridpress::nine {

constexpr int kLanes = 8;
constexpr std::uint32_t kBand = (1U << 27U) - 1;
constexpr std::uint32_t kRow = 0x1FF;
/// The first cell of each row.
constexpr std::uint32_t kRowStarts = 0x40201;

using Lanes = std::uint32_t __attribute__((vector_size(4 * kLanes)));

/// `Word` is one node's bits, or those of all lanes.
template <typename Word>
struct Bands {
    /// By digit from 0, then by band.
    std::array<std::array<Word, 3>, 9> places;
    /// The cells whose digit has been struck from the rest of its row, and that have no other.
    std::array<Word, 3> solved;
};

/// What one round of narrowing did in each lane: any bit means yes.
struct Outcome {
    Lanes changed;
    Lanes broken;
    /// The cells with exactly two candidates.
    std::array<Lanes, 3> pairs;
};

/// The best instructions to use, if the processor has them. All give the same results.
enum class Vectors { Baseline, Avx2, Best };

/// One round of locked candidates, hidden singles and naked singles.
void narrow(Bands<Lanes>& bands, Outcome& outcome, Vectors vectors);

}  // namespace gridpress::nine
