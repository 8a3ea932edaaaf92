#include "output/picture_surface.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/error.hpp"
#include "output/colour.hpp"

namespace gridpress {

Surface picture_surface(const Image& image, bool as_black) {
    const Picture& picture = *image.picture;
    Surface surface(cairo_image_surface_create(as_black ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_RGB24,
                                               picture.width, picture.height));
    if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) {
        throw Error("a picture is too large for any format but PDF",
                    "scale it down to under 32,000 pixels a side");
    }
    const std::vector<std::uint8_t> pixels = picture.pixels();
    const std::uint8_t* from = pixels.data();
    unsigned char* row = cairo_image_surface_get_data(surface.get());
    for (int y = 0; y < picture.height; ++y) {
        for (std::ptrdiff_t x = 0; x < picture.width; ++x, from += 3) {
            if (as_black) {
                row[x] = 255 - grey_of_pixel(from);
                continue;
            }
            const std::uint32_t word = image.is_grey ? grey_of_pixel(from) * 0x010101U
                                                     : from[0] << 16U | from[1] << 8U | from[2];
            std::memcpy(row + x * 4, &word, sizeof word);
        }
        row += cairo_image_surface_get_stride(surface.get());
    }
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

Surface blank_surface(int width) {
    return Surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, 2));
}

void screen_clipped_area(cairo_t* cairo, double scale) {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    cairo_surface_t* target = cairo_get_target(cairo);
    cairo_surface_flush(target);
    // This pitch gives about 85 lines an inch, which newsprint holds.
    const int pitch = std::max(4, static_cast<int>(std::lround(scale * 1.2)));
    for (auto y = static_cast<std::ptrdiff_t>(top); y < std::lround(bottom); ++y) {
        unsigned char* row =
            cairo_image_surface_get_data(target) + y * cairo_image_surface_get_stride(target);
        for (auto x = static_cast<std::ptrdiff_t>(left); x < std::lround(right); ++x) {
            // A line widens by a quarter of a pixel at a time, which gives four times the tones.
            const std::ptrdiff_t step = (x + y) % pitch * 4 + x % 4;
            row[x] = std::ptrdiff_t{row[x]} * pitch * 4 > step * 255 + 127 ? 255 : 0;
        }
    }
    cairo_surface_mark_dirty(target);
}

}  // namespace gridpress
