#include "output/picture_use.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {

PixelSize pixels_for(Size size, double dpi) {
    constexpr double kMostRenderedPixels = 40e6;
    constexpr double kMostRenderedASide = 30'000;
    const double allowed = std::min(
        {dpi, std::sqrt(kMostRenderedPixels / (size.width.inches() * size.height.inches())),
         kMostRenderedASide / std::max(size.width, size.height).inches()});
    const auto pixels_in = [&](Length length) {
        return std::max(1, static_cast<int>(std::ceil(length.inches() * allowed - 0.01)));
    };
    return {pixels_in(size.width), pixels_in(size.height)};
}

}  // namespace gridpress
