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

    [[nodiscard]] std::string text_of(Digit digit) const {
        return names.empty() ? std::string(1, digit_symbol(digit)) : names.at(digit - 1);
    }
};

void draw_symbol(DrawContext& context, Frame& frame, const Symbols& symbols, Digit digit,
                 const TextStyle& style, Point centre);

/// The width of the widest symbol, in multiples of the type size.
double widest_symbol(DrawContext& context, const Symbols& symbols);

}  // namespace gridpress
