#pragma once

#include "config/wording.hpp"

namespace gridpress {

/// The phrases that the pages and the player use: those whose keys start with `web.`, without that
/// prefix, and those with which the player words a hint.
Fillings web_words(const Wording& wording);

}  // namespace gridpress
