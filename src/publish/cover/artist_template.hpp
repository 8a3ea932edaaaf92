#pragma once

#include "art/draw_context.hpp"
#include "publish/cover/geometry.hpp"
#include "scene/document.hpp"

namespace gridpress {

/// Draws a page of the cover's own size that shows its bleed, folds, safe areas and barcode space.
/// `description` says which book it is for.
Page draw_artist_template(DrawContext& context, const CoverGeometry& geometry,
                          const Printer& printer, const std::string& description,
                          bool has_spine_text);

}  // namespace gridpress
