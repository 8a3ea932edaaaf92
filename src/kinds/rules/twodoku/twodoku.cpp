#include "kinds/overlap/overlap_rule.hpp"

namespace gridpress {

/// Two grids that share a corner box.
const Rule& twodoku_rule() {
    static const OverlapRule rule("twodoku");
    return rule;
}

}  // namespace gridpress
