#include "kinds/overlap/overlap_rule.hpp"

namespace gridpress {

/// Grids that share boxes in whatever way a job or a record says.
const Rule& gattai_rule() {
    static const OverlapRule rule("gattai");
    return rule;
}

}  // namespace gridpress
