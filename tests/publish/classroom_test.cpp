// What a teacher can ask of sheets and of their key.
#include "support/built_files.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kClass = "product: worksheet\nseed: 3\ncatalogue: none\ntitle: Friday\n";

/// The strokes of a page that are no longer than a dash.
std::vector<Rect> dashes_on(const PrintedPage& page) {
    std::vector<Rect> dashes;
    for (const PrintedMark& mark : page.marks) {
        if (!mark.fill && mark.point_count == 2 &&
            mark.bounds.width + mark.bounds.height < mm(2.5)) {
            dashes.push_back(mark.bounds);
        }
    }
    return dashes;
}

}  // namespace

TEST_CASE("a teacher's instructions are printed as typed, with or without the rules") {
    const bool has_rules = GENERATE(true, false);
    Folder folder;
    folder.build(kClass +
                 std::string("instructions: Use a <b>pencil</b>.\nsections: [{size: 4}]\n") +
                 (has_rules ? "" : "rules: no\n"));
    const std::string text = folder.text_of("out/sheets.pdf");
    CHECK_HAS(text, "Use a <b>pencil</b>.");
    CHECK((text.find("How to play") != std::string::npos) == has_rules);
}

TEST_CASE("two pupils share a page, on either side of a line to cut") {
    Folder folder;
    const std::string job = kClass + std::string(
                                         "pupils: [Alder, Birch, Cedar]\npupils_per_page: 2\n"
                                         "sections: [{size: 6, level: easy, count: 2}]\n");
    folder.build(job);
    const std::vector<PrintedPage> pages = pages_of(folder / "out/sheets.pdf");
    REQUIRE(pages.size() == 2);
    CHECK(nearly_equal(pages[0].size, {mm(297), mm(210)}));
    for (const ManifestGrid& grid : grids_as(folder, Role::Puzzle)) {
        CHECK(grid.page == (grid.pupil == "Cedar" ? 2 : 1));
        CHECK(
            (grid.pupil == "Birch" ? grid.box_mm[0] > 153 : grid.box_mm[0] + grid.box_mm[2] < 144));
    }
    const std::vector<Rect> dashes = dashes_on(pages[1]);
    CHECK(std::ranges::count_if(dashes, [](const Rect& dash) {
              return std::abs(dash.centre().x.millimetres() - 148.5) < 0.01;
          }) > 50);
    CHECK(nearly_equal(pages_of(folder / "out/key.pdf").at(0).size, parse_size("a4")));
    CHECK_HAS(folder.try_build(job + "booklet: yes\n").err, "pupils cannot share it");
}

TEST_CASE("each puzzle has tiles of its own, within dashed lines") {
    Folder folder;
    folder.build(kClass + std::string("tiles: yes\nrules: no\nsections:\n"
                                      "- {size: 4, level: starter, symbols: WXYZ}\n"
                                      "- {size: 4, level: gentle, symbols: JKQV}\n"));
    const PrintedPage page = pages_of(folder / "out/sheets.pdf").at(0);
    const std::vector<Rect> dashes = dashes_on(page);
    REQUIRE_FALSE(dashes.empty());
    const Length top = std::ranges::min(dashes, {}, &Rect::top).top;
    std::string tiles;
    for (const PrintedGlyph& glyph : page.glyphs) {
        if (glyph.centre.y > top && !parse_whole(glyph.text)) {
            tiles += glyph.text;
        }
    }
    std::string wanted;
    for (const Puzzle& puzzle : folder.printed()) {
        const std::string letters = wanted.empty() ? "WXYZ" : "JKQV";
        for (Digit digit = 1; digit <= 4; ++digit) {
            wanted.append(4 - std::ranges::count(puzzle.givens, digit), letters[digit - 1]);
        }
    }
    CHECK(tiles == wanted);
}

TEST_CASE("a whiteboard shows the sheet's puzzles one to a screen, as high as it is") {
    Folder folder;
    folder.build(kClass + std::string("pupils: 5\nsame_sheet: yes\ntiles: yes\nsymbols: shapes\n"
                                      "sections: [{size: 4, level: easy, count: 2}]\n"
                                      "editions: {paper: {}, board: {page: 16:9}}\n"));
    for (const Role role : {Role::Puzzle, Role::Answer}) {
        const std::vector<ManifestGrid> grids = grids_as(folder, role, "out/board");
        REQUIRE(grids.size() == 2);
        const std::vector<PrintedPage> pages = pages_of(folder / ("out/board/" + grids[0].file));
        REQUIRE(pages.size() == 2);
        CHECK(pages[0].size.width / pages[0].size.height == Approx(16.0 / 9));
        CHECK(mm(grids[1].box_mm[3]) > pages[0].size.height * 0.88);
        CHECK(grids[1].puzzle == grids_as(folder, role, "out/paper").at(1).puzzle);
    }
}

TEST_CASE("the key names its class, date and level, and its grids grow to fill the page") {
    Folder folder;
    const std::string job = kClass + std::string(
                                         "class: 4B\ndate: 2031-03-07\nweeks: 2\n"
                                         "sections: [{size: 6, level: gentle}]\npupils: ");
    folder.build(job + "2");
    const std::string text = folder.text_of("out/week-02/key.pdf");
    for (const char* words : {"4B", "Friday 14 March 2031", "Gentle"}) {
        CHECK_HAS(text, words);
    }
    CHECK_HAS(folder.text_of("out/week-01/sheets.pdf"), "7 March");
    CHECK(grids_as(folder, Role::Answer, "out/week-01").at(0).box_mm[2] > 100);
    folder.build(job + "12");
    CHECK(pages_of(folder / "out/week-01/key.pdf").size() == 1);
    CHECK(grids_as(folder, Role::Answer, "out/week-01").at(0).box_mm[2] > 45);
}

TEST_CASE("in the key, what a pupil fills in is bold and the givens are light") {
    Folder folder;
    folder.build(kClass + std::string("sections: [{size: 4, level: starter}]\n"));
    const std::string xml = shell("pdftohtml -xml -stdout " + folder / "out/key.pdf").out;
    Strings bold;
    for (const std::string digit : {"1", "2", "3", "4"}) {
        for (const std::string& line : split(xml, '\n')) {
            if (line.find("><b>" + digit + "</b></text>") != std::string::npos) {
                bold.push_back(digit);
            }
        }
    }
    const Puzzle puzzle = folder.printed().at(0);
    Strings missing;
    for (Digit digit = 1; digit <= 4; ++digit) {
        missing.insert(missing.end(), 4 - std::ranges::count(puzzle.givens, digit),
                       std::to_string(digit));
    }
    CHECK(bold == missing);
}

TEST_CASE("a whiteboard edition has only the instructions that are written for it") {
    Folder folder;
    folder.build(kClass + std::string("instructions: Cut and glue.\nsections: [{size: 4}]\n"
                                      "editions: {paper: {}, bare: {page: 16:9},\n"
                                      "  board: {page: 16:9, instructions: Hands up.}}\n"));
    CHECK_HAS(folder.text_of("out/paper/sheets.pdf"), "Cut and glue.");
    CHECK(folder.text_of("out/bare/sheets.pdf").find("glue") == std::string::npos);
    CHECK_HAS(folder.text_of("out/board/sheets.pdf"), "Hands up.");
}

}  // namespace gridpress::test
