#include "output/picture_file.hpp"

#include <fstream>
#include <iterator>

#include <png.h>
#include <turbojpeg.h>

#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress {
namespace {

constexpr std::uintmax_t kMostBytes = 200U << 20U;
constexpr double kMostPicturePixels = 60e6;

using Bytes = std::vector<unsigned char>;

[[noreturn]] void refuse(const std::string& cause) {
    throw Error("this picture cannot be read: " + cause, "save it as an RGB PNG or JPEG");
}

Picture blank(double width, double height) {
    if (width * height > kMostPicturePixels) {
        throw Error("this picture is past the limit of 60 million pixels",
                    "scale it down to 300 dpi at the cover's size");
    }
    return {static_cast<int>(width), static_cast<int>(height),
            Bytes(static_cast<std::size_t>(width * height * 3))};
}

Picture from_png(const Bytes& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const Owned<png_image, png_image_free> guard(&image);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) {
        refuse(image.message);
    }
    Picture picture = blank(image.width, image.height);
    image.format = PNG_FORMAT_RGB;
    const png_color white{255, 255, 255};
    if (png_image_finish_read(&image, &white, picture.pixels.data(), 0, nullptr) == 0) {
        refuse(image.message);
    }
    return picture;
}

Picture from_jpeg(const Bytes& bytes) {
    const Owned<void, tjDestroy> reader(tjInitDecompress());
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(reader.get(), bytes.data(), bytes.size(), &width, &height, &sampling,
                            &colours) != 0) {
        refuse(tjGetErrorStr2(reader.get()));
    }
    Picture picture = blank(width, height);
    if (tjDecompress2(reader.get(), bytes.data(), bytes.size(), picture.pixels.data(), width, 0,
                      height, TJPF_RGB, 0) != 0) {
        refuse(tjGetErrorStr2(reader.get()));
    }
    return picture;
}

}  // namespace

Picture read_picture(const std::filesystem::path& path) {
    return at_place({path.string()}, [&] {
        std::error_code failure;
        const std::uintmax_t size = std::filesystem::file_size(path, failure);
        if (failure) {
            throw Error("this picture cannot be read: " + failure.message(),
                        "check the name and the folder");
        }
        if (size > kMostBytes) {
            throw Error("this picture is past the limit of 200 MB", "save it as a JPEG");
        }
        std::ifstream file(path, std::ios::binary);
        const Bytes bytes(std::istreambuf_iterator<char>(file), {});
        return !bytes.empty() && bytes[0] == 0xFF ? from_jpeg(bytes) : from_png(bytes);
    });
}

}  // namespace gridpress
