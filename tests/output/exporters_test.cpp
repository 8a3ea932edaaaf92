// Each file is judged by another program's rendering of it.
#include <cmath>

#include <fmt/core.h>

#include "config/looks.hpp"
#include "input/picture_file.hpp"
#include "output/encode.hpp"
#include "output/pixel_conversion.hpp"
#include "output/printed.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr Rgb kPureRed{1, 0, 0};
constexpr Rgb kPureBlue{0, 0, 1};
constexpr Rgb kBarePaper{1, 1, 1};
const JobInks kFullColour{JobInks::Sort::Full};

/// The picture is red but for its top left quarter, which is blue.
std::shared_ptr<const Picture> marked_picture() {
    const auto pixels = [](PixelSize /*wanted*/) {
        std::vector<std::uint8_t> rgb;
        for (int i = 0; i < 40 * 40; ++i) {
            const std::uint8_t blue = i % 40 < 20 && i / 40 < 20 ? 255 : 0;
            rgb.insert(rgb.end(), {static_cast<std::uint8_t>(255 - blue), 0, blue});
        }
        return Pixels{{40, 40}, ColourModel::Rgb, rgb};
    };
    return std::make_shared<const Picture>(Picture{40, 40, pixels});
}

/// The frame shows the upper three quarters of the picture, turned a quarter clockwise.
Frame turned_and_cropped() {
    const Image image{marked_picture(), {{}, {}, pt(80), pt(80)}};
    Frame frame{.size = {pt(100), pt(100)}};
    frame.place_turned({.size = {pt(80), pt(60)}, .items = {image}, .clips = true},
                       {pt(30), pt(10)}, 1);
    return frame;
}

Frame four_inks() {
    Frame frame{.size = {pt(100), pt(100)}};
    Length left;
    for (const Ink ink : {Ink::tint(0.5), Ink::rgb(kPureBlue), Ink::cmyk({0, 1, 1, 0}),
                          Ink::spot({0, 0.6, 0}, 0.75)}) {
        frame.add(Block{{left, {}, pt(25), pt(100)}, ink});
        left += pt(25);
    }
    return frame;
}

std::string exported(const Frame& frame, const std::string& format,
                     const JobInks& inks = kFullColour) {
    if (format == "pdf") {
        return encode_pdf({.pages = {Page::plain(frame)}, .inks = inks}, load_printer("office"),
                          {});
    }
    return format == "eps"   ? encode_eps(frame, {}, inks)
           : format == "svg" ? encode_svg(frame, inks)
                             : encode_png(frame, 72, inks);
}

/// Returns the pixels of a square frame of 100 pt, one to a point.
std::vector<std::uint8_t> as_seen(const Frame& frame, const std::string& format,
                                  const JobInks& inks = kFullColour) {
    Folder folder;
    std::string file = folder.put("made." + format, exported(frame, format, inks));
    if (format != "png") {
        REQUIRE(
            shell(fmt::format("gs -q -dEPSCrop -sDEVICE=png16m -r72 -o {0}.png {0}", file)).code ==
            0);
        file += ".png";
    }
    const std::shared_ptr<const Picture> seen = read_picture(file);
    REQUIRE(seen->width == 100);
    return in_rgb(seen->pixels({}), kBarePaper).samples;
}

bool shows(const std::vector<std::uint8_t>& pixels, std::size_t x, std::size_t y, Rgb colour,
           double tolerance = 0.02) {
    const std::uint8_t* pixel = &pixels.at((y * 100 + x) * 3);
    return std::abs(pixel[0] / 255.0 - colour.red) < tolerance &&
           std::abs(pixel[1] / 255.0 - colour.green) < tolerance &&
           std::abs(pixel[2] / 255.0 - colour.blue) < tolerance;
}

}  // namespace

TEST_CASE("a picture is turned and cropped with its frame, in colour or in grey") {
    const std::string format = GENERATE("pdf", "eps", "png");
    INFO(format);
    const std::vector<std::uint8_t> colour = as_seen(turned_and_cropped(), format);
    CHECK(shows(colour, 70, 30, kPureBlue));
    CHECK(shows(colour, 70, 70, kPureRed));
    CHECK(shows(colour, 40, 30, kPureRed));
    CHECK(shows(colour, 20, 30, kBarePaper));

    const std::vector<std::uint8_t> grey = as_seen(turned_and_cropped(), format, {});
    CHECK(shows(grey, 70, 30, {0.11, 0.11, 0.11}));
    CHECK(shows(grey, 70, 70, {0.3, 0.3, 0.3}));
    CHECK(shows(grey, 20, 30, kBarePaper));
}

