// Panels and pages of a stated size.
#include <fmt/format.h>

#include "support/built_files.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kSix =
    "[{level: easy, title: The Lead}, {level: easy, title: Second}, {kind: sandwich, level: easy}, "
    "{kind: jigsaw, level: easy}, {kind: diagonal, level: easy}, {size: 6, level: easy}]";

std::string saturdays(const std::string& size, const std::string& puzzles) {
    return fmt::format(
        "product: daily\nseed: 2\nprinter: newsprint\ncatalogue: none\nfirst: 2031-01-04\n"
        "from: 2031-01-04\nto: 2031-01-11\n{}\nweek: {{sat: {}}}\n",
        size, puzzles);
}

std::vector<ManifestGrid> grids_of(const Folder& folder, const std::string& date, Role role) {
    std::vector<ManifestGrid> grids = read_manifest(folder / "out/manifest.json").grids;
    std::erase_if(grids, [&](const ManifestGrid& grid) {
        return grid.file != date + ".pdf" || grid.role != role;
    });
    return grids;
}

/// The side, in millimetres, of the largest square outside the grids that has no ink in it.
int largest_hole(const std::string& pdf, const std::vector<ManifestGrid>& puzzles) {
    std::vector<Rect> inked;
    Size size;
    read_printed(pdf, [&](const PrintedFile&, const PrintedPage& page) {
        size = page.size;
        for (const PrintedPaint& paint : page.paints) {
            inked.push_back(paint.bounds);
        }
    });
    for (const ManifestGrid& grid : puzzles) {
        const auto& box = grid.box_mm;
        inked.push_back({mm(box[0]), mm(box[1]), mm(box[2]), mm(box[3])});
    }
    const auto whole = [](Length length) { return static_cast<int>(length.millimetres()); };
    const int width = whole(size.width);
    const int height = whole(size.height);
    // Each place first holds whether it is bare, then the side of the bare square that ends there.
    std::vector<std::vector<int>> sides(height + 2, std::vector<int>(width + 2, 1));
    for (const Rect& rect : inked) {
        for (int y = std::max(0, whole(rect.top)); y <= whole(rect.bottom()); ++y) {
            for (int x = std::max(0, whole(rect.left)); x <= whole(rect.right()); ++x) {
                sides.at(y).at(x) = 0;
            }
        }
    }
    int largest = 0;
    for (int y = 1; y < height; ++y) {
        for (int x = 1; x < width; ++x) {
            if (sides[y][x] > 0) {
                sides[y][x] += std::min({sides[y - 1][x], sides[y][x - 1], sides[y - 1][x - 1]});
                largest = std::max(largest, sides[y][x]);
            }
        }
    }
    return largest;
}

}  // namespace

TEST_CASE("six puzzles and their solutions fill a page, with a lead") {
    Folder folder;
    folder.build(saturdays("width: 260mm\nheight: 340mm", kSix));
    Desk(folder / "out").chain();
    for (const std::string date : {"2031-01-04", "2031-01-11"}) {
        const std::string pdf = folder / ("out/" + date + ".pdf");
        CHECK(pages_of(pdf).back().size.width.millimetres() == Approx(260).margin(0.001));
        CHECK(pages_of(pdf).back().size.height.millimetres() == Approx(340).margin(0.001));
        const std::vector<ManifestGrid> puzzles = grids_of(folder, date, Role::Puzzle);
        REQUIRE(puzzles.size() == 6);
        for (std::size_t i = 1; i < puzzles.size(); ++i) {
            CHECK(puzzles[0].box_mm[2] > puzzles[i].box_mm[2] * 1.4);
            CHECK(puzzles[i].box_mm[2] > 52);
        }
        CHECK(largest_hole(pdf, puzzles) <= 24);
    }
    CHECK(grids_of(folder, "2031-01-11", Role::Answer).at(2).label ==
          "No. 1C Solution for 4 January");
    const std::string text = folder.text_of("out/2031-01-11.pdf");
    for (const char* words : {"The Lead", "Second", "Sandwich Sudoku", "shaded diagonal"}) {
        CHECK_HAS(text, words);
    }
}

