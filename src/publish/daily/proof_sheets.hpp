#pragma once

#include "publish/edition.hpp"

namespace gridpress {

/// The panels at true size, as many to an A4 sheet as will go, each under its file's name.
std::vector<Page> proof_pages(const std::vector<std::pair<std::string, Frame>>& panels,
                              DrawContext& context);

}  // namespace gridpress
