#pragma once

#include "input/yaml.hpp"

namespace gridpress {

/// The folder, inside an output folder, to which files are moved that must not be lost.
constexpr const char* kSetAsideFolder = "set-aside";

/// Those of a job's keys that decide its puzzles and their numbers, as one text.
std::string puzzle_keys_in(const Yaml& root, bool is_daily);

/// The entries of a job's `editions`; none if it has no such key. Throws for a name that cannot be
/// a folder's, and for a key that would give an edition other puzzles.
std::vector<Yaml> editions_in(const Yaml& root);

}  // namespace gridpress
