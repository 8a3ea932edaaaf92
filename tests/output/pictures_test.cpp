// Pictures are written to files, and judged by Ghostscript, poppler and preflight.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "config/job_inks.hpp"
#include "config/looks.hpp"
#include "input/picture_file.hpp"
#include "output/encode.hpp"
#include "output/pixel_conversion.hpp"
#include "output/printer_checks.hpp"
#include "support/picture_files.hpp"

namespace gridpress::test {
namespace {

constexpr Rect kWholePage{{}, {}, pt(100), pt(100)};
constexpr const char* kRedAndBlack =
    "<rect width='50' height='100' fill='#c8372d'/><rect x='50' width='50' height='100'/>";

/// One page of 100 pt a side, for a printer and some inks.
class Proof {
public:
    Proof(const std::string& printer, const std::string& colour)
        : printer_(load_printer(printer)), inks_(parse_job_inks(colour)) {}

    Folder folder;
    Page page = Page::plain({.size = kWholePage.size()});

    void use_profile() {
        inks_.cmyk_profile =
            std::make_shared<const std::string>(file_text(profile_path("default_cmyk")));
    }
    void show(const std::string& name, const std::string& bytes, Rect rect = kWholePage,
              std::optional<Length> bleed = {}) {
        page.frame.add(Image{read_picture(folder.put(name, bytes)), rect, bleed});
    }

    std::string pdf() {
        return folder.put("proof.pdf",
                          encode_pdf({"Proof", "", "", {page, page}, inks_}, printer_, {}));
    }
    std::string faults() {
        Strings found;
        const PrintedFile file = read_printed(pdf(), [&](const auto& whole, const auto& printed) {
            found = page_faults(whole, printed, printer_, inks_, Part::Panel);
        });
        return joined(found, "\n") + joined(file_faults(file, printer_, Part::Panel), "\n");
    }
    /// Returns the lines of poppler's table of the bitmaps.
    std::string bitmaps() {
        return joined(words_of(shell("pdfimages -list " + pdf() + " | tail -n +3").out), " ");
    }

