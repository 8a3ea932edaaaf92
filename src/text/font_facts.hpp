#pragma once

#include "scene/frame.hpp"

/// What a font file says of itself.
namespace gridpress {

bool is_variable(const FontFile& file);

/// Whether the licence bits of a font forbid putting a subset of its outlines into a PDF.
bool forbids_embedding(const FontFile& file);

}  // namespace gridpress
