#pragma once

#include <algorithm>
#include <span>

#include "core/strings.hpp"
#include "model/step.hpp"

namespace gridpress {

/// The techniques that a solver keeps to, when a puzzle is to teach just some. By default it
/// allows all.
class TechniqueLimit {
public:
    TechniqueLimit() = default;
    /// Allows only `names` on each rung that has one of them, and nothing above the highest of
    /// those rungs. `own` are the techniques that a kind adds to the ladder. No puzzle can be
    /// solved without hidden singles or the counts of a fleet, so those are always allowed, and
    /// so are naked singles beneath a higher rung.
    TechniqueLimit(const Strings& names, std::span<const Technique> own);

    [[nodiscard]] bool allows_all() const { return barred_.empty(); }
    [[nodiscard]] bool allows(std::string_view name) const {
        return barred_.empty() || std::ranges::find(barred_, name) == barred_.end();
    }
    /// The highest rung of each ladder that has one of the names, or `None`.
    [[nodiscard]] Reach top() const { return top_; }

private:
    std::vector<std::string_view> barred_;
    Reach top_{Rung::None, FleetRung::None};
};

}  // namespace gridpress
