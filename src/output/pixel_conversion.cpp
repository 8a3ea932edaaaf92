#include "output/pixel_conversion.hpp"

#include <algorithm>
#include <array>

#include "scene/colour_profile.hpp"

namespace gridpress {
namespace {

using Samples = std::vector<std::uint8_t>;

Samples rgb_samples_of(Pixels& pixels) {
    if (pixels.model == ColourModel::Rgb) {
        return std::move(pixels.samples);
    }
    if (!pixels.profile.empty()) {
        return ColourTransform(pixels.profile, {}).of(pixels.samples);
    }
    const std::uint8_t* from = pixels.samples.data();
    Samples rgb(pixels.size.count() * 3);
    for (std::size_t i = 0; i < rgb.size(); ++i) {
        const std::size_t pixel = i / 3;
        rgb[i] = pixels.model == ColourModel::Grey
                     ? from[pixel]
                     : (255 - from[pixel * 4 + i % 3]) * (255 - from[pixel * 4 + 3]) / 255;
    }
    return rgb;
}

}  // namespace

std::uint8_t sample_of(double share) {
    // Doubling and halving rounds to the nearest, and is much quicker than `lround`.
    return (static_cast<int>(std::clamp(share, 0.0, 1.0) * 510) + 1) / 2;
}

Pixels in_rgb(Pixels pixels, Rgb ground) {
    Pixels rgb{pixels.size, ColourModel::Rgb, rgb_samples_of(pixels), std::move(pixels.opacity)};
    const std::array under{sample_of(ground.red), sample_of(ground.green), sample_of(ground.blue)};
    for (std::size_t i = 0; i < rgb.opacity.size(); ++i) {
        const int opacity = rgb.opacity[i];
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::uint8_t& sample = rgb.samples[i * 3 + channel];
            sample = (sample * opacity + under[channel] * (255 - opacity) + 127) / 255;
        }
        rgb.opacity[i] = opacity == 0 ? 0 : 255;
    }
    return rgb;
}

Pixels in_grey(Pixels pixels, Rgb ground) {
    if (pixels.model == ColourModel::Grey && pixels.opacity.empty()) {
        return pixels;
    }
    Pixels grey = in_rgb(std::move(pixels), ground);
    std::uint8_t* samples = grey.samples.data();
    const std::size_t count = grey.size.count();
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint8_t* pixel = samples + i * 3;
        samples[i] = (pixel[0] * 30 + pixel[1] * 59 + pixel[2] * 11 + 50) / 100;
    }
    grey.samples.resize(count);
    grey.model = ColourModel::Grey;
    return grey;
}

TwoInks in_two_inks(Rgb colour, Rgb spot) {
    // A tint t of the spot ink under a tint k of black leaves (1 - k)(1 - t(1 - spot)) of each of
    // red, green and blue. That is a straight line in `spot`, whose slope least squares give.
    const double colour_mean = (colour.red + colour.green + colour.blue) / 3;
    const double spot_mean = (spot.red + spot.green + spot.blue) / 3;
    const Rgb hue{spot.red - spot_mean, spot.green - spot_mean, spot.blue - spot_mean};
    const double slope =
        (colour.red * hue.red + colour.green * hue.green + colour.blue * hue.blue) /
        (hue.red * hue.red + hue.green * hue.green + hue.blue * hue.blue);
    const double darkness = 1 - colour.lightness();
    const double spot_darkness = 1 - spot.lightness();
    const double tint = slope > 1e-6 ? slope / (colour_mean + slope * (1 - spot_mean)) : 0;
    const double share = std::clamp(std::min(tint, darkness / spot_darkness), 0.0, 1.0);
    return {std::clamp(1 - (1 - darkness) / (1 - share * spot_darkness), 0.0, 1.0), share};
}

Pixels in_two_inks(Pixels rgb, Rgb spot) {
    std::uint8_t* samples = rgb.samples.data();
    const std::size_t count = rgb.size.count();
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint8_t* pixel = samples + i * 3;
        const TwoInks shares =
            in_two_inks(Rgb{pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0}, spot);
        samples[i * 2] = sample_of(shares.black);
        samples[i * 2 + 1] = sample_of(shares.spot);
    }
    rgb.samples.resize(count * 2);
    rgb.model = ColourModel::BlackAndSpot;
    return rgb;
}

Pixels look_of_two_inks(Pixels plates, Rgb spot) {
    Pixels rgb{plates.size, ColourModel::Rgb, {}, std::move(plates.opacity)};
    rgb.samples.reserve(plates.size.count() * 3);
    for (std::size_t i = 0; i < plates.samples.size(); i += 2) {
        const double light = 1 - plates.samples[i] / 255.0;
        const double tint = plates.samples[i + 1] / 255.0;
        for (const double part : {spot.red, spot.green, spot.blue}) {
            rgb.samples.push_back(sample_of(light * (1 - tint * (1 - part))));
        }
    }
    return rgb;
}

PixelSize reduced(PixelSize size, int factor) {
    return {(size.width + factor - 1) / factor, (size.height + factor - 1) / factor};
}

Pixels reduced(Pixels pixels, int factor) {
    if (factor <= 1) {
        return pixels;
    }
    const std::size_t channels = channels_of(pixels.model);
    const PixelSize whole = pixels.size;
    Pixels small{reduced(whole, factor), pixels.model, {}, {}, std::move(pixels.profile)};
    small.samples.reserve(small.size.count() * channels);
    const std::uint8_t* from = pixels.samples.data();
    for (int top = 0; top < whole.height; top += factor) {
        const int rows = std::min(factor, whole.height - top);
        std::vector<int> sums(small.size.width * channels);
        for (int pixel = 0; pixel < rows * whole.width; ++pixel) {
            int* sum = &sums[pixel % whole.width / factor * channels];
            for (std::size_t channel = 0; channel < channels; ++channel) {
                sum[channel] += *from++;
            }
        }
        for (std::size_t i = 0; i < sums.size(); ++i) {
            const int left = static_cast<int>(i / channels) * factor;
            const int count = rows * std::min(factor, whole.width - left);
            small.samples.push_back((sums[i] + count / 2) / count);
        }
    }
    return small;
}

}  // namespace gridpress
