#pragma once

#include "verify/plain_digits.hpp"

namespace gridpress {

/// The rules of a killer for the verifier. It shares nothing with the engine's reading of them.
plain::DigitRules plain_killer_rules(const Puzzle& puzzle);

}  // namespace gridpress
