#pragma once

#include "engine/constraint.hpp"

namespace gridpress {

constexpr Technique kThermoOrder{"thermo-order", Rung::HiddenSingles, 1.7};
constexpr Technique kThermoRoom{"thermo-room", Rung::HiddenSingles, 1.6, {}, kThermoOrder.name};
constexpr Technique kThermoSqueeze{
    "thermo-squeeze", Rung::HiddenSingles, 1.6, {}, kThermoOrder.name};

/// Adds the arguments about one thermometer, whose cells run from the bulb to the tip.
void add_thermo_steps(const Cells& cells, SolverRules& rules);
/// Adds one constraint that strikes all that those arguments do, at once.
void add_thermo_pruning(const Cells& cells, SolverRules& rules);

}  // namespace gridpress
