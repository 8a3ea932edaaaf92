#include "art/symbols.hpp"

#include <algorithm>

#include "art/shapes.hpp"

namespace gridpress {
namespace {

/// The side of the square that a picture fits in, as a multiple of the type size. A picture has
/// more detail than a digit, so it takes more of its cell.
constexpr double kPictureSize = 1.3;

}  // namespace

void draw_symbol(DrawContext& context, Frame& frame, const Symbols& symbols, Digit digit,
                 const TextStyle& style, Point centre) {
    if (!symbols.pictures.empty()) {
        const std::shared_ptr<const Picture>& own = symbols.pictures.at(digit - 1);
        const Size size = own->size_within({style.size * kPictureSize, style.size * kPictureSize});
        frame.add(Image{
            own, {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height}});
    } else if (symbols.drawn) {
        frame.add(picture(digit - 1, centre, style.size * 0.46, context.weight(style.size * 0.06)));
    } else {
        context.type().centre(frame, symbols.text_of(digit), style, centre);
    }
}

Frame draw_symbol_strip(DrawContext& context, const Symbols& symbols, Length cell, Length width) {
    const auto count = static_cast<double>(symbols.names.size());
    const Length weight = context.weight(pt(0.5));
    // Letters are type, so they are held to the least size, which matters in large print.
    const Length least_type = symbols.drawn ? Length() : context.least().type;
    const Length pitch = std::min(std::max({cell * 0.62, mm(5), least_type / 0.68}),
                                  (width - weight) / (count + 0.5));
    Frame strip{.size = {width, pitch * 1.12 + weight}};
    const Length length = pitch * (count + 0.5);
    const Rect outline{(width - length) / 2, weight / 2, length, pitch * 1.12};
    strip.add(outlined(rounded_box(outline, pitch * 0.3), weight));
    const TextStyle style{Face::Given,
                          std::max(least_type, pitch * (symbols.pictures.empty() ? 0.68 : 0.64))};
    for (Digit digit = 1; digit <= std::ssize(symbols.names); ++digit) {
        draw_symbol(context, strip, symbols, digit, style,
                    {outline.left + pitch * (digit - 0.25), outline.centre().y});
    }
    return strip;
}

double widest_symbol(DrawContext& context, const Symbols& symbols) {
    if (symbols.drawn) {
        return symbols.pictures.empty() ? 1 : kPictureSize;
    }
    double widest = 0.62;
    for (const std::string& name : symbols.names) {
        widest =
            std::max(widest, context.type().line(name, {Face::Given, pt(1)}).size.width.points());
    }
    return widest;
}

}  // namespace gridpress
