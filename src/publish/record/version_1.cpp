#include "publish/record/version_1.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/record.hpp"

namespace gridpress {
namespace {

/// A recipe with no `reveals` left out its fleet rungs, so the puzzle itself must tell.
bool has_fleet_rung(const Entry& entry, const Recipe& recipe) {
    const Puzzle puzzle = parse_record(entry.record, {});
    return !puzzle.fleet || !puzzle.grade || recipe.fleet_rungs.contains(puzzle.grade->needs.fleet);
}

}  // namespace

bool was_dealt_for(const Entry& entry, const PuzzleRequest& request, Match match) {
    if (!entry.request.empty() || !request.stated) {
        return false;
    }
    const auto& [recipe, terms] = *request.stated;
    const std::string& stored = entry.version_1_recipe;
    // An entry that was recovered from an output folder has only its record to go by.
    if (stored.empty()) {
        const Puzzle puzzle = parse_record(entry.record, {});
        return puzzle.kind == recipe.kind && puzzle.size == recipe.size &&
               (recipe.level.empty() || puzzle.level == recipe.level);
    }
    const std::string seed = fmt::format(" seed {}", request.seed);
    if (!stored.starts_with(level_key(recipe) + " givens ") || !stored.ends_with(seed) ||
        (match == Match::Exact && stored != recipe.key() + seed)) {
        return false;
    }
    const auto holds = [&](const std::string& words) {
        return stored.find(" " + words + " ") != std::string::npos;
    };
    return std::ranges::all_of(terms, [&](const auto& term) {
        if (term.first == "fleet" && !holds("reveals")) {
            return has_fleet_rung(entry, request.stated->recipe);
        }
        return term.first == "like" || holds(term.first + " " + term.second);
    });
}

}  // namespace gridpress
