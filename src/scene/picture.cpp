#include "scene/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace gridpress {

std::size_t channels_of(ColourModel model) {
    constexpr std::array<std::size_t, 4> kChannels{1, 3, 4, 2};
    return kChannels.at(static_cast<std::size_t>(model));
}

Size Picture::natural_size() const {
    return vector_size.value_or(Size{inch(width / kPrintDpi), inch(height / kPrintDpi)});
}

Size Picture::size_within(Size room, double least_dpi) const {
    const Size natural = natural_size();
    double scale = std::min(room.width / natural.width, room.height / natural.height);
    if (least_dpi > 0) {
        scale = std::min(scale, dpi_at(natural) / least_dpi);
    }
    return {std::min(room.width, natural.width * scale),
            std::min(room.height, natural.height * scale)};
}

Rect Picture::rect_filling(const Rect& area) const {
    const Size natural = natural_size();
    const double scale = std::max(area.width / natural.width, area.height / natural.height);
    const Size size{natural.width * scale, natural.height * scale};
    return {area.centre().x - size.width / 2, area.centre().y - size.height / 2, size.width,
            size.height};
}

double Picture::dpi_at(Size size) const {
    if (is_vector()) {
        return std::numeric_limits<double>::infinity();
    }
    return std::min(width / size.width.inches(), height / size.height.inches());
}

Picture vector_picture(Size natural_size) {
    const auto pixels_in = [](Length length) {
        return std::max(1, static_cast<int>(std::lround(length.inches() * kPrintDpi)));
    };
    return {.width = pixels_in(natural_size.width),
            .height = pixels_in(natural_size.height),
            .vector_size = natural_size};
}

}  // namespace gridpress
