#pragma once

#include "content/block.hpp"

namespace gridpress {

/// Returns the widths that a table states, or else those that suit its text. No word is broken:
/// if the longest words do not fit in `room`, it throws an Overflow that names `block`.
std::vector<Length> column_widths(Typesetter& type, const content::Table& table,
                                  const content::Block& block, Length room);

}  // namespace gridpress
