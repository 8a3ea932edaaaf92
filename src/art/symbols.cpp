#include "art/symbols.hpp"

#include "art/shapes.hpp"

namespace gridpress {

void draw_symbol(Studio& studio, Frame& frame, const Symbols& symbols, Digit digit,
                 const TextStyle& style, Point centre) {
    if (symbols.drawn) {
        frame.add(picture(digit - 1, centre, style.size * 0.46, studio.weight(style.size * 0.06)));
    } else {
        studio.type().centre(frame, symbols.text_of(digit), style, centre);
    }
}

double widest_symbol(Studio& studio, const Symbols& symbols) {
    if (symbols.drawn) {
        return 1;
    }
    double widest = 0.62;
    for (const std::string& name : symbols.names) {
        widest =
            std::max(widest, studio.type().line(name, {Face::Given, pt(1)}).size.width.points());
    }
    return widest;
}

}  // namespace gridpress
