#pragma once

#include <string>

namespace gridpress {

/// The text of a commented job that is ready to build. Throws for an unknown product.
std::string starter_job(const std::string& product);

}  // namespace gridpress