    /// Returns how much ink each plate has at a point. A plate with none is left out.
    std::map<std::string, double> plates_at(int x, int y) {
        REQUIRE(shell("gs -q -sDEVICE=tiffsep -sCompression=none -r72 -dLastPage=1 -o " +
                      folder / "plate.tif " + pdf())
                    .code == 0);
        std::map<std::string, double> plates;
        for (const std::string name : {"Cyan", "Magenta", "Yellow", "Black", "Spot C8372D"}) {
            const std::string file = "plate(" + name + ").tif";
            // The samples of a small TIFF that is not packed are its last bytes.
            const std::string bytes =
                folder.has(file) ? folder.read(file) : std::string(10'000, '\xFF');
            const auto light =
                static_cast<unsigned char>(bytes.at(bytes.size() - 10'000 + y * 100 + x));
            if (light < 253) {
                plates[name] = std::round((255 - light) / 2.55) / 100;
            }
        }
        return plates;
    }

    /// Returns the look of a point as a letter: red, green, blue, black, white or other.
    std::string looks(const std::string& format, const std::vector<std::pair<int, int>>& points) {
        std::string file = folder.put("seen.png", encode_png(page.frame, 72, inks_));
        if (format != "png") {
            const std::string source =
                format == "pdf" ? pdf() : folder.put("a.eps", encode_eps(page.frame, {}, inks_));
            REQUIRE(
                shell("gs -q -dEPSCrop -dLastPage=1 -sDEVICE=png16m -r72 -o " + file + " " + source)
                    .code == 0);
        }
        const Pixels seen = in_rgb(read_picture(file)->pixels({}), {1, 1, 1});
        std::string letters;
        for (const auto& [x, y] : points) {
            const std::uint8_t* pixel = &seen.samples.at((y * 100 + x) * 3);
            letters += "kbg?r??w"[pixel[0] / 128 * 4 + pixel[1] / 128 * 2 + pixel[2] / 128];
        }
        return letters;
    }

private:
    Printer printer_;
    JobInks inks_;
};

using Plates = std::map<std::string, double>;

/// The left half is the second ink's red, and the right half is black.
std::string red_and_black_png() {
    std::vector<std::uint8_t> row(420 * 3);
    for (std::size_t x = 0; x < 210; ++x) {
        std::ranges::copy(std::array<std::uint8_t, 3>{0xC8, 0x37, 0x2D}, &row[x * 3]);
    }
    return png_of(row, 420, PNG_COLOR_TYPE_RGB);
}

}  // namespace

TEST_CASE("a picture takes the job's inks, and its black stays on the black plate") {
    const std::string colour = GENERATE("black", "#c8372d", "full");
    const bool is_drawing = GENERATE(false, true);
    INFO(colour << is_drawing);
    Proof proof("offset", colour);
    proof.use_profile();
    proof.show("art", is_drawing ? svg_of(kRedAndBlack) : red_and_black_png());
    CHECK(proof.faults().empty());
    CHECK(proof.bitmaps().empty() == is_drawing);
    CHECK(proof.plates_at(75, 50) == Plates{{"Black", 1}});
    Plates red = proof.plates_at(25, 50);
    if (colour == "full") {
        CHECK(std::min(red["Magenta"], red["Yellow"]) > 0.8);
    } else {
        CHECK(red == (colour == "black" ? Plates{{"Black", 0.62}} : Plates{{"Spot C8372D", 1}}));
    }
}

TEST_CASE("a printer with no spot plates gets the second ink as process colour") {
    const std::string printer = GENERATE("kdp", "ingram");
    Proof proof(printer, "#c8372d");
    proof.show("art.png", red_and_black_png());
    proof.page.frame.add(Block{{{}, {}, pt(9), pt(9)}, parse_job_inks("#c8372d").accent({})});
    CHECK(proof.faults().empty());
    CHECK(file_text(proof.pdf()).find("Spot") == std::string::npos);
}

TEST_CASE("through a profile a green stays green, and a dark colour keeps to the ink limit") {
    Proof proof("ingram", "full");
    proof.use_profile();
    proof.page.frame.add(Block{kWholePage, Ink::rgb({0.1, 0.35, 0.25})});
    proof.show("night.png", png_of({20, 5, 40}, 1, PNG_COLOR_TYPE_RGB), {{}, {}, pt(20), pt(20)});
    Plates green = proof.plates_at(50, 50);
    CHECK(green["Yellow"] > 0.6);
    double sum = 0;
    for (const auto& plate : proof.plates_at(10, 10)) {
        sum += plate.second;
    }
    CHECK(sum == Approx(2.38).margin(0.03));
}

TEST_CASE("what lies under a picture shows through, with no transparency in the file") {
    const std::string format = GENERATE("pdf", "png");
    const std::string name = GENERATE("png", "svg");
    INFO(format << name);
    std::vector<std::uint8_t> row(420 * 4);
    for (std::size_t x = 0; x < 210; ++x) {
        row[x * 4] = row[x * 4 + 3] = 255;
    }
    Proof proof("kdp", "full");
    proof.page.frame.add(Block{{{}, {}, pt(100), pt(30)}, Ink::rgb({0, 0, 1})});
    proof.show(name, name == "png"
                         ? png_of(row, 420, PNG_COLOR_TYPE_RGBA)
                         : svg_of("<rect width='50' height='100' fill='red' opacity='.9'/>"));
    CHECK(proof.faults().empty());
    CHECK(proof.looks(format, {{25, 15}, {75, 15}, {75, 75}}) == "rbw");
}

TEST_CASE("an SVG keeps its clips, holes, dashes and stretched pens in every format") {
    const std::string format = GENERATE("pdf", "eps", "png");
    INFO(format);
    Proof proof("office", "full");
    proof.show("a.svg", svg_of("<clipPath id='c'><circle cx='25' cy='25' r='25'/></clipPath>"
                               "<path clip-path='url(#c)' fill='red' fill-rule='evenodd' "
                               "d='M0 0H50V50H0ZM20 20H30V30H20Z'/>"
                               "<path transform='scale(1 4)' d='M0 20H100' stroke='blue' "
                               "stroke-width='5' stroke-dasharray='20'/>"));
    CHECK(proof.bitmaps().empty());
    CHECK(proof.looks(format, {{2, 2}, {12, 25}, {25, 25}, {10, 73}, {30, 80}, {10, 95}}) ==
          "wrwbww");
}

TEST_CASE("a fine line in an SVG is thickened to the printer's least") {
    Proof proof("kdp", "black");
    proof.show("a.svg", svg_of("<path d='M0 50H100' stroke='black' stroke-width='.1'/>"));
    const Strings covers = words_of(shell("gs -q -r1440 -o - -sDEVICE=inkcov " + proof.pdf()).out);
    CHECK(std::stod(covers.at(3)) * 100 == Approx(0.75).margin(0.08));
}

TEST_CASE("a photograph is stored once, as a JPEG with no more pixels than can show") {
    Proof proof("kdp", "black");
    const std::string jpeg = file_text(
        drawn_by_ghostscript(proof.folder, "a", "jpeg", 1000, 1000, "0 0 500 500 rectfill"));
    proof.show("photo.jpg", jpeg, {{}, {}, pt(72), pt(72)});
    CHECK_HAS(proof.bitmaps(), "image 500 500 gray 1 8 jpeg");
    const std::string pdf = file_text(proof.pdf());
    CHECK(pdf.find("/DCTDecode") == pdf.rfind("/DCTDecode"));
    CHECK(pdf == file_text(proof.pdf()));
    CHECK(proof.looks("pdf", {{10, 60}, {60, 10}}) == "kw");
}

TEST_CASE("preflight holds a picture to the printer's resolution, and names its file") {
    const auto faults_for = [](const std::string& printer) {
        Proof proof(printer, "black");
        proof.show("small.png", png_of(std::vector<std::uint8_t>(300), 300, PNG_COLOR_TYPE_GRAY));
        return proof.faults();
    };
    CHECK(faults_for("kdp") ==
          "`small.png`: it would print at 216 dpi; KDP needs 300, which takes 1.4 times as many "
          "pixels across");
    CHECK(faults_for("newsprint").empty());
}

TEST_CASE("a supplied page is upright and has its printing annotations, in every format") {
    const std::string format = GENERATE("pdf", "eps", "png");
    INFO(format);
    Proof proof("office", "full");
    const auto stamp = [](const char* rect, int flags) {
        return fmt::format("<< /Subtype /Stamp /Rect [{}] /F {} /AP << /N 5 0 R >> >>", rect,
                           flags);
    };
    // Red lies in the bottom left corner of the trim, which a quarter turn takes to the top left.
    proof.show(
        "advert.pdf",
        pdf_of("/MediaBox [0 0 80 80] /TrimBox [10 20 60 70] /UserUnit 2 /Rotate 90 /Annots [" +
                   stamp("50 60 60 70", 4) + stamp("50 20 60 30", 0) + "]",
               "1 0 0 rg 10 20 10 10 re f",
               {pdf_stream("/Subtype /Form /BBox [0 0 1 1]", "0 0 1 rg 0 0 1 1 re f")}),
        kWholePage, Length());
    CHECK(proof.faults().empty());
    CHECK(proof.bitmaps().empty());
    CHECK(proof.looks(format, {{2, 2}, {18, 18}, {22, 22}, {90, 90}, {10, 90}}) == "rrwbw");
}

TEST_CASE("preflight reports a supplied page's faults by its name") {
    const std::string resources =
        "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> "
        "/ExtGState << /T << /ca 0.5 >> >> /XObject << /Inner 5 0 R >> /ColorSpace << /S "
        "[/Separation /Gold /DeviceGray << /FunctionType 2 /Domain [0 1] /N 1 >>] >> /Shading << "
        "/G "
        "<< /ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 9 9] /Function << /FunctionType 2 "
        "/Domain [0 1] /N 1 /C0 [1 0 0] /C1 [0 0 1] >> >> >> >> /MediaBox [0 0 100 100]";
    const auto [colour, contents, fault] = GENERATE(table<std::string, std::string, std::string>({
        {"black", "0.2 0.2 0.2 rg 9 9 9 9 re f 0 0 0 1 K 9 9 9 9 re S", ""},
        {"black", "BT /F 9 Tf (Sale) Tj ET", "the font Helvetica is not embedded"},
        {"black", "/Inner Do", "it has ink other than black"},
        {"full", "/Inner Do", ""},
        {"full", "1 0 0 rg 9 9 9 9 re f", "it has RGB colour, which would separate into four inks"},
        {"full", "/G sh", "it has RGB colour, which would separate into four inks"},
        {"full", "1 1 1 0 k 9 9 9 9 re f", "its inks add up to 300%; newsprint allows 240%"},
        {"#c8372d", "/S cs 1 scn 9 9 9 9 re f",
         "it has ink other than black and `Spot C8372D`: the spot ink `Gold`"},
        {"black", "/T gs 9 9 9 9 re f", "it has transparency, which newsprint does not take"},
        {"black", "9 0 0 9 9 9 cm BI /W 4 /H 4 /BPC 8 /CS /G ID 0123456789abcdef EI",
         "it has a picture of 32 dpi; newsprint needs 200, which takes 6.3 times as many pixels "
         "across"},
    }));
    Proof proof("newsprint", colour);
    proof.show("advert.pdf",
               pdf_of(resources, contents,
                      {pdf_stream("/Subtype /Form /BBox [0 0 50 50]", "1 0 0 0 k 9 9 9 9 re f")}),
               kWholePage, Length());
    CHECK(proof.faults() == (fault.empty() ? "" : "page 1 of `advert.pdf`: " + fault));
}

TEST_CASE("an opaque supplied page brings no key for transparency into PDF/X") {
    Proof proof("newsprint", "black");
    proof.show("advert.pdf",
               pdf_of("/MediaBox [0 0 100 100] /Resources << /ExtGState << /A << /CA 1 "
                      "/ca 1 /BM /Normal /LW 2 >> >> >>",
                      "/A gs 9 9 9 9 re S"));
    CHECK_HAS(file_text(proof.pdf()), "/A << /LW 2 >>");
}

TEST_CASE("a supplied page must be the book's size, with bleed where its ink runs off") {
    const auto [boxes, contents, fault] = GENERATE(table<std::string, std::string, std::string>({
        {"/MediaBox [0 0 80 80]", "9 9 9 9 re f", ""},
        {"/MediaBox [0 0 80 80]", "1 g 0 0 80 80 re f", ""},
        {"/MediaBox [0 0 80 80]", "9 9 9 9 re W n 0 0 80 80 re f", ""},
        {"/MediaBox [0 0 80 80]", "0 9 9 9 re f", "its ink runs to the edge"},
        {"/MediaBox [0 0 98 98]", "0 0 98 98 re f", ""},
        {"/MediaBox [0 0 98 98] /TrimBox [9 9 89 89]", "0 0 98 98 re f", ""},
        {"/MediaBox [0 0 72 144]", "", "it is 25x51 mm, and the page that it fills is 28x28 mm"},
    }));
    Proof proof("lulu", "black");
    proof.page.trim = kWholePage.grown(-pt(10));
    proof.page.bleed = kWholePage.grown(-pt(1));
    proof.show("advert.pdf", pdf_of(boxes, contents), proof.page.trim, pt(9));
    INFO(boxes << contents);
    CHECK(proof.faults().empty() == fault.empty());
    CHECK_HAS(proof.faults(), fault);
}

TEST_CASE("a picture that goes missing while a PDF is written is named") {
    Proof proof("office", "black");
    proof.show("gone.png", red_and_black_png());
    std::filesystem::remove(proof.folder / "gone.png");
    CHECK_HAS(refusal([&] { proof.pdf(); }), "gone.png: this picture cannot be read");
}

}  // namespace gridpress::test
