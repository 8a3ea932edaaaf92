#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/recipe.hpp"

namespace gridpress {

/// The levels on offer for each kind and size, easiest first.
class Levels {
public:
    /// Adds a level, or replaces the one of the same kind, size and name.
    void define(const Recipe& recipe);

    [[nodiscard]] const std::vector<Recipe>& all() const { return recipes_; }
    [[nodiscard]] std::vector<Recipe> of(std::string_view kind, int size) const;
    /// Throws, naming what is on offer, when there is no such level. An empty name is the default.
    [[nodiscard]] Recipe find(std::string_view kind, int size, std::string_view level) const;

    /// The level of a graded puzzle, wherever it came from.
    [[nodiscard]] std::string level_of(const Puzzle& puzzle) const;

private:
    std::vector<Recipe> recipes_;
};

/// From 1 for easy to 5 for master; for a house level, the highest rung that the puzzle needs.
int level_marks(const Puzzle& puzzle);

}  // namespace gridpress
