#include <set>

#include "formats/record.hpp"
#include "support/raster.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

std::string rendered(Folder& folder, const std::string& kind, const std::string& name,
                     const std::string& dpi = "300") {
    const Run result = run({"render", folder.put("in", record_text(dealt(kind, "easy"))), "-o",
                            folder / name, "--width", "7cm", "--dpi", dpi});
    INFO(result.err);
    REQUIRE(result.code == 0);
    return folder / name;
}

}  // namespace

TEST_CASE("7 cm at 300 dpi is 827 pixels, edge clues included, and the file says 300 dpi") {
    for (const char* kind : {"classic", "sandwich", "battleship"}) {
        Folder folder;
        CHECK(raster_of(rendered(folder, kind, "a.png")).width == 827);
        // 11,811 pixels a metre.
        CHECK_HAS(folder.read("a.png"), std::string("pHYs\0\0\x2E\x23\0\0\x2E\x23\x01", 13));
    }
}

TEST_CASE("all lines of one weight have the same number of pixels") {
    const std::string dpi = GENERATE("150", "203", "300", "600");
    Folder folder;
    const Raster image = raster_of(rendered(folder, "classic", "a.png", dpi));
    // Just under the top border there are only the upright lines.
    const std::size_t row = image.width / 60;
    std::vector<int> runs;
    int before = 255;
    for (std::size_t x = 0; x < image.width; ++x) {
        const int grey = image.rgb[(row * image.width + x) * 3];
        REQUIRE((grey == 0 || grey == 255));
        if (grey == 0 && before != 0) {
            runs.push_back(0);
        }
        if (grey == 0) {
            ++runs.back();
        }
        before = grey;
    }
    REQUIRE(runs.size() == 10);
    CHECK(std::set{runs[1], runs[2], runs[4], runs[5], runs[7], runs[8]}.size() == 1);
    CHECK(runs[3] == runs[6]);
    CHECK(runs[0] == runs[9]);
    CHECK(runs[3] > runs[1]);
}

TEST_CASE("vector files have the exact width") {
    Folder folder;
    CHECK_HAS(shell("pdfinfo " + rendered(folder, "sandwich", "a.pdf")).out, " 198.425 x ");
    CHECK_HAS(file_text(rendered(folder, "sandwich", "a.svg")), "width=\"198.425197pt\"");
    CHECK_HAS(file_text(rendered(folder, "sandwich", "a.eps")), "%%HiResBoundingBox: 0 0 198.425 ");
    CHECK(shell("gs -q -dBATCH -dNOPAUSE -sDEVICE=nullpage " + folder / "a.eps").code == 0);
}

TEST_CASE("a TIFF has one bit, Group 4 and its resolution") {
    Folder folder;
    const std::string facts =
        shell("tiffinfo " + rendered(folder, "battleship", "a.tif", "600")).out;
    for (const char* fact :
         {"Image Width: 1654", "600, 600 pixels/inch", "Bits/Sample: 1", "CCITT Group 4"}) {
        CHECK_HAS(facts, fact);
    }
}

TEST_CASE("render refuses what would misprint") {
    Folder folder;
    const std::string sound = folder.put("in", record_text(dealt("classic", "easy")));
    const auto attempt = [&](const std::string& file, const char* width, const char* dpi) {
        return run({"render", file, "-o", folder / "a.png", "--width", width, "--dpi", dpi});
    };
    CHECK_HAS(attempt(sound, "1cm", "300").err, "make it at least");
    CHECK_HAS(attempt(sound, "90in", "4800").err, "past the limit");
    CHECK(attempt(folder.put("two", ".2.4.4.221434321"), "7cm", "300").code == 1);
    CHECK_FALSE(folder.has("a.png"));
}

TEST_CASE("a web page does not ask for the fleet's digits, which it fills in by itself") {
    Folder folder;
    const std::string record = folder.put("in", record_text(dealt("battleship", "easy")));
    REQUIRE(run({"render", record, "-o", folder / "a.html"}).code == 0);
    const std::string page = folder.read("a.html");
    CHECK(page.find("ships never touch, even at a corner.") != std::string::npos);
    CHECK(page.find("over its question marks") == std::string::npos);
}

}  // namespace gridpress::test
