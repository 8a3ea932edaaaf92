#pragma once

#include <functional>
#include <map>
#include <optional>

#include "input/yaml.hpp"
#include "model/levels.hpp"

namespace gridpress {

/// Puzzles as a user asks for them: a kind and a level, and anything that overrides the level.
struct RecipeRequest {
    std::string kind;
    std::string level;
    /// If no size is given, the kind's usual size is used.
    std::optional<int> size;
    Arrangement grids;
    std::optional<Range<int>> givens;
    std::optional<int> sums;
    std::optional<Range<int>> reveals;
    std::optional<Range<int>> clues;
    std::map<std::string, Range<int>> clues_by_rule;
    std::optional<int> longest;
    std::optional<Symmetry> symmetry;
    std::optional<Range<Rung>> rungs;
    std::optional<Range<FleetRung>> fleet_rungs;
    std::optional<std::string> technique;
    std::optional<Strings> techniques;
    std::optional<EffortBand> effort;
    SourceLocation place;
    std::optional<Pattern> pattern;
    bool shades_givens = false;
    /// The letters of the word to hide, in order.
    Strings word;
    std::optional<WordLine> word_line;
};

/// The keys that `read_request` reads.
Strings request_keys();
RecipeRequest read_request(const Yaml& map);

/// The request must have its size. Clue counts or rungs asked for with no level give a recipe with
/// none: each puzzle is then labelled by what it turns out to need.
Recipe recipe_for(const RecipeRequest& request, const Levels& levels);

/// What a user has written to override a level, by key. Catalogues store it, so the form of each
/// value may never change.
using Terms = std::map<std::string, std::string>;
Terms terms_of(const RecipeRequest& request);
/// The terms of each house level, by `level_key`.
using HouseTerms = std::map<std::string, Terms>;
std::string level_key(const Recipe& recipe);

/// Throws an Error if the recipe's kind cannot generate such a puzzle.
using RecipeCheck = std::function<void(const Recipe&)>;

Levels default_levels();
/// Adds the levels of a file or of a job's `levels` key. Returns them in order.
std::vector<Recipe> read_levels(const Yaml& document, Levels& levels, const RecipeCheck& check,
                                HouseTerms* terms = nullptr);

}  // namespace gridpress
