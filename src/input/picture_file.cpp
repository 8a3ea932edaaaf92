#include "input/picture_file.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "core/confinement.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "input/pictures/bitmap_file.hpp"
#include "input/pictures/pdf_file.hpp"
#include "input/pictures/svg_file.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMostPictureBytes = 200U << 20U;

/// `noun` is what messages call the file.
std::string bytes_of_artwork(const fs::path& path, const std::string& noun) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(readable(path), failure);
    if (failure) {
        throw Error(fmt::format("this {} cannot be read: {}", noun, failure.message()),
                    "check the name and the folder");
    }
    if (size > kMostPictureBytes) {
        throw Error(fmt::format("this {} is past the limit of 200 MB", noun),
                    "save it again at 300 dpi, with JPEG compression");
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw Error(fmt::format("this {} cannot be opened", noun),
                    "check that you are allowed to read it");
    }
    return bytes;
}

bool lacks_colour(const Pixels& pixels) {
    const std::size_t channels = channels_of(pixels.model);
    for (std::size_t i = 0; channels > 1 && i < pixels.samples.size(); i += channels) {
        const std::uint8_t* pixel = &pixels.samples[i];
        const std::uint8_t neutral = pixels.model == ColourModel::Cmyk ? 0 : pixel[0];
        if (pixel[0] != neutral || pixel[1] != neutral || pixel[2] != neutral) {
            return false;
        }
    }
    return true;
}

/// The whole file is decoded now, so that damage is reported before any puzzle is dealt.
Picture bitmap_picture(const fs::path& path, const std::string& bytes) {
    const Pixels decoded = decode_bitmap(bytes);
    const auto pixels = [path, hash = std::hash<std::string>()(bytes)](PixelSize /*wanted*/) {
        const std::string again = bytes_of_artwork(path, "picture");
        if (std::hash<std::string>()(again) != hash) {
            throw Error("this picture was changed while the job was being built", "build again");
        }
        return decode_bitmap(again);
    };
    return {.width = decoded.size.width,
            .height = decoded.size.height,
            .pixels = pixels,
            .is_colourless = lacks_colour(decoded),
            .has_transparency = !decoded.opacity.empty(),
            .is_photograph = is_jpeg(bytes)};
}

Picture picture_from(const fs::path& path, const std::string& bytes) {
    if (is_png(bytes) || is_jpeg(bytes)) {
        return bitmap_picture(path, bytes);
    }
    if (is_pdf(bytes)) {
        std::vector<Picture> pages = pdf_pictures(bytes);
        if (pages.size() > 1) {
            throw Error(fmt::format("this PDF has {} pages, and a picture is one", pages.size()),
                        "save the page that you want as a file of its own");
        }
        return std::move(pages.front());
    }
    if (is_svg(bytes)) {
        return svg_picture(bytes);
    }
    throw Error(bytes.empty() ? "this picture cannot be read: the file is empty"
                              : "this picture cannot be read: it is not a PNG, a JPEG or an SVG",
                "save it as one of those; changing the end of its name is not enough");
}

/// Gives a picture its file's name, and has any later error name the file too.
std::shared_ptr<const Picture> named_after(const fs::path& path, Picture picture) {
    picture.name = path.filename().string();
    picture.pixels = [path, decode = std::move(picture.pixels)](PixelSize wanted) {
        return at_place({path.string()}, [&] { return decode(wanted); });
    };
    return std::make_shared<const Picture>(std::move(picture));
}

}  // namespace

std::shared_ptr<const Picture> read_picture(const fs::path& path) {
    return at_place({path.string()}, [&] {
        return named_after(path, picture_from(path, bytes_of_artwork(path, "picture")));
    });
}

std::vector<std::shared_ptr<const Picture>> read_pdf_pages(const fs::path& path) {
    return at_place({path.string()}, [&] {
        std::vector<std::shared_ptr<const Picture>> pages;
        for (Picture& page : pdf_pictures(bytes_of_artwork(path, "PDF"))) {
            pages.push_back(named_after(path, std::move(page)));
        }
        return pages;
    });
}

bool names_picture(std::string_view text) {
    const std::string name = lowered(trimmed(text));
    const Strings endings{".png", ".jpg", ".jpeg", ".svg"};
    return std::ranges::any_of(endings, [&](const auto& end) { return name.ends_with(end); });
}

}  // namespace gridpress
