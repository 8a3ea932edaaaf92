#pragma once

#include "art/draw_context.hpp"
#include "core/grid.hpp"
#include "core/strings.hpp"

namespace gridpress {

/// What stands in for the digits. With no names, they are themselves.
struct Symbols {
    Strings names;
    /// The names are those of drawings, and are not printed.
    bool drawn = false;
    /// One for each name, unless the drawings are our plain shapes.
    std::vector<std::shared_ptr<const Picture>> pictures;

    [[nodiscard]] std::string text_of(Digit digit) const {
        return names.empty() ? std::string(1, digit_symbol(digit)) : names.at(digit - 1);
    }
};

void draw_symbol(DrawContext& context, Frame& frame, const Symbols& symbols, Digit digit,
                 const TextStyle& style, Point centre);

/// All the symbols in a row, in an outline that is no wider than `width`. They are drawn smaller
/// than those in a cell of the size `cell`.
Frame draw_symbol_strip(DrawContext& context, const Symbols& symbols, Length cell, Length width);

/// The width of the widest symbol, in multiples of the type size.
double widest_symbol(DrawContext& context, const Symbols& symbols);

}  // namespace gridpress
