#pragma once

#include "core/strings.hpp"

namespace gridpress {

/// The keys that one of the definitions in templates/schemas/job.json has, such as `cover`. That
/// file is the one description of a job's keys: the readers take no others, editors complete them,
/// and the workbench makes its forms of them.
const Strings& keys_of(const std::string& definition);

}  // namespace gridpress
