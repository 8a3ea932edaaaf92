#include "input/pictures/bitmap_file.hpp"

#include <algorithm>
#include <csetjmp>
#include <cstring>
#include <map>
#include <numeric>
#include <utility>

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "core/error.hpp"
#include "core/owned.hpp"
#include "scene/colour_profile.hpp"

namespace gridpress {
namespace {

using namespace std::string_view_literals;
using Bytes = std::vector<std::uint8_t>;

constexpr std::size_t kMostPicturePixels = 60'000'000;
constexpr std::string_view kExifStart = "Exif\0\0"sv;

/// The pixels as the file stores them, and its note of which way up they go.
struct StoredPixels {
    Pixels pixels;
    std::string exif;
};

[[noreturn]] void refuse_bitmap(const std::string& cause) {
    throw Error("this picture cannot be read: " + cause,
                "the file is damaged or cut short, so save or copy it again");
}

void check_pixel_count(PixelSize size) {
    if (size.count() > kMostPicturePixels) {
        throw Error("this picture is past the limit of 60 million pixels",
                    "scale it down to 300 dpi at the size at which it is printed");
    }
}

const unsigned char* as_unsigned(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// libpng reports errors by a long jump, so no step that calls it has anything to destroy.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    StoredPixels read() {
        attempt([&] { read_header(); });
        const PixelSize size{static_cast<int>(png_get_image_width(png_, info_)),
                             static_cast<int>(png_get_image_height(png_, info_))};
        check_pixel_count(size);
        const std::size_t channels = png_get_channels(png_, info_);
        StoredPixels stored{{size, channels < 3 ? ColourModel::Grey : ColourModel::Rgb,
                             Bytes(size.count() * channels)}};
        std::vector<png_bytep> rows(size.height);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            rows[y] = &stored.pixels.samples[y * size.width * channels];
        }
        attempt([&] {
            png_read_image(png_, rows.data());
            png_read_end(png_, info_);
        });
        if (channels % 2 == 0) {
            separate_opacity(stored.pixels);
        }
        read_notes(stored);
        return stored;
    }

private:
    template <typename Step>
    void attempt(const Step& step) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            refuse_bitmap(failure_);
        }
        step();
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->failure_ = message;
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep data, std::size_t length) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (rest.size() < length) {
            png_error(png, "it ends too soon");
        }
        std::memcpy(data, rest.data(), length);
        rest.remove_prefix(length);
    }

    void read_header() {
        png_set_read_fn(png_, this, on_read);
        png_read_info(png_, info_);
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_interlace_handling(png_);
        // A profile overrules a stated gamma.
        if (png_get_valid(png_, info_, PNG_INFO_iCCP) == 0) {
            png_set_gamma(png_, PNG_DEFAULT_sRGB, PNG_DEFAULT_sRGB);
        }
        png_read_update_info(png_, info_);
    }

    void read_notes(StoredPixels& stored) const {
        png_charp name = nullptr;
        int compression = 0;
        png_bytep data = nullptr;
        png_uint_32 length = 0;
        if (png_get_iCCP(png_, info_, &name, &compression, &data, &length) != 0) {
            stored.pixels.profile.assign(data, data + length);
        }
        if (png_get_eXIf_1(png_, info_, &length, &data) != 0) {
            stored.exif = std::string(kExifStart) + std::string(data, data + length);
        }
    }

    /// Moves the last sample of each pixel to `opacity`.
    static void separate_opacity(Pixels& pixels) {
        const std::size_t channels = channels_of(pixels.model);
        pixels.opacity.resize(pixels.size.count());
        std::uint8_t* samples = pixels.samples.data();
        for (std::size_t i = 0; i < pixels.opacity.size(); ++i) {
            pixels.opacity[i] = samples[i * (channels + 1) + channels];
            std::memmove(samples + i * channels, samples + i * (channels + 1), channels);
        }
        pixels.samples.resize(pixels.size.count() * channels);
        if (std::ranges::min(pixels.opacity) == 255) {
            pixels.opacity = {};
        }
    }

    std::string_view rest_;
    std::string failure_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                              [](png_structp /*png*/, png_const_charp /*text*/) {});
    png_infop info_ = png_create_info_struct(png_);
};

/// What a JPEG's segments say about its pixels. TurboJPEG 2 does not pass it on.
struct JpegNotes {
    std::string exif;
    std::string profile;
    /// Adobe's programs store the amount of each ink subtracted from 255.
    bool is_from_adobe = false;
};

