#pragma once

#include "art/symbols.hpp"
#include "config/wording.hpp"
#include "formats/web_data.hpp"

namespace gridpress {

/// Gives a page's puzzle what the player reasons with: its houses, its further peers, a path and
/// shortcuts, all in the reader's language.
void add_houses_and_steps(WebPuzzle& web, const Wording& wording, const Symbols& symbols);

}  // namespace gridpress
