#include "publish/proof/cover_checks.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/core.h>

#include "art/barcode.hpp"
#include "core/error.hpp"
#include "publish/cover/geometry.hpp"

namespace gridpress {
namespace {

/// Numbers in a PDF are rounded.
constexpr Length kRounding = pt(0.05);

bool is_near(Length one, Length other) {
    return std::abs((one - other).points()) < kRounding.points();
}

bool bars_spell(std::span<const PrintedMark> bars, const std::string& digits) {
    IsbnSymbol symbol;
    try {
        symbol = isbn_symbol(digits);
    } catch (const Error&) {
        return false;
    }
    const Length left = bars.front().bounds.left;
    const Length unit = (bars.back().bounds.right() - left) / kBarcodeModules;
    return std::ranges::equal(bars, symbol.bars, [&](const PrintedMark& mark, const Bar& bar) {
        return is_near(mark.bounds.left, left + unit * bar.start) &&
               is_near(mark.bounds.width, unit * bar.width);
    });
}

/// Returns the white panel of a barcode that is right.
std::optional<Rect> barcode_on(const PrintedPage& cover) {
    const auto is_black = [](const PrintedMark& mark) { return mark.fill.value_or(0) > 0.99; };
    for (std::size_t i = 0; i + kBarcodeBars < cover.marks.size(); ++i) {
        const PrintedMark& panel = cover.marks[i];
        const auto bars = std::span(cover.marks).subspan(i + 1, kBarcodeBars);
        if (panel.fill.value_or(1) > kFaintestInk ||
            !nearly_equal(panel.bounds.size(), kBarcodePanel) ||
            !std::ranges::all_of(bars, is_black)) {
            continue;
        }
        std::string digits;
        for (const PrintedGlyph& glyph : cover.glyphs) {
            if (panel.bounds.contains(glyph.centre) && glyph.centre.y > bars.front().bounds.top) {
                digits += glyph.text;
            }
        }
        if (bars_spell(bars, digits)) {
            return panel.bounds;
        }
    }
    return std::nullopt;
}

}  // namespace

PrintedPage without_barcode_text(PrintedPage cover) {
    if (const std::optional<Rect> panel = barcode_on(cover)) {
        std::erase_if(cover.glyphs,
                      [&](const PrintedGlyph& glyph) { return panel->contains(glyph.bounds); });
        std::erase_if(cover.paints, [&](const PrintedPaint& paint) {
            return paint.sort == PrintedPaint::Sort::Glyph && panel->contains(paint.bounds);
        });
    }
    return cover;
}

Strings cover_faults(Size trim, const std::vector<Rect>& text, Size page, int pages,
                     const Printer& printer) {
    const CoverRules& rules = printer.cover;
    const Length spine = trim.width - (page.width + rules.overhang.width) * 2;
    const CoverGeometry geometry(page, spine, printer);
    const auto suits = [&](const auto& paper) {
        return is_near(paper.second * pages + rules.spine_extra, spine);
    };
    Strings faults;
    if (!is_near(trim.height, geometry.trim.height) ||
        (!rules.papers.empty() && std::ranges::none_of(rules.papers, suits))) {
        faults.push_back(fmt::format("it is not the size for this interior of {} pages", pages));
    }
    const auto is_on_barcode = [&](const Rect& letter) {
        return geometry.barcode_space.contains(letter.centre());
    };
    if (std::ranges::any_of(text, is_on_barcode)) {
        faults.emplace_back("there is text in the barcode's space");
    }
    const auto is_safe = [&](const Rect& letter) {
        const auto holds = [&](const Rect& area) { return area.grown(kRounding).contains(letter); };
        return holds(geometry.back_safe) || holds(geometry.spine_safe) ||
               holds(geometry.front_safe);
    };
    if (faults.empty() && !std::ranges::all_of(text, is_safe)) {
        faults.emplace_back("there is text too near a fold or an edge");
    }
    return faults;
}

}  // namespace gridpress
