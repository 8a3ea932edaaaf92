#include "publish/cover/geometry.hpp"

#include <algorithm>

#include "art/barcode.hpp"

namespace gridpress {

CoverGeometry::CoverGeometry(Size page, Length spine_width, const Printer& printer)
    : bleed(printer.cover.bleed) {
    const CoverRules& rules = printer.cover;
    const Length width = page.width + rules.overhang.width;
    const Length height = page.height + rules.overhang.height;
    back = {{}, {}, width, height};
    spine = {width, {}, spine_width, height};
    front = {spine.right(), {}, width, height};
    trim = {{}, {}, front.right(), height};

    const Length margin = std::max(printer.margin, rules.margin);
    const Length inner = std::max(margin, rules.hinge);
    back_safe = {margin, margin, width - margin - inner, height - margin * 2};
    front_safe = {front.left + inner, margin, back_safe.width, back_safe.height};
    spine_safe = {spine.left + rules.spine_clearance, margin,
                  std::max(Length(), spine_width - rules.spine_clearance * 2), back_safe.height};

    const Length right = width - rules.hinge - rules.barcode_margin.width;
    const Length bottom = height - rules.barcode_margin.height;
    barcode_space = {right - rules.barcode.width, bottom - rules.barcode.height,
                     rules.barcode.width, rules.barcode.height};
    own_barcode = {std::min(right, back_safe.right()) - kBarcodePanel.width,
                   std::min(bottom, back_safe.bottom()) - kBarcodePanel.height, kBarcodePanel.width,
                   kBarcodePanel.height};
}

Rect CoverGeometry::front_with_bleed() const {
    return {front.left, -bleed, front.width + bleed, front.height + bleed * 2};
}

}  // namespace gridpress
