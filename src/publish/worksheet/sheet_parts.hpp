#pragma once

#include "art/draw_context.hpp"
#include "content/block.hpp"

/// Pieces that a pupil's sheet and the teacher's key share.
namespace gridpress {

/// A word and its line, with `value` written on the line if there is one. `text` is the type size.
content::Block field(DrawContext& context, const std::string& word, const std::string& value,
                     Length text, Length width);

/// Adds a level or upright line to cut along. It starts and ends with a dash.
void add_dashes(Lines& lines, Point from, Point to);

}  // namespace gridpress
