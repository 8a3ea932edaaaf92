#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace gridpress {

using Seed = std::uint64_t;

/// Scrambles 64 bits, one to one (the SplitMix64 finaliser).
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// A seed for one part of a run, unrelated to that of any other part.
constexpr Seed derived(Seed seed, std::uint64_t part) {
    return scrambled(scrambled(seed + 0x9E3779B97F4A7C15ULL) + part);
}
Seed derived(Seed seed, std::string_view part);

/// 128 bits of a text in hexadecimal. Catalogues store these, so the function may never change.
std::string fingerprint(std::string_view text);

/// A seed from the system's entropy, short enough to type.
Seed fresh_seed();

/// Our own generator and shuffle: the standard library's distributions differ by platform.
class Random {
public:
    explicit Random(Seed seed) : state_(seed) {}

    std::uint64_t next() { return scrambled(state_ += 0x9E3779B97F4A7C15ULL); }
    /// From 0 to `bound` - 1.
    int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    int between(int least, int most) { return least + below(most - least + 1); }

    template <typename List>
    void shuffle(List& list) {
        for (int i = static_cast<int>(list.size()) - 1; i > 0; --i) {
            std::swap(list[i], list[below(i + 1)]);
        }
    }

    template <typename List>
    const auto& pick(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

private:
    std::uint64_t state_;
};

}  // namespace gridpress
