#pragma once

#include "input/yaml.hpp"
#include "scene/ink.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// Reads a value of `colour`: `black`, `full`, or a second ink such as "#c8372d".
JobInks parse_job_inks(std::string_view text);

/// Reads a job's `colour` and `colour-profile`.
JobInks read_job_inks(const Yaml& root, const Printer& printer);

}  // namespace gridpress