TEST_CASE("a page takes any number of puzzles") {
    const auto [size, count] = GENERATE(table<std::string, int>({{"180mm\nheight: 250mm", 1},
                                                                 {"260mm\nheight: 170mm", 2},
                                                                 {"190mm\nheight: 260mm", 3},
                                                                 {"330mm\nheight: 240mm", 4},
                                                                 {"11in\nheight: 20in", 5}}));
    Folder folder;
    folder.build(saturdays("layout: page\nwidth: " + size,
                           fmt::format("{{level: easy, count: {}}}", count)));
    const std::vector<ManifestGrid> puzzles = grids_of(folder, "2031-01-11", Role::Puzzle);
    CHECK(std::ssize(puzzles) == count);
    CHECK(largest_hole(folder / "out/2031-01-11.pdf", puzzles) <= 30);
}

TEST_CASE("a box that is too low names a height that works") {
    const auto [width, puzzles] = GENERATE(table<std::string, std::string>(
        {{"layout: page\nwidth: 260mm", kSix}, {"width: 7cm", "{level: easy}"}}));
    Folder folder;
    const Run result = folder.try_build(saturdays(width + "\nheight: 60mm", puzzles));
    REQUIRE(result.code == 2);
    const std::string start = "make it at least ";
    const int least = std::stoi(result.err.substr(result.err.find(start) + start.size()));
    folder.build(saturdays(fmt::format("{}\nheight: {}mm", width, least), puzzles));
}

TEST_CASE("in a fixed box the grid keeps to the margin and leaves no hole") {
    const int height = GENERATE(90, 115, 150, 200);
    Folder folder;
    folder.build(saturdays(fmt::format("width: 85mm\nheight: {}mm", height), "{level: easy}"));
    for (const std::string date : {"2031-01-04", "2031-01-11"}) {
        INFO(date << " at " << height);
        const std::string pdf = folder / ("out/" + date + ".pdf");
        const std::vector<ManifestGrid> puzzles = grids_of(folder, date, Role::Puzzle);
        Length margin = mm(85);
        read_printed(pdf, [&](const PrintedFile&, const PrintedPage& page) {
            for (const PrintedGlyph& glyph : page.glyphs) {
                margin = std::min(margin, glyph.bounds.left);
            }
        });
        CHECK(puzzles.at(0).box_mm[0] == Approx(margin.millimetres()).margin(0.5));
        CHECK(largest_hole(pdf, puzzles) <= 16);
    }
}

TEST_CASE("a sponsor's logo is printed until a change ends it") {
    Folder folder;
    folder.put("logo.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">)"
                           R"(<rect width="30" height="10"/></svg>)");
    const std::string size = GENERATE("width: 7cm", "width: 18cm\nheight: 25cm\nlayout: page");
    folder.build(saturdays(size + "\nlogo: logo.svg\nsponsor: Brought to you by\n"
                                  "changes: {2031-01-11: {logo: none, sponsor: ''}}",
                           "{level: easy}"));
    const auto pictures_in = [&](const std::string& file) {
        Strings names;
        read_printed(folder / file, [&](const PrintedFile&, const PrintedPage& page) {
            for (const PrintedPicture& picture : page.pictures) {
                names.push_back(picture.name);
            }
        });
        return names;
    };
    CHECK(pictures_in("out/2031-01-04.pdf") == Strings{"logo.svg"});
    CHECK_HAS(folder.text_of("out/2031-01-04.pdf"), "Brought to you by");
    CHECK(pictures_in("out/2031-01-11.pdf").empty());
}

TEST_CASE("a solution is sent again when its puzzle's number moves") {
    Folder folder;
    const std::string job =
        "product: daily\nseed: 2\nfirst: 2031-01-06\nfrom: 2031-01-06\nto: 2031-01-10\nwidth: 7cm\n"
        "week: {mon: {size: 4}, wed: {size: 4}, thu: {size: 4}, fri: {size: 4}}\n";
    folder.build(job);
    folder.build(job + "skip: [2031-01-09]\n");
    folder.build(job + "skip: [2031-01-09]\nspecial: {2031-01-07: {size: 4}}\n", "out",
                 {"--from", "2031-01-07", "--to", "2031-01-08"});
    CHECK(grids_of(folder, "2031-01-10", Role::Answer).at(0).label ==
          "No. 3 Solution for 8 January");
}

TEST_CASE("a battleship's panel explains its question marks") {
    Folder folder;
    folder.build(saturdays("width: 9cm\nanswers: none", "{kind: battleship, level: easy}"));
    CHECK_HAS(folder.text_of("out/2031-01-04.pdf"), "over its question marks");
}

}  // namespace gridpress::test
