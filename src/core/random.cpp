#include "core/random.hpp"

#include <random>

#include <fmt/core.h>

namespace gridpress {

Seed derived(Seed seed, std::string_view part) {
    std::uint64_t word = 0;
    std::size_t bytes = 0;
    for (const char byte : part) {
        word = (word << 8U) | static_cast<unsigned char>(byte);
        if (++bytes % 8 == 0) {
            seed = derived(seed, std::exchange(word, 0));
        }
    }
    return derived(derived(seed, word), bytes);
}

std::string fingerprint(std::string_view text) {
    return fmt::format("{:016x}{:016x}", derived(1, text), derived(2, text));
}

Seed fresh_seed() {
    std::random_device entropy;
    const Seed high = entropy();
    return ((high << 32U) | entropy()) % 1'000'000'000'000ULL;
}

}  // namespace gridpress
