#include "publish/cover/picture_colour.hpp"

#include <algorithm>

#include "output/pixel_conversion.hpp"

namespace gridpress {

Ink mean_colour(const Picture& picture) {
    const Rect whole{{}, {}, pt(1), pt(1)};
    return mean_colour(picture, whole, whole);
}

Ink mean_colour(const Picture& picture, const Rect& place, const Rect& area) {
    constexpr int kSamples = 64;
    constexpr int kRenderedWidth = 256;
    Pixels pixels = picture.pixels(
        {kRenderedWidth, std::clamp(kRenderedWidth * picture.height / picture.width, 1, 4096)});
    const std::vector<std::uint8_t> opacity = std::move(pixels.opacity);
    pixels.opacity.clear();
    pixels = in_rgb(std::move(pixels), {1, 1, 1});
    const auto index_at = [](Length offset, Length extent, int count) {
        return static_cast<std::size_t>(std::clamp(offset / extent * count, 0.0, count - 1.0));
    };
    Rgb sum;
    double total = 0;
    for (int sample = 0; sample < kSamples * kSamples; ++sample) {
        const int row = sample / kSamples;
        const Length x = area.left + area.width * ((sample % kSamples + 0.5) / kSamples);
        const Length y = area.top + area.height * ((row + 0.5) / kSamples);
        const std::size_t at =
            index_at(y - place.top, place.height, pixels.size.height) * pixels.size.width +
            index_at(x - place.left, place.width, pixels.size.width);
        const double weight = opacity.empty() ? 1 : opacity[at] / 255.0;
        sum.red += pixels.samples[at * 3] * weight;
        sum.green += pixels.samples[at * 3 + 1] * weight;
        sum.blue += pixels.samples[at * 3 + 2] * weight;
        total += 255 * weight;
    }
    return total > 0 ? Ink::rgb({sum.red / total, sum.green / total, sum.blue / total})
                     : Ink::white();
}

}  // namespace gridpress
