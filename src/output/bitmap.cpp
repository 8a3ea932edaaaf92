#include <algorithm>
#include <bit>
#include <cmath>
#include <csetjmp>
#include <sstream>

#include <fmt/core.h>
#include <png.h>
#include <tiffio.h>
#include <tiffio.hxx>
#include <zlib.h>

#include "core/error.hpp"
#include "output/encode.hpp"
#include "output/painter.hpp"

namespace gridpress {
namespace {

constexpr double kMostPixelsASide = 32'000;
constexpr double kMostPixels = 300e6;

int pixels_in(Length length, int dpi) {
    return std::max(1, static_cast<int>(std::lround(length.inches() * dpi)));
}

double most_dpi_for(Size size) {
    return std::min(kMostPixelsASide / std::max(size.width, size.height).inches(),
                    std::sqrt(kMostPixels / (size.width.inches() * size.height.inches())));
}

bool has_colour(const Frame& frame, const JobInks& inks) {
    bool found = false;
    each_item(frame, {}, [&](const Item& item, const Placement& /*placement*/) {
        const auto look_at = [&](const auto& sort) {
            if constexpr (requires { sort.ink; }) {
                found = found || !sort.ink.is_grey();
            } else if constexpr (requires { sort.stroke; }) {
                found = found || !sort.stroke.is_grey() || (sort.fill && !sort.fill->is_grey());
            } else if constexpr (requires { sort.picture; }) {
                found = found || (inks.has_colour() && !sort.picture->is_colourless);
            }
        };
        std::visit(look_at, item);
    });
    return found;
}

/// In colour a pixel is a 32-bit word, and otherwise a byte that holds the amount of black.
/// A thread may have only one bitmap at a time.
class Bitmap {
public:
    Bitmap(const Frame& frame, int dpi, Medium medium, const JobInks& inks) {
        check_bitmap_size(frame.size, dpi);
        const int width = pixels_in(frame.size.width, dpi);
        const int height = pixels_in(frame.size.height, dpi);
        const bool in_colour = medium == Medium::Colour;
        const cairo_format_t format = in_colour ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_A8;
        const int stride = cairo_format_stride_for_width(format, width);
        // The buffer is reused, because threads that each ask the system for fresh memory wait on
        // one another.
        thread_local std::vector<unsigned char> pixels;
        pixels.assign(static_cast<std::size_t>(stride) * height, in_colour ? 255 : 0);
        surface_.reset(
            cairo_image_surface_create_for_data(pixels.data(), format, width, height, stride));
        paint(frame, surface_.get(), medium, dpi / 72.0, InkConverter(inks));
        cairo_surface_flush(surface_.get());
    }

    [[nodiscard]] bool is_colour() const {
        return cairo_image_surface_get_format(surface_.get()) == CAIRO_FORMAT_RGB24;
    }
    [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface_.get()); }
    [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface_.get()); }
    [[nodiscard]] const unsigned char* row(int y) const {
        return cairo_image_surface_get_data(surface_.get()) +
               static_cast<std::ptrdiff_t>(y) * cairo_image_surface_get_stride(surface_.get());
    }

private:
    Surface surface_;
};

struct PngWriter {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);

    PngWriter() = default;
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png, &info); }
};

/// libpng reports errors by a long jump, so nothing in here may need a destructor.
bool write_png(const PngWriter& writer, const Bitmap& bitmap, int dpi, std::string& bytes) {
    if (setjmp(png_jmpbuf(writer.png)) != 0) {
        return false;
    }
    const auto append = [](png_structp png, png_bytep data, std::size_t length) {
        append_to_string(png_get_io_ptr(png), data, static_cast<unsigned>(length));
    };
    png_set_write_fn(writer.png, &bytes, append, [](png_structp /*png*/) {});
    png_set_IHDR(writer.png, writer.info, bitmap.width(), bitmap.height(), 8,
                 bitmap.is_colour() ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const auto per_metre = static_cast<png_uint_32>(std::lround(dpi / 0.0254));
    png_set_pHYs(writer.png, writer.info, per_metre, per_metre, PNG_RESOLUTION_METER);
    // Most rows of a grid repeat the one above, which these two settings pack fastest.
    png_set_filter(writer.png, 0, PNG_FILTER_UP);
    png_set_compression_strategy(writer.png, Z_RLE);
    png_write_info(writer.png, writer.info);
    if (!bitmap.is_colour()) {
        png_set_invert_mono(writer.png);
    } else if constexpr (std::endian::native == std::endian::little) {
        png_set_bgr(writer.png);
        png_set_filler(writer.png, 0, PNG_FILLER_AFTER);
    } else {
        png_set_filler(writer.png, 0, PNG_FILLER_BEFORE);
    }
    for (int y = 0; y < bitmap.height(); ++y) {
        png_write_row(writer.png, bitmap.row(y));
    }
    png_write_end(writer.png, nullptr);
    return true;
}

}  // namespace

int usual_tiff_dpi(Size size) {
    return most_dpi_for(size) >= 1200 ? 1200 : 600;
}

void check_bitmap_size(Size size, int dpi) {
    const double most_dpi = most_dpi_for(size);
    if (dpi <= most_dpi) {
        return;
    }
    throw Error(
        fmt::format("{} at {} dpi is past the limit of 32,000 pixels a side and 300 million in all",
                    size_text(size), dpi),
        fmt::format("use {:.0f} dpi or less, or PDF", std::floor(most_dpi)));
}

std::string encode_png(const Frame& frame, int dpi, const JobInks& inks) {
    const Bitmap bitmap(frame, dpi, has_colour(frame, inks) ? Medium::Colour : Medium::Grey, inks);
    const PngWriter writer;
    std::string bytes;
    if (writer.info == nullptr || !write_png(writer, bitmap, dpi, bytes)) {
        throw Error("the PNG could not be made", "try a lower resolution");
    }
    return bytes;
}

std::string encode_tiff(const Frame& frame, int dpi) {
    const Bitmap bitmap(frame, dpi, Medium::OneBit, {});
    std::ostringstream stream;
    Owned<TIFF, TIFFClose> tiff(TIFFStreamOpen("panel", static_cast<std::ostream*>(&stream)));
    if (!tiff) {
        throw Error("the TIFF could not be made", "try a lower resolution");
    }
    const std::initializer_list<std::pair<ttag_t, int>> fields{
        {TIFFTAG_IMAGEWIDTH, bitmap.width()},
        {TIFFTAG_IMAGELENGTH, bitmap.height()},
        {TIFFTAG_BITSPERSAMPLE, 1},
        {TIFFTAG_SAMPLESPERPIXEL, 1},
        {TIFFTAG_COMPRESSION, COMPRESSION_CCITTFAX4},
        {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE},
        {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
        {TIFFTAG_ROWSPERSTRIP, bitmap.height()},
        {TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH}};
    for (const auto& [tag, value] : fields) {
        TIFFSetField(tiff.get(), tag, value);
    }
    for (const ttag_t tag : {TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION}) {
        TIFFSetField(tiff.get(), tag, static_cast<double>(dpi));
    }

    const int width = bitmap.width();
    for (int y = 0; y < bitmap.height(); ++y) {
        std::vector<unsigned char> bits((width + 7) / 8);
        const unsigned char* row = bitmap.row(y);
        for (int x = 0; x < width; ++x) {
            bits[x / 8] |= (row[x] & 0x80U) >> (x % 8);
        }
        if (TIFFWriteScanline(tiff.get(), bits.data(), y) < 0) {
            throw Error("the TIFF could not be made", "try a lower resolution");
        }
    }
    tiff.reset();
    return stream.str();
}

}  // namespace gridpress
