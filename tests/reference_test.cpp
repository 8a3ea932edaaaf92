// What the program draws and deals is compared with stored images and lists. They are made by
// scripts/references through the command line alone, so they hold whatever happens inside.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "support/edited_pdf.hpp"
#include "support/raster.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

/// The tolerances allow for an edge that moves by one of the eight samples across a pixel.
constexpr int kMostInOnePixel = 96;
constexpr double kMostInOneTile = 8;
constexpr double kMostInTotalInk = 0.015;
constexpr std::size_t kTileSide = 16;
constexpr std::size_t kChannels = 3;

/// Empty if the two look the same. A pixel shows what has moved, a tile a change of shade, and the
/// total a change of weight that is spread over many thin lines.
std::string visible_difference(const std::string& made_path, const std::string& expected_path) {
    const Raster made = raster_of(made_path);
    const Raster expected = raster_of(expected_path);
    if (made.width != expected.width || made.height != expected.height) {
        return fmt::format("it is {} by {} pixels, not {} by {}", made.width, made.height,
                           expected.width, expected.height);
    }
    const std::size_t tiles_across = made.width / kTileSide + 1;
    std::vector<double> tiles(tiles_across * (made.height / kTileSide + 1) * kChannels);
    double made_ink = 0;
    double expected_ink = 0;
    for (std::size_t i = 0; i < made.rgb.size(); ++i) {
        const std::size_t x = i / kChannels % made.width;
        const std::size_t y = i / kChannels / made.width;
        const int change = made.rgb[i] - expected.rgb[i];
        if (std::abs(change) > kMostInOnePixel) {
            return fmt::format("the pixel at {}, {} differs", x, y);
        }
        tiles[(y / kTileSide * tiles_across + x / kTileSide) * kChannels + i % kChannels] += change;
        made_ink += 255 - made.rgb[i];
        expected_ink += 255 - expected.rgb[i];
    }
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (std::abs(tiles[i]) > kMostInOneTile * kTileSide * kTileSide) {
            return fmt::format("the shade near {}, {} differs",
                               i / kChannels % tiles_across * kTileSide,
                               i / kChannels / tiles_across * kTileSide);
        }
    }
    if (std::abs(made_ink - expected_ink) > expected_ink * kMostInTotalInk) {
        return fmt::format("its ink differs by {:+.1f}%", (made_ink / expected_ink - 1) * 100);
    }
    return "";
}

std::string reference_path(const std::string& name) {
    return source_path("tests/fixtures/reference/" + name);
}

std::set<std::string> names_in(const std::string& folder) {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) {
        names.insert(entry.path().filename());
    }
    return names;
}

/// How one of the stored puzzles differs from its reference image once its PDF has been changed.
std::string difference_after(const std::string& kind, int number,
                             const std::function<void(EditedPdf&)>& change) {
    const Folder folder;
    REQUIRE(run({"render", reference_path("puzzles.jsonl"), "--number", std::to_string(number),
                 "--width", "180.01pt", "-o", folder / "grid.pdf"})
                .code == 0);
    EditedPdf pdf;
    pdf.open(folder / "grid.pdf");
    change(pdf);
    pdf.save();
    REQUIRE(shell("gs -q -sDEVICE=pnggray -r800 -dDownScaleFactor=8 -o " + folder / "grid.png " +
                  folder / "grid.pdf")
                .code == 0);
    return visible_difference(folder / "grid.png",
                              reference_path("expected/" + kind + "-puzzle.png"));
}

}  // namespace

TEST_CASE("images, ids, families and grades are those of the references") {
    const Folder folder;
    const Run script = shell(source_path("scripts/references") + " $GRIDPRESS " + folder / "made");
    INFO(script.out);
    REQUIRE(script.code == 0);
    REQUIRE(names_in(folder / "made") == names_in(reference_path("expected")));

    for (const std::string& name : names_in(folder / "made")) {
        INFO(name << ": if the change is meant, run scripts/references and look at the result");
        const std::string expected = reference_path("expected/" + name);
        if (name.ends_with(".png")) {
            CHECK_THAT(visible_difference(folder / ("made/" + name), expected),
                       Catch::Matchers::Equals(""));
            continue;
        }
        const Strings made_lines = split(folder.read("made/" + name), '\n');
        const Strings expected_lines = split(file_text(expected), '\n');
        REQUIRE(made_lines.size() == expected_lines.size());
        for (std::size_t i = 0; i < made_lines.size(); ++i) {
            CHECK(made_lines[i] == expected_lines[i]);
        }
    }
}

TEST_CASE("the comparison allows for rounding, and sees small changes") {
    const auto classic_with = [](const std::string& pattern, const std::string& replacement) {
        return difference_after("classic", 1,
                                [&](EditedPdf& pdf) { pdf.edit(1, pattern, replacement); });
    };
    // The whole grid moves by a twentieth of a point.
    CHECK(classic_with("^", "1 0 0 1 0.05 -0.05 cm\n").empty());
    // One digit moves by half a point.
    CHECK_HAS(classic_with(R"(\(5\)\]TJ)", " -40(5)]TJ"), "the pixel at");
    // The cell lines lose a fifth of their weight.
    CHECK_HAS(classic_with(R"(0\.356\d* w)", "0.285 w"), "its ink differs by -");
    // The shading goes from 20% to 25%.
    CHECK_HAS(
        difference_after("diagonal", 10, [](EditedPdf& pdf) { pdf.edit(1, "0.8 g", "0.75 g"); }),
        "the shade near");
}

}  // namespace gridpress::test
