#pragma once

#include <png.h>

#include "support/support.hpp"

namespace gridpress::test {

struct Raster {
    std::size_t width = 0;
    std::size_t height = 0;
    std::vector<png_byte> rgb;
};

/// Reads a PNG with libpng alone.
inline Raster raster_of(const std::string& path) {
    INFO(path);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    REQUIRE(png_image_begin_read_from_file(&image, path.c_str()) != 0);
    image.format = PNG_FORMAT_RGB;
    Raster raster{image.width, image.height, std::vector<png_byte>(PNG_IMAGE_SIZE(image))};
    REQUIRE(png_image_finish_read(&image, nullptr, raster.rgb.data(), 0, nullptr) != 0);
    return raster;
}

}  // namespace gridpress::test
