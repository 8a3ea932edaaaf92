#include "kinds/overlap/overlap_rule.hpp"

namespace gridpress {

/// Four grids, one in each corner of a square of 12 cells.
const Rule& butterfly_rule() {
    static const OverlapRule rule("butterfly");
    return rule;
}

}  // namespace gridpress