JpegNotes notes_of_jpeg(std::string_view bytes) {
    constexpr std::string_view kProfileStart = "ICC_PROFILE\0"sv;
    constexpr unsigned char kStartOfScan = 0xDA;
    const unsigned char* data = as_unsigned(bytes);
    JpegNotes notes;
    std::map<unsigned char, std::string_view> profile_parts;
    for (std::size_t at = 2;
         at + 4 <= bytes.size() && data[at] == 0xFF && data[at + 1] != kStartOfScan;) {
        // A marker may be padded with any number of bytes of 0xFF.
        if (data[at + 1] == 0xFF) {
            ++at;
            continue;
        }
        const std::size_t length = std::max(2, data[at + 2] * 256 + data[at + 3]);
        const std::string_view body = bytes.substr(at + 4, length - 2);
        if (body.starts_with(kExifStart) && notes.exif.empty()) {
            notes.exif = body;
        }
        if (body.starts_with(kProfileStart) && body.size() > kProfileStart.size() + 2) {
            profile_parts.emplace(body[kProfileStart.size()],
                                  body.substr(kProfileStart.size() + 2));
        }
        notes.is_from_adobe = notes.is_from_adobe || body.starts_with("Adobe");
        at += length + 2;
    }
    for (const auto& part : profile_parts) {
        notes.profile += part.second;
    }
    return notes;
}

StoredPixels from_jpeg(std::string_view bytes) {
    const Owned<void, tjDestroy> reader(tjInitDecompress());
    PixelSize size;
    int sampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(reader.get(), as_unsigned(bytes), bytes.size(), &size.width,
                            &size.height, &sampling, &colours) != 0) {
        refuse_bitmap(tjGetErrorStr2(reader.get()));
    }
    if (size.width <= 0 || size.height <= 0) {
        refuse_bitmap("it ends before its first pixel");
    }
    check_pixel_count(size);
    Pixels pixels{size};
    int format = TJPF_RGB;
    if (colours == TJCS_GRAY) {
        pixels.model = ColourModel::Grey;
        format = TJPF_GRAY;
    } else if (colours == TJCS_CMYK || colours == TJCS_YCCK) {
        pixels.model = ColourModel::Cmyk;
        format = TJPF_CMYK;
    }
    pixels.samples.resize(size.count() * channels_of(pixels.model));
    if (tjDecompress2(reader.get(), as_unsigned(bytes), bytes.size(), pixels.samples.data(),
                      size.width, 0, size.height, format,
                      TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
        refuse_bitmap(tjGetErrorStr2(reader.get()));
    }
    JpegNotes notes = notes_of_jpeg(bytes);
    if (pixels.model == ColourModel::Cmyk && notes.is_from_adobe) {
        for (std::uint8_t& sample : pixels.samples) {
            sample = 255 - sample;
        }
    }
    pixels.profile = std::move(notes.profile);
    return {std::move(pixels), std::move(notes.exif)};
}

/// Returns Exif's number for the orientation: 1 is upright, and from 5 to 8 the rows are columns.
int orientation_in(std::string_view bytes) {
    const Owned<ExifData, exif_data_unref> exif(
        exif_data_new_from_data(as_unsigned(bytes), bytes.size()));
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return 1;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

Bytes turned_upright(const Bytes& stored, PixelSize size, int orientation) {
    const bool transposes = orientation >= 5;
    const bool reverses_x = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool reverses_y =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const std::size_t width = size.width;
    const std::size_t height = size.height;
    const std::size_t channels = stored.size() / size.count();
    Bytes upright(stored.size());
    for (std::size_t row = 0; channels > 0 && row < height; ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            const std::size_t x = reverses_x ? width - 1 - column : column;
            const std::size_t y = reverses_y ? height - 1 - row : row;
            const std::size_t to = transposes ? x * height + y : y * width + x;
            std::memcpy(&upright[to * channels], &stored[(row * width + column) * channels],
                        channels);
        }
    }
    return upright;
}

/// A profile of the wrong model is left over from an earlier conversion, and viewers ignore it.
void apply_profile(Pixels& pixels) {
    std::string profile = std::exchange(pixels.profile, {});
    const std::optional<ColourModel> model = model_of_profile(profile);
    if (profile.empty() || (model && model != pixels.model)) {
        return;
    }
    const ColourTransform to_srgb(profile, {});
    if (pixels.model == ColourModel::Cmyk) {
        pixels.profile = std::move(profile);
    } else if (pixels.model == ColourModel::Rgb) {
        pixels.samples = to_srgb.of(pixels.samples);
    } else {
        Bytes greys(256);
        std::iota(greys.begin(), greys.end(), 0);
        const Bytes looks = to_srgb.of(greys);
        for (std::uint8_t& sample : pixels.samples) {
            sample = looks[sample * 3 + 1];
        }
    }
}

}  // namespace

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

bool is_jpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8");
}

Pixels decode_bitmap(std::string_view bytes) {
    StoredPixels stored = is_jpeg(bytes) ? from_jpeg(bytes) : PngReader(bytes).read();
    Pixels& pixels = stored.pixels;
    apply_profile(pixels);
    const int orientation = orientation_in(stored.exif);
    if (orientation > 1) {
        pixels.samples = turned_upright(pixels.samples, pixels.size, orientation);
        pixels.opacity = turned_upright(pixels.opacity, pixels.size, orientation);
    }
    if (orientation >= 5) {
        std::swap(pixels.size.width, pixels.size.height);
    }
    return std::move(pixels);
}

}  // namespace gridpress
