#pragma once

#include "input/yaml.hpp"

namespace gridpress {

/// The folder, inside an output folder, to which files are moved that must not be lost.
constexpr const char* kSetAsideFolder = "set-aside";

/// The entries of a job's `editions`; none if it has no such key. Throws for a name that cannot be
/// a folder's, and for a key that would give an edition other puzzles.
std::vector<Yaml> editions_in(const Yaml& root);

}  // namespace gridpress
