#pragma once

#include "kinds/related_pair.hpp"

namespace gridpress {

/// The relation that holds across the edge between two neighbours, which has the lower cell first.
using RelationAt = std::function<std::shared_ptr<const PairRelation>(CellPair edge)>;

/// For a rule that relates all neighbours, adds one constraint for each row and each column. They
/// prune as a `RelatedPair` on every edge would and are much quicker, but they make no steps.
void add_related_lines(const RelationAt& relation_at, SolverRules& rules);

}  // namespace gridpress
