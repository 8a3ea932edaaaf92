#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gridpress {

/// The ladder of digit techniques (docs/levels.md). `Beyond` means that it cannot finish.
enum class Rung { None, HiddenSingles, NakedSingles, Subsets, Patterns, Chains, Beyond };
enum class FleetRung { None, Counts, Lines, Fleet, Beyond };

/// The highest rungs that a solver may use, or that a puzzle needs.
struct Reach {
    Rung digits = Rung::Chains;
    FleetRung fleet = FleetRung::Fleet;

    [[nodiscard]] bool beyond() const {
        return digits == Rung::Beyond || fleet == FleetRung::Beyond;
    }
    bool operator==(const Reach&) const = default;
};

constexpr std::string_view kBeyondLevel = "beyond";

struct Grade {
    /// On Sukaku Explainer's scale.
    double rating = 0;
    /// Grows with a person's solving time.
    double effort = 0;
    std::string hardest;
    std::map<std::string, int> steps;
    Reach needs{Rung::None, FleetRung::None};

    bool operator==(const Grade&) const = default;
};

/// The names that files use, in the order of the enumeration.
constexpr std::string_view fleet_rung_name(FleetRung rung) {
    switch (rung) {
        case FleetRung::Counts:
            return "counts";
        case FleetRung::Lines:
            return "lines";
        case FleetRung::Fleet:
            return "fleet";
        case FleetRung::Beyond:
            return "beyond";
        default:
            return "none";
    }
}

}  // namespace gridpress
