#include "art/symbols.hpp"

#include "art/shapes.hpp"

namespace gridpress {

void draw_symbol(DrawContext& context, Frame& frame, const Symbols& symbols, Digit digit,
                 const TextStyle& style, Point centre) {
    if (symbols.drawn) {
        frame.add(picture(digit - 1, centre, style.size * 0.46, context.weight(style.size * 0.06)));
    } else {
        context.type().centre(frame, symbols.text_of(digit), style, centre);
    }
}

double widest_symbol(DrawContext& context, const Symbols& symbols) {
    if (symbols.drawn) {
        return 1;
    }
    double widest = 0.62;
    for (const std::string& name : symbols.names) {
        widest =
            std::max(widest, context.type().line(name, {Face::Given, pt(1)}).size.width.points());
    }
    return widest;
}

}  // namespace gridpress
