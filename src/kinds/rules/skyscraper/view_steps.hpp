#pragma once

#include "kinds/rules/skyscraper/view.hpp"

namespace gridpress {

constexpr std::string_view kViewPhrase = kSkyscraperView.name;
constexpr Technique kViewOfOne{"view-of-one", Rung::HiddenSingles, 1.6, {}, kViewPhrase};
constexpr Technique kViewRoom{"view-room", Rung::HiddenSingles, 1.7, {}, kViewPhrase};
constexpr Technique kViewHidden{"view-hidden", Rung::HiddenSingles, 1.8, {}, kViewPhrase};
constexpr Technique kViewMoreWays{"view-more-ways", Rung::NakedSingles, 2.4, {}, kViewPhrase};
constexpr Technique kViewAllWays{"view-all-ways", Rung::Subsets, 2.7, {}, kViewPhrase};

/// Adds the arguments about one view, whose cells run away from the one who looks.
void add_view_steps(HouseName line, const Cells& cells, int seen, SolverRules& rules);

}  // namespace gridpress
