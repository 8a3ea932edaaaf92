#include "input/picture_file.hpp"

#include <algorithm>
#include <fstream>

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress {
namespace {

constexpr std::uintmax_t kMostPictureBytes = 200U << 20U;
constexpr double kMostPicturePixels = 60e6;

using PictureBytes = std::vector<std::uint8_t>;

/// The pixels as the file stores them. They are left out when only the size is wanted.
struct StoredPixels {
    std::size_t width = 0;
    std::size_t height = 0;
    PictureBytes rgb;
};

[[noreturn]] void refuse_picture(const std::string& cause) {
    throw Error("this picture cannot be read: " + cause, "save it as an RGB PNG or JPEG");
}

StoredPixels from_png(const PictureBytes& bytes, bool with_pixels) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const Owned<png_image, png_image_free> guard(&image);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) {
        refuse_picture(image.message);
    }
    StoredPixels stored{image.width, image.height, {}};
    if (!with_pixels) {
        return stored;
    }
    stored.rgb.resize(stored.width * stored.height * 3);
    image.format = PNG_FORMAT_RGB;
    // Without this flag, libpng takes 16-bit samples to be linear, and the picture comes out pale.
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    const png_color white{255, 255, 255};
    if (png_image_finish_read(&image, &white, stored.rgb.data(), 0, nullptr) == 0) {
        refuse_picture(image.message);
    }
    return stored;
}

StoredPixels from_jpeg(const PictureBytes& bytes, bool with_pixels) {
    const Owned<void, tjDestroy> reader(tjInitDecompress());
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(reader.get(), bytes.data(), bytes.size(), &width, &height, &sampling,
                            &colours) != 0) {
        refuse_picture(tjGetErrorStr2(reader.get()));
    }
    if (width <= 0 || height <= 0) {
        refuse_picture("it ends before its first pixel");
    }
    StoredPixels stored{static_cast<std::size_t>(width), static_cast<std::size_t>(height), {}};
    if (!with_pixels) {
        return stored;
    }
    stored.rgb.resize(stored.width * stored.height * 3);
    if (tjDecompress2(reader.get(), bytes.data(), bytes.size(), stored.rgb.data(), width, 0, height,
                      TJPF_RGB, 0) != 0) {
        refuse_picture(tjGetErrorStr2(reader.get()));
    }
    return stored;
}

/// Returns Exif's number for the orientation: 1 is upright, and from 5 to 8 the rows are columns.
int orientation_of(const PictureBytes& jpeg) {
    const Owned<ExifData, exif_data_unref> exif(exif_data_new_from_data(jpeg.data(), jpeg.size()));
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
        return 1;
    }
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

PictureBytes turned_upright(StoredPixels stored, int orientation) {
    if (orientation == 1) {
        return std::move(stored.rgb);
    }
    const bool transposes = orientation >= 5;
    const bool reverses_x = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool reverses_y =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    PictureBytes upright(stored.rgb.size());
    for (std::size_t row = 0; row < stored.height; ++row) {
        for (std::size_t column = 0; column < stored.width; ++column) {
            const std::size_t x = reverses_x ? stored.width - 1 - column : column;
            const std::size_t y = reverses_y ? stored.height - 1 - row : row;
            const std::size_t to = transposes ? x * stored.height + y : y * stored.width + x;
            std::copy_n(&stored.rgb[(row * stored.width + column) * 3], 3, &upright[to * 3]);
        }
    }
    return upright;
}

PictureBytes bytes_of_picture(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) {
        throw Error("this picture cannot be read: " + failure.message(),
                    "check the name and the folder");
    }
    if (size > kMostPictureBytes) {
        throw Error("this picture is past the limit of 200 MB", "save it as a JPEG");
    }
    PictureBytes bytes(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw Error("this picture cannot be opened", "check that you are allowed to read it");
    }
    return bytes;
}

}  // namespace

std::shared_ptr<const Picture> read_picture(const std::filesystem::path& path) {
    const SourceLocation place{path.string()};
    return at_place(place, [&] {
        PictureBytes bytes = bytes_of_picture(path);
        const bool is_jpeg = !bytes.empty() && bytes[0] == 0xFF;
        const auto decode = is_jpeg ? from_jpeg : from_png;
        const StoredPixels header = decode(bytes, false);
        if (static_cast<double>(header.width * header.height) > kMostPicturePixels) {
            throw Error("this picture is past the limit of 60 million pixels",
                        "scale it down to 300 dpi at the size at which it is printed");
        }
        const int orientation = is_jpeg ? orientation_of(bytes) : 1;
        Picture picture{static_cast<int>(header.width), static_cast<int>(header.height), {}};
        if (orientation >= 5) {
            std::swap(picture.width, picture.height);
        }
        picture.pixels = [place, decode, orientation, file = std::move(bytes)] {
            return at_place(place, [&] { return turned_upright(decode(file, true), orientation); });
        };
        return std::make_shared<const Picture>(std::move(picture));
    });
}

}  // namespace gridpress
