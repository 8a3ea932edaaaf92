#pragma once

#include "model/clue_fields.hpp"
#include "model/puzzle.hpp"

namespace gridpress {

constexpr std::string_view kCageClue = clue_fields::kCages.clue;

/// Cells whose digits differ and add up to a sum.
struct Cage {
    int sum = 0;
    Cells cells;
    bool operator==(const Cage&) const = default;
};

inline std::vector<Cage> cages_of(const Puzzle& puzzle) {
    std::vector<Cage> cages;
    for (const Clue& clue : puzzle.clues) {
        if (clue.name == kCageClue) {
            cages.push_back({*clue.value, clue.cells});
        }
    }
    return cages;
}

}  // namespace gridpress