TEST_CASE("every sort of ink shows as its colour") {
    const std::string format = GENERATE("pdf", "eps", "png");
    INFO(format);
    const std::vector<std::uint8_t> pixels = as_seen(four_inks(), format);
    CHECK(shows(pixels, 12, 50, {0.5, 0.5, 0.5}));
    CHECK(shows(pixels, 37, 50, kPureBlue));
    // Ghostscript shows printing inks through a colour profile, which dulls them.
    CHECK(shows(pixels, 62, 50, kPureRed, 0.2));
    CHECK(shows(pixels, 87, 50, {0.25, 0.7, 0.25}, 0.2));
}

TEST_CASE("CMYK and spot inks keep their own plates") {
    const std::string format = GENERATE("pdf", "eps");
    Folder folder;
    const std::string file = folder.put("made." + format, exported(four_inks(), format));
    REQUIRE(
        shell("gs -q -dEPSCrop -sDEVICE=tiffsep -r72 -o " + folder / "plate.tif " + file).code ==
        0);
    CHECK(folder.has("plate(Spot 009900).tif"));
    if (format == "eps") {
        CHECK_HAS(folder.read("made.eps"), "\n0 1 1 0 setcmykcolor\n");
        return;
    }
    read_printed(file, [](const PrintedFile& /*file*/, const PrintedPage& page) {
        CHECK(page.faults.empty());
        CHECK(page.inks.most == 2);
        CHECK(page.paints.back().darkness == Approx(0.75).margin(0.01));
    });
}

TEST_CASE("an SVG holds its picture, clip and colours, and is the same each time") {
    const std::string svg = encode_svg(turned_and_cropped());
    CHECK_HAS(svg, "<image id=\"picture1\" width=\"40\" height=\"40\"");
    CHECK_HAS(svg, "xlink:href=\"#picture1\"");
    CHECK_HAS(svg, "<clipPath");
    CHECK(svg == encode_svg(turned_and_cropped()));
    CHECK_HAS(encode_svg(four_inks()), "rgb(100%,0%,0%)");
}

TEST_CASE("a one-bit TIFF keeps the tones of a picture") {
    Folder folder;
    const std::string file = folder.put("made.tif", encode_tiff(turned_and_cropped(), 720));
    REQUIRE(shell(fmt::format("tiff2pdf -o {0}.pdf {0} && gs -q -sDEVICE=png16m -r720 "
                              "-dDownScaleFactor=8 -o {0}.png {0}.pdf",
                              file))
                .code == 0);
    const std::vector<std::uint8_t> pixels = read_picture(file + ".png")->pixels({}).samples;
    double light = 0;
    for (const std::uint8_t sample : pixels) {
        light += sample / 255.0;
    }
    // Of the frame, 52% is bare, 32% is the grey of red, and 16% the grey of blue.
    CHECK(light / static_cast<double>(pixels.size()) ==
          Approx(0.52 + 0.32 * 0.3 + 0.16 * 0.11).margin(0.01));
}

TEST_CASE("a PDF stores a picture once, however many pages show it") {
    const Page page = Page::plain(turned_and_cropped());
    const std::string pdf = encode_pdf({.pages = {page, page, page}}, load_printer("office"), {});
    REQUIRE(pdf.find("/Subtype /Image") != std::string::npos);
    CHECK(pdf.find("/Subtype /Image") == pdf.rfind("/Subtype /Image"));
}

TEST_CASE("a line at a bitmap's edge is kept, and one beyond it is not drawn") {
    const auto picture_with_line_at = [](Length left) {
        Frame frame{.size = {mm(20), mm(20)}};
        frame.add(Lines{{{{left, mm(5)}, {left, mm(15)}}}, mm(0.3), Ink::tint(1)});
        return encode_png(frame, 72);
    };
    const std::string blank = encode_png({.size = {mm(20), mm(20)}}, 72);
    CHECK((picture_with_line_at(mm(0)) != blank));
    CHECK((picture_with_line_at(mm(20)) != blank));
    CHECK((picture_with_line_at(mm(-10)) == blank));
    CHECK((picture_with_line_at(mm(30)) == blank));
}

}  // namespace gridpress::test
