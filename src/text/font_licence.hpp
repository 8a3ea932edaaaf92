#pragma once

#include "scene/frame.hpp"

namespace gridpress {

/// Whether the licence bits of a font forbid putting a subset of its outlines into a PDF.
bool forbids_embedding(const FontFile& file);

}  // namespace gridpress
