#include "input/pictures/svg_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>

#include "core/error.hpp"
#include "core/owned.hpp"
#include "core/strings.hpp"
#include "input/pictures/outline_reader.hpp"
#include "input/pictures/svg_checks.hpp"

namespace gridpress {
namespace {

using SvgHandle = Owned<RsvgHandle, g_object_unref>;
using SvgSurface = Owned<cairo_surface_t, cairo_surface_destroy>;

constexpr std::size_t kMostSvgBytes = 10'000'000;
/// CSS has this many pixels to an inch.
constexpr double kSvgDpi = 96;
/// Outlines are taken at this size, at which Cairo's rounding cannot be seen.
constexpr double kOutlineUnits = 2000;

[[noreturn]] void refuse_svg(GError* failure) {
    const Owned<GError, g_error_free> guard(failure);
    throw Error("this picture cannot be read: " + std::string(trimmed(failure->message)),
                "save it again as a plain SVG, or as a PNG");
}

/// Without a base address, librsvg opens no other file whatever the SVG says.
SvgHandle opened_svg(const std::string& svg) {
    GError* failure = nullptr;
    SvgHandle handle(rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()),
                                               svg.size(), &failure));
    if (!handle) {
        refuse_svg(failure);
    }
    rsvg_handle_set_dpi(handle.get(), kSvgDpi);
    return handle;
}

Size size_of_svg(RsvgHandle* handle) {
    double width = 0;
    double height = 0;
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height) == 0) {
        gboolean has_view_box = 0;
        RsvgRectangle view_box{};
        rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr,
                                             &has_view_box, &view_box);
        width = view_box.width;
        height = view_box.height;
    }
    constexpr double kMostSvgPixels = 1e6;
    const bool has_size = width > 0 && height > 0 && std::max(width, height) < kMostSvgPixels;
    if (!has_size) {
        throw Error(
            "this SVG does not say its size, or says one that is past the limit of a "
            "million pixels a side",
            "give its `svg` element a `viewBox`, or a `width` and a `height`");
    }
    return {inch(width / kSvgDpi), inch(height / kSvgDpi)};
}

/// Stretches the SVG, which is `natural` in size, over `width` by `height` of a surface.
void render_svg(RsvgHandle* handle, Size natural, cairo_surface_t* surface, double width,
                double height) {
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface));
    const RsvgRectangle viewport{0, 0, natural.width.inches() * kSvgDpi,
                                 natural.height.inches() * kSvgDpi};
    cairo_scale(cairo.get(), width / viewport.width, height / viewport.height);
    GError* failure = nullptr;
    if (rsvg_handle_render_document(handle, cairo.get(), &viewport, &failure) == 0) {
        refuse_svg(failure);
    }
    cairo_surface_flush(surface);
}

Pixels pixels_of_svg(const std::string& svg, Size natural, PixelSize size) {
    const SvgSurface surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height));
    render_svg(opened_svg(svg).get(), natural, surface.get(), size.width, size.height);
    Pixels pixels{size};
    pixels.samples.reserve(size.count() * 3);
    pixels.opacity.reserve(size.count());
    // The rows of this format have no padding.
    const unsigned char* data = cairo_image_surface_get_data(surface.get());
    for (std::size_t i = 0; i < size.count(); ++i) {
        std::uint32_t word = 0;
        std::memcpy(&word, data + i * sizeof word, sizeof word);
        const unsigned opacity = word >> 24U;
        pixels.opacity.push_back(opacity);
        // Cairo has multiplied each colour by the opacity.
        for (const unsigned shift : {16U, 8U, 0U}) {
            pixels.samples.push_back(opacity == 0 ? 255 : (word >> shift & 255U) * 255 / opacity);
        }
    }
    return pixels;
}

/// Cairo's PDF is the one form in which it gives up the paths that librsvg drew.
std::shared_ptr<const Outlines> outlines_of_svg(RsvgHandle* handle, Size natural) {
    const Length longer = std::max(natural.width, natural.height);
    const double width = std::ceil(natural.width / longer * kOutlineUnits);
    const double height = std::ceil(natural.height / longer * kOutlineUnits);
    std::string pdf;
    const auto append = [](void* file, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(file)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    const SvgSurface surface(cairo_pdf_surface_create_for_stream(append, &pdf, width, height));
    render_svg(handle, natural, surface.get(), width, height);
    cairo_surface_finish(surface.get());
    return cairo_surface_status(surface.get()) == CAIRO_STATUS_SUCCESS
               ? outlines_in_pdf(pdf, width, height)
               : nullptr;
}

}  // namespace

bool is_svg(std::string_view bytes) {
    const std::size_t start = bytes.find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n");
    return start != std::string_view::npos && bytes[start] == '<';
}

Picture svg_picture(const std::string& bytes) {
    if (bytes.size() > kMostSvgBytes) {
        throw Error("this SVG is past the limit of 10 MB", "save it as a PNG");
    }
    check_svg(bytes);
    const SvgHandle handle = opened_svg(bytes);
    const Size natural = size_of_svg(handle.get());
    Picture picture = vector_picture(natural);
    picture.outlines = outlines_of_svg(handle.get(), natural);
    if (picture.outlines && picture.outlines->paints.empty()) {
        throw Error("this SVG shows nothing", "check that its drawing lies within its page");
    }
    picture.has_transparency = true;
    picture.pixels = [bytes, natural](PixelSize wanted) {
        return pixels_of_svg(bytes, natural, wanted);
    };
    return picture;
}

}  // namespace gridpress
