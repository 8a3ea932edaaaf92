#pragma once

#include "kinds/rules/killer/cage.hpp"
#include "verify/plain_digits.hpp"

namespace gridpress {

/// States the cages for the verifier. It shares nothing with the engine's reading of them.
void restate_cages(const std::vector<Cage>& cages, plain::DigitRules& rules);

}  // namespace gridpress
