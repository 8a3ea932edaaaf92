#include "input/picture_file.hpp"

#include "scene/outlines.hpp"
#include "support/picture_files.hpp"

namespace gridpress::test {
namespace {

using Samples = std::vector<std::uint8_t>;

constexpr const char* kSquare = "<rect width='50' height='50'/>";

Pixels pixels_in(const std::string& bytes) {
    Folder folder;
    return read_picture(folder.put("picture", bytes))->pixels({});
}

/// Returns a JPEG with one more segment at its start.
std::string with_segment(std::string jpeg, char marker, const std::string& body) {
    const std::size_t length = body.size() + 2;
    return jpeg.insert(2, std::string{'\xFF', marker, static_cast<char>(length / 256),
                                      static_cast<char>(length % 256)} +
                              body);
}

std::string why_refused(const std::string& name, const std::string& bytes) {
    Folder folder;
    std::string message = refusal([&] { read_picture(folder.put(name, bytes)); });
    CHECK_HAS(message, name + ": ");
    return message;
}

}  // namespace

TEST_CASE("each of a camera's eight orientations comes out upright") {
    // Exif says in which corner of the upright picture the first stored pixel belongs.
    const auto [orientation, is_right, is_low] =
        GENERATE(table<int, bool, bool>({{1, false, false},
                                         {2, true, false},
                                         {3, true, true},
                                         {4, false, true},
                                         {5, false, false},
                                         {6, true, false},
                                         {7, true, true},
                                         {8, false, true}}));
    static const std::string jpeg = [] {
        const Folder folder;
        return file_text(drawn_by_ghostscript(folder, "a", "jpeggray", 32, 16, "0 8 8 8 rectfill"));
    }();
    std::string exif("Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0", 32);
    exif[25] = static_cast<char>(orientation);
    const Pixels pixels = pixels_in(with_segment(jpeg, '\xE1', exif));
    const auto [width, height] = pixels.size;
    CHECK(width == (orientation < 5 ? 32 : 16));
    CHECK(pixels.samples.at((is_low ? height - 1 : 0) * width + (is_right ? width - 1 : 0)) < 20);
}

TEST_CASE("a PNG of 16 bits has the tones of one of 8") {
    CHECK(pixels_in(png_of({0x80, 0x80, 0x20, 0x20}, 1, PNG_COLOR_TYPE_GRAY, 16)).samples ==
          Samples{0x80, 0x20});
    const Pixels clear = pixels_in(png_of({9, 9, 8, 8, 7, 7, 6, 6}, 1, PNG_COLOR_TYPE_RGBA, 16));
    CHECK(clear.samples == Samples{9, 8, 7});
    CHECK(clear.opacity == Samples{6});
}

TEST_CASE("an embedded profile is honoured") {
    // By the two standards' own matrices, this green of Adobe RGB is near (61, 161, 95) in sRGB.
    const std::string adobe = file_text(profile_path("a98"));
    const Folder folder;
    const std::string jpeg = file_text(
        drawn_by_ghostscript(folder, "a", "jpeg", 8, 8,
                             "102 255 div 160 255 div 100 255 div setrgbcolor clippath fill"));
    // A JPEG may hold its profile in parts, in any order.
    const auto part = [](char number, const std::string& bytes) {
        return std::string("ICC_PROFILE\0", 12) + number + '\2' + bytes;
    };
    for (const std::string& file :
         {png_of({102, 160, 100}, 1, PNG_COLOR_TYPE_RGB, 8, adobe),
          with_segment(with_segment(jpeg, '\xE2', part(1, adobe.substr(0, 99))), '\xE2',
                       part(2, adobe.substr(99)))}) {
        const Samples seen = pixels_in(file).samples;
        CHECK(seen.at(0) == Approx(61).margin(6));
        CHECK(seen.at(1) == Approx(161).margin(2));
        CHECK(seen.at(2) == Approx(95).margin(3));
    }
}

TEST_CASE("a CMYK JPEG keeps its plates") {
    const Folder folder;
    const Pixels pixels = pixels_in(file_text(
        drawn_by_ghostscript(folder, "a", "jpegcmyk", 8, 8, "1 0 0 0 setcmykcolor clippath fill")));
    CHECK(pixels.model == ColourModel::Cmyk);
    CHECK(pixels.samples.at(0) > 250);
    CHECK(pixels.samples.at(3) < 5);
}

TEST_CASE("a bitmap that is cut short anywhere is refused by name") {
    const Folder folder;
    const std::string device = GENERATE("png16m", "jpeg");
    const std::string whole =
        file_text(drawn_by_ghostscript(folder, "a", device, 64, 64, "32 32 30 0 360 arc fill"));
    for (std::size_t length = 0; length < whole.size(); length += whole.size() / 23) {
        CHECK_HAS(why_refused("cut.pic", whole.substr(0, length)), "cannot be read");
    }
}

TEST_CASE("a bitmap that is huge, or changes, or is something else, is refused by name") {
    CHECK_HAS(why_refused("huge.png", png_of(Samples(1000), 8000, PNG_COLOR_TYPE_GRAY, 1)),
              "limit of 60 million pixels");
    CHECK_HAS(why_refused("phone.jpg", "GIF89a"), "not a PNG, a JPEG or an SVG");
    CHECK_HAS(why_refused("page.png", "<html><body/></html>"), "web page");

    Folder folder;
    const auto picture = read_picture(folder.put("a.png", png_of({1}, 1, PNG_COLOR_TYPE_GRAY)));
    folder.put("a.png", png_of({2}, 1, PNG_COLOR_TYPE_GRAY));
    CHECK_HAS(refusal([&] { picture->pixels({}); }), "a.png: this picture was changed");
    std::filesystem::resize_file(folder / "a.png", 201U << 20U);
    CHECK_HAS(refusal([&] { read_picture(folder / "a.png"); }), "limit of 200 MB");
}

TEST_CASE("an SVG has its stated size, and is outlines if it is flat") {
    Folder folder;
    const auto read = [&](const std::string& svg) {
        return read_picture(folder.put("a.svg", svg));
    };
    const auto flat = read(svg_of("<a xlink:href='https://shop.invalid'><g id='a'>" +
                                  std::string(kSquare) + "</g></a><use href='#a' x='50'/><text/>"));
    CHECK(nearly_equal(flat->natural_size(), {inch(1), inch(1)}));
    REQUIRE(flat->outlines);
    CHECK(flat->outlines->paints.size() == 2);
    CHECK_FALSE(read(svg_of("<rect width='9' height='9' opacity='.5'/>"))->outlines);
    const auto boxed = read("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 192 96'>" +
                            std::string(kSquare) + "</svg>");
    CHECK(nearly_equal(boxed->natural_size(), {inch(2), inch(1)}));
}

TEST_CASE("an SVG that would print other than it looks is refused by name") {
    const auto [body, cause] = GENERATE(table<std::string, std::string>({
        {"<image href='not-there.png'/>", "refers to `not-there.png`"},
        {"<image xlink:href='https://art.invalid/a.png'/>", "refers to `https://art.invalid"},
        {"<use href='not-there.svg#a'/>", "refers to `not-there.svg#a`"},
        {"<rect fill=\"URL( 'not-there.svg#a')\"/>", "refers to `not-there.svg#a`"},
        {"<style>@import 'not-there.css';</style>", "refers to `@import"},
        {"<style><![CDATA[a {fill: url(//art.invalid/a)}]]></style>", "refers to `//art.invalid"},
        {"<i:include xmlns:i='http://www.w3.org/2001/XInclude' href='not-there'/>", "refers to"},
        {"<image href='data:image/png;base64,iVBORw0KGgo='/>", "cannot be read"},
        {"<image href='data:image/svg+xml,x'/>", "not a PNG or a JPEG"},
        {"<text><tspan>Acme</tspan></text>", "convert its text to outlines"},
        {"<g>", "cannot be read"},
    }));
    CHECK_HAS(why_refused("logo.svg", svg_of(kSquare + body)), cause);
}

TEST_CASE("an SVG's head, size and depth are checked too") {
    const std::string svg = svg_of(kSquare);
    CHECK_HAS(why_refused("a.svg", "<!DOCTYPE svg [<!ENTITY a SYSTEM 'not-there'>]>" + svg),
              "refers to");
    CHECK_HAS(why_refused("a.svg", "<?xml-stylesheet href='not-there.css'?>" + svg), "refers to");
    CHECK_HAS(why_refused("a.svg", svg_of("")), "shows nothing");
    CHECK_HAS(why_refused("a.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"), "its size");
    std::string padded = svg;
    padded.append(10'000'000, ' ');
    CHECK_HAS(why_refused("a.svg", padded), "limit of 10 MB");
    const std::string opening = joined(Strings(300, "<g>"), "");
    CHECK_HAS(why_refused("a.svg", svg_of(opening + replaced(opening, "<", "</"))), "200 groups");
}

TEST_CASE("a PDF's page has the size of its trim, turned and in real units") {
    const auto [entries, width, height] = GENERATE(table<std::string, double, double>({
        {"", 200, 100},
        {"/Rotate 90", 100, 200},
        {"/Rotate -90 /UserUnit 2", 200, 400},
        {"/CropBox [10 10 110 60]", 100, 50},
        {"/CropBox [10 10 110 60] /TrimBox [20 20 100 50]", 80, 30},
    }));
    Folder folder;
    const auto pages =
        read_pdf_pages(folder.put("a.pdf", pdf_of("/MediaBox [0 0 200 100] " + entries, "")));
    REQUIRE(pages.size() == 1);
    CHECK(pages[0]->natural_size() == Size{pt(width), pt(height)});
}

TEST_CASE("a PDF that is encrypted, damaged or huge is refused by name") {
    const std::string box = "/MediaBox [0 0 200 100]";
    const std::string good = pdf_of(box, "0 0 9 9 re f");
    Folder folder;
    for (const std::string password : {"", "-sUserPassword=b"}) {
        REQUIRE(shell(fmt::format("gs -q -sDEVICE=pdfwrite -sOwnerPassword=a {} -o {} {}", password,
                                  folder / "locked.pdf", folder.put("good.pdf", good)))
                    .code == 0);
        CHECK_HAS(why_refused("advert.pdf", folder.read("locked.pdf")), "is encrypted");
    }
    for (std::size_t length = 9; length + 9 < good.size(); length += 37) {
        CHECK_HAS(why_refused("advert.pdf", good.substr(0, length)), "is damaged");
    }
    CHECK_HAS(why_refused("advert.pdf", pdf_of(box + " /Resources << /XObject << /A 5 0 R >> >>",
                                               "", {pdf_stream("/Filter /FlateDecode", "broken")})),
              "is damaged");
    CHECK_HAS(why_refused("advert.pdf", pdf_of(box + " /UserUnit 100", "")), "limit of 200 inches");
    CHECK_HAS(why_refused("advert.pdf",
                          pdf_of(box, "", {"<< /Type /OCG >>"},
                                 "/OCProperties << /OCGs [5 0 R] /D << /OFF [5 0 R] >> >>")),
              "hidden layers");
    CHECK_HAS(refusal([&] { read_pdf_pages(folder.put("words.pdf", "Dear editor")); }),
              "words.pdf: this is not a PDF");
}

}  // namespace gridpress::test
