#pragma once

#include "layout/flow.hpp"

namespace gridpress {

/// Returns a piece for each line of a paragraph. No page ends after its first line, before its
/// last, or within a word.
Pieces paragraph_pieces(Typesetter& type, const content::Paragraph& text,
                        const content::Block& block, Length width);

}  // namespace gridpress
