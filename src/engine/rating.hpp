#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

/// The rating of a puzzle that the ladder cannot finish: above any that it can give.
constexpr double kBeyondRating = 9.0;

/// The hardest step on Sukaku Explainer's scale, taking techniques in the Explainer's order.
double explainer_rating(const SolverRules& rules, Board board);

}  // namespace gridpress
