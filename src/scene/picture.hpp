#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/length.hpp"

namespace gridpress {

/// The resolution that gives a bitmap its natural size, and that a printer needs unless it says
/// otherwise.
constexpr double kPrintDpi = 300;

/// Grey and RGB samples measure light, in sRGB. The others measure ink.
enum class ColourModel { Grey, Rgb, Cmyk, BlackAndSpot };
std::size_t channels_of(ColourModel model);

struct PixelSize {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(width) * height; }
    bool operator==(const PixelSize&) const = default;
};

struct Pixels {
    PixelSize size;
    ColourModel model = ColourModel::Rgb;
    /// A byte for each channel of each pixel, row by row from the top.
    std::vector<std::uint8_t> samples;
    /// A byte for each pixel. It is empty if all are opaque.
    std::vector<std::uint8_t> opacity;
    /// The ICC profile that CMYK samples came with, if any.
    std::string profile;
};

struct Outlines;

/// A page of a PDF that the user supplied.
struct SuppliedPage {
    /// A PDF in which each page only shows the form `/Artwork`, upright and measured in points.
    std::shared_ptr<const std::string> file;
    /// Pages count from 1.
    int number = 0;
    /// The page with its bleed, measured from the top left corner of its trim.
    Rect artwork;
};

/// A picture from a user's file. A bitmap is decoded only while it is written, so that a book of
/// many photographs holds neither the pixels nor the files of them all.
struct Picture {
    /// In pixels, upright. For vector art they are those of its natural size at 300 dpi.
    int width = 0;
    int height = 0;
    /// Vector art is rendered with as many pixels as are wanted, and a bitmap ignores the argument.
    /// It throws an Error that names the file if that cannot be read.
    std::function<Pixels(PixelSize wanted)> pixels;
    /// The name of its file, without folders.
    std::string name;
    /// The natural size of an SVG, or the trim of a PDF's page.
    std::optional<Size> vector_size;
    /// Null unless it is an SVG that is all flat, opaque colours.
    std::shared_ptr<const Outlines> outlines;
    std::optional<SuppliedPage> supplied;
    bool is_colourless = false;
    bool has_transparency = false;
    /// It came from a JPEG, so it may be stored as one.
    bool is_photograph = false;

    /// Vector art may be printed at any size.
    [[nodiscard]] bool is_vector() const { return vector_size.has_value(); }
    [[nodiscard]] Size natural_size() const;
    /// Returns the largest size of its own shape that fits in `room`, and at which it has
    /// `least_dpi`.
    [[nodiscard]] Size size_within(Size room, double least_dpi = 0) const;
    /// Returns the smallest rectangle of its own shape that covers `area`, about the same centre.
    [[nodiscard]] Rect rect_filling(const Rect& area) const;
    /// It is infinite for vector art.
    [[nodiscard]] double dpi_at(Size size) const;
};

/// Returns a picture that has only its size so far.
Picture vector_picture(Size natural_size);

}  // namespace gridpress
