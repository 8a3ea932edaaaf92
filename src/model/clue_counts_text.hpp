#pragma once

#include "model/recipe.hpp"

/// The counts of clues by rule, as users write them.
namespace gridpress {

using ClueCounts = std::map<std::string, Range<int>>;

/// "4", "4-6" or "all".
Range<int> parse_clue_count(std::string_view text);
/// "kropki=8,thermo=4-6". Catalogues store this form, so it may never change.
std::string clue_counts_text(const ClueCounts& counts);
ClueCounts parse_clue_counts(std::string_view text);

}  // namespace gridpress
