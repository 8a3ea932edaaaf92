#include "config/looks.hpp"
#include "formats/manifest.hpp"
#include "formats/record.hpp"
#include "support/picture_files.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kSmallBook =
    "product: book\nseed: 1\ncatalogue: none\nsections: [{size: 4, level: easy, count: 2}]\n";

}  // namespace

TEST_CASE("a printer binds only so many pages of each size on each paper") {
    const auto [printer, page, paper, most] =
        GENERATE(table<std::string, std::string, std::string, int>({
            {"kdp", "6x9in", "white", 828},
            {"kdp", "8.5x8.5in", "white", 590},
            {"kdp", "8.5x8.5in", "cream", 550},
            {"kdp", "8.25x6in", "", 800},
            {"kdp", "8.25x8.25in", "cream", 750},
            {"ingram", "6x9in", "cream", 1050},
            {"ingram", "6x9in", "white", 1200},
        }));
    CHECK(load_printer(printer).page_limit(parse_size(page), paper) == most);
}

TEST_CASE("a page that the printer does not print is refused, with those that it does") {
    const auto [keys, message] = GENERATE(table<std::string, std::string>({
        {"page: 8x10in\nprinter: lulu", "out.yaml:5: Lulu does not print pages of 203x254 mm"},
        {"page: 8x10in\nprinter: lulu", "7x10in, 7.44x9.68in"},
        {"page: 8.5x11.5in\nprinter: ingram", "does not print pages of 216x292 mm"},
        {"page: letter\nprinter: ingram\ncover: {paper: cream}", "on cream paper"},
    }));
    Folder folder;
    const Run result = folder.try_build(kSmallBook + keys);
    CHECK(result.code == 2);
    CHECK_HAS(result.err, message);
    for (const char* printer : {"lulu", "ingram"}) {
        CHECK_NOTHROW(load_printer(printer).check_page_size(parse_size("a4"), "white"));
        CHECK_NOTHROW(load_printer(printer).check_page_size(parse_size("6.14x9.21in"), "cream"));
    }
}

TEST_CASE("a one-bit TIFF has 1,200 dpi unless another is asked for") {
    Folder folder;
    const std::string puzzle = folder.put("in", record_text(dealt("classic", "easy")));
    run({"render", puzzle, "-o", folder / "a.tif", "--width", "4cm"});
    CHECK_HAS(shell("tiffinfo " + folder / "a.tif").out, "1200, 1200 pixels/inch");
}

TEST_CASE("a PDF has no key or date that its version of the standard lacks") {
    Folder folder;
    folder.build(kSmallBook);
    const std::string pdf = folder.read("out/interior.pdf");
    CHECK_HAS(pdf, "+00'00')");
    CHECK(pdf.find("/FontFamily") == std::string::npos);
}

TEST_CASE("the job's inks are in the manifest, and preflight holds the pages to them") {
    Folder folder;
    folder.put("logo.svg", svg_of("<rect width='90' height='90' fill='#c8372d'/>"));
    folder.build(std::string(kSmallBook) + "colour: '#C8372D'\nback: [{text: '![](logo.svg)'}]");
    CHECK(read_manifest(folder / "out/manifest.json").colour == "#c8372d");
    CHECK(run({"preflight", folder / "out"}).code == 0);
    folder.put("out/manifest.json", replaced(folder.read("out/manifest.json"), "#c8372d", "black"));
    CHECK_HAS(run({"preflight", folder / "out"}).err,
              "`logo.svg`: it has ink other than black: the spot ink `Spot C8372D`");
}

TEST_CASE("inks and profiles that cannot be used are refused") {
    const auto [keys, message] = GENERATE(table<std::string, std::string>({
        {"colour: #c8372d", "a # that is not in quotes starts a comment"},
        {"colour: red", "write `black`, `full`, or a second ink"},
        {"colour: '#808080'", "is a grey"},
        {"colour_profile: lost.icc", "lost.icc: this colour profile cannot be read"},
        {"colour_profile: " + profile_path("srgb"), "srgb.icc: this is not a CMYK colour profile"},
        {"cover: {picture: lost.png}", "out.yaml:5: there is no file `lost.png`"},
    }));
    Folder folder;
    const Run result = folder.try_build(kSmallBook + keys);
    CHECK(result.code == 2);
    CHECK_HAS(result.err, message);
}

}  // namespace gridpress::test
