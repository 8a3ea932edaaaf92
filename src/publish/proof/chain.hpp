#pragma once

#include "formats/manifest.hpp"

namespace gridpress {

struct ChainFault {
    std::string file;
    std::string cause;
};

/// Checks all the daily panels that a manifest knows, those of earlier builds too: each carries the
/// solutions of the panel before it, a prize's solution comes when it is due and no earlier, the
/// files of one date agree, and numbers rise. A date whose files have been taken away is passed
/// over.
std::vector<ChainFault> chain_faults(const Manifest& manifest);

}  // namespace gridpress
