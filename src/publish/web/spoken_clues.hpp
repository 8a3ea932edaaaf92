#pragma once

#include "config/wording.hpp"
#include "formats/web_data.hpp"
#include "model/figure.hpp"

namespace gridpress {

/// For each cell, what the artwork shows about it, in words for a screen reader.
Strings spoken_clues(const Figure& figure, const std::vector<WebHouse>& houses,
                     const Wording& wording);

}  // namespace gridpress
