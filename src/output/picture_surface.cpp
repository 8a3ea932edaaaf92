#include "output/picture_surface.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/error.hpp"

namespace gridpress {
namespace {

/// Returns a surface of which `fill` has written each row.
template <typename Fill>
Surface filled_surface(cairo_format_t format, PixelSize size, const Fill& fill) {
    Surface surface(cairo_image_surface_create(format, size.width, size.height));
    if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) {
        throw Error("a picture is too large for any format but PDF",
                    "scale it down to under 32,000 pixels a side");
    }
    unsigned char* row = cairo_image_surface_get_data(surface.get());
    for (std::size_t first = 0; first < size.count(); first += size.width) {
        fill(row, first);
        row += cairo_image_surface_get_stride(surface.get());
    }
    cairo_surface_mark_dirty(surface.get());
    return surface;
}

void add_outline_path(cairo_t* cairo, const Outlines::Path& path) {
    cairo_set_fill_rule(cairo, path.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    for (const auto& [sort, at] : path.steps) {
        switch (sort) {
            case Outlines::Step::Sort::Move:
                cairo_move_to(cairo, at[0], at[1]);
                break;
            case Outlines::Step::Sort::Line:
                cairo_line_to(cairo, at[0], at[1]);
                break;
            case Outlines::Step::Sort::Curve:
                cairo_curve_to(cairo, at[0], at[1], at[2], at[3], at[4], at[5]);
                break;
            case Outlines::Step::Sort::Close:
                cairo_close_path(cairo);
                break;
        }
    }
}

void take_pen(cairo_t* cairo, const Outlines::Pen& pen, double least_line) {
    const auto [xx, yx, xy, yy, x0, y0] = pen.matrix;
    const cairo_matrix_t matrix{xx, yx, xy, yy, x0, y0};
    cairo_transform(cairo, &matrix);
    cairo_set_line_width(cairo, pen.width_for(least_line));
    cairo_set_line_cap(cairo, static_cast<cairo_line_cap_t>(pen.cap));
    cairo_set_line_join(cairo, static_cast<cairo_line_join_t>(pen.join));
    cairo_set_miter_limit(cairo, pen.miter_limit);
    cairo_set_dash(cairo, pen.dashes.data(), static_cast<int>(pen.dashes.size()), pen.dash_offset);
}

}  // namespace

PictureSurfaces picture_surfaces(const Pixels& rgb, bool as_black) {
    const std::size_t width = rgb.size.width;
    const auto fill_colours = [&](unsigned char* row, std::size_t first) {
        const std::uint8_t* from = &rgb.samples[first * 3];
        for (std::size_t x = 0; x < width; ++x, from += 3) {
            if (as_black) {
                row[x] = 255 - (from[0] * 30 + from[1] * 59 + from[2] * 11 + 50) / 100;
                continue;
            }
            const std::uint32_t word = from[0] << 16U | from[1] << 8U | from[2];
            std::memcpy(row + x * 4, &word, sizeof word);
        }
    };
    const auto fill_mask = [&](unsigned char* row, std::size_t first) {
        std::memcpy(row, &rgb.opacity[first], width);
    };
    return {filled_surface(as_black ? CAIRO_FORMAT_A8 : CAIRO_FORMAT_RGB24, rgb.size, fill_colours),
            rgb.opacity.empty() ? nullptr : filled_surface(CAIRO_FORMAT_A8, rgb.size, fill_mask)};
}

void paint_outlines(cairo_t* cairo, const Outlines& outlines, double least_line,
                    const std::function<void(Rgb)>& set_colour) {
    for (const Outlines::Paint& paint : outlines.paints) {
        cairo_save(cairo);
        for (const auto& clip : paint.clips) {
            add_outline_path(cairo, *clip);
            cairo_clip(cairo);
        }
        set_colour(paint.colour);
        if (paint.pen) {
            take_pen(cairo, *paint.pen, least_line);
        }
        add_outline_path(cairo, paint.path);
        paint.pen ? cairo_stroke(cairo) : cairo_fill(cairo);
        cairo_restore(cairo);
    }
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
