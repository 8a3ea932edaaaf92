#include "kinds/overlap/overlap_rule.hpp"

namespace gridpress {

/// Five grids, of which the middle one shares a corner box with each of the others.
const Rule& samurai_rule() {
    static const OverlapRule rule("samurai");
    return rule;
}

}  // namespace gridpress
