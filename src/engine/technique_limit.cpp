#include "engine/technique_limit.hpp"

#include "engine/ladder.hpp"

namespace gridpress {

TechniqueLimit::TechniqueLimit(const Strings& names, std::span<const Technique> own) {
    if (names.empty()) {
        return;
    }
    std::vector<Technique> others(own.begin(), own.end());
    for (const LadderEntry& entry : ladder()) {
        others.push_back(entry.technique);
    }
    const auto is_named = [&](const Technique& technique) {
        return std::ranges::find(names, technique.name) != names.end();
    };
    std::vector<Technique> named;
    std::ranges::copy_if(others, std::back_inserter(named), is_named);
    std::erase_if(others, is_named);
    for (const Technique& technique : named) {
        top_ = {std::max(top_.digits, technique.rung), std::max(top_.fleet, technique.fleet_rung)};
    }
    for (const Technique& other : others) {
        const bool is_basic =
            other.name == techniques::kHiddenSingle.name || other.fleet_rung == FleetRung::Counts ||
            (other.name == techniques::kNakedSingle.name && top_.digits > other.rung);
        const bool is_above = (top_.digits != Rung::None && other.rung > top_.digits) ||
                              (top_.fleet != FleetRung::None && other.fleet_rung > top_.fleet);
        const bool shares_rung = std::ranges::any_of(named, [&](const Technique& technique) {
            return technique.rung == other.rung && technique.fleet_rung == other.fleet_rung;
        });
        if (!is_basic && (is_above || shares_rung)) {
            barred_.push_back(other.name);
        }
    }
}

}  // namespace gridpress
