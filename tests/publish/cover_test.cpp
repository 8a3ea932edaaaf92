#include <algorithm>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "config/looks.hpp"
#include "config/resources.hpp"
#include "config/title_words.hpp"
#include "publish/cover/palette.hpp"
#include "support/built_files.hpp"
#include "support/edited_pdf.hpp"
#include "support/picture_files.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kIsbn = "isbn: 978-3-16-148410-0\n";
constexpr const char* kTwoPuzzles = "sections: [{level: easy, count: 2}]\n";

std::string book_with_cover(const std::string& lines) {
    return "product: book\nseed: 1\ncatalogue: none\nparts: {how_to_play: no}\n" + lines + "\n";
}

/// Its cover has a spine of exactly a quarter of an inch, and a bleed of an eighth.
std::string small_book(const std::string& cover_keys, const std::string& more = {}) {
    return book_with_cover(
        fmt::format("printer: ingram\npage: 4x6in\npages: 18\ntitle: Tides\n{}{}"
                    "cover: {{spine: 0.25in, {}}}",
                    kTwoPuzzles, more, cover_keys));
}

PrintedPage cover_page(const Folder& folder, const std::string& file = "out/cover.pdf") {
    return pages_of(folder / file).back();
}

/// Returns the letters on the front that are at least `least` in size, without spaces.
std::string front_letters(const PrintedPage& cover, Length least = {}) {
    std::string letters;
    for (const PrintedGlyph& glyph : cover.glyphs) {
        if (glyph.centre.x > cover.size.width / 2 + mm(5) && glyph.size >= least) {
            letters += trimmed(glyph.text);
        }
    }
    return letters;
}

/// Returns the size of the first letter of a word on the front.
Length size_on_front(const PrintedPage& cover, const std::string& word) {
    for (std::size_t start = 0; start < cover.glyphs.size(); ++start) {
        std::string text;
        for (std::size_t i = start; i < cover.glyphs.size() && text.size() < word.size(); ++i) {
            text += cover.glyphs[i].text;
        }
        if (text == word && cover.glyphs[start].centre.x > cover.size.width / 2 + mm(5)) {
            return cover.glyphs[start].size;
        }
    }
    FAIL("the front has no " << word);
    return {};
}

/// Returns the colour that Ghostscript shows at a point, in points from the bottom left.
Rgb colour_at(const Folder& folder, int x, int y) {
    const std::string bytes =
        shell(fmt::format("gs -q -sDEVICE=ppmraw -g1x1 -r72 -dFIXEDMEDIA -o - -c '<< /PageOffset "
                          "[{} {}] >> setpagedevice' -f {}",
                          -x, y, folder / "out/cover.pdf"))
            .out;
    const auto part = [&](std::size_t from_end) {
        return static_cast<unsigned char>(bytes.at(bytes.size() - from_end)) / 255.0;
    };
    return {part(3), part(2), part(1)};
}

std::string grey_png(int width, int height) {
    return png_of(std::vector<std::uint8_t>(width, 40), height, PNG_COLOR_TYPE_GRAY);
}

std::string blue_svg(double width, double height) {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}in' height='{1}in' viewBox='0 0 {0} "
        "{1}'>"
        "<rect width='{0}' height='{1}' fill='#203a80'/></svg>",
        width, height);
}

std::string scanned(const Folder& folder) {
    return shell("cd " + folder / "out" +
                 " && pdftoppm -r 200 -gray -singlefile cover.pdf ../scan && "
                 "zbarimg -q --nodbus ../scan.pgm")
        .out;
}

}  // namespace

TEST_CASE("every design shows all that it is given, with the selling words large") {
    const std::string design = GENERATE(from_range(kCoverDesigns.names()));
    INFO(design);
    Folder folder;
    folder.put("logo.svg", svg_of("<circle cx='50' cy='50' r='40'/>"));
    folder.build(book_with_cover(
        fmt::format("title: Evening Sudoku\nsubtitle: Slowly\nauthor: Ann\nlogo: logo.svg\n{}"
                    "cover: {{design: {}, series: Harbour, volume: 77, flash: New}}",
                    kTwoPuzzles, design)));
    const PrintedPage cover = cover_page(folder);
    for (const char* words : {"Slowly", "Ann", "Harbour", "Vol.77", "New", "2puzzles", "Easy"}) {
        CHECK_HAS(front_letters(cover), words);
    }
    CHECK(cover.pictures.size() == 2);
    const Length large = size_on_front(cover, "Sudoku");
    CHECK(large / size_on_front(cover, "Evening") >= 2);
    CHECK(large / size_on_front(cover, "Evening") <= 3.01);
    // In a thumbnail 160 pixels high, that is type of 14 pixels.
    CHECK(large / cover.size.height * 160 >= 14);
    CHECK_HAS(folder.text_of("out/cover.pdf"), "Puzzle 2");
}

TEST_CASE("every design passes preflight with long titles on awkward pages") {
    const Strings cases{
        "page: 4x6in\nprinter: ingram\npages: 18\nlanguage: pl\n"
        "title: Wielka księga łamigłówek Sudoku dla całej rodziny, część żółta",
        "page: 8.5x8.5in\ntitle: Το μεγάλο βιβλίο Σουντόκου για όλη την οικογένεια",
        "page: a4\nlanguage: de\nlayout: large-print\ntitle: Das große Sudoku-Rätselbuch"};
    std::size_t turn = 0;
    for (const std::string& design : kCoverDesigns.names()) {
        INFO(design);
        Folder folder;
        folder.build(book_with_cover(
            fmt::format("{}\nsubtitle: A subtitle that goes on for rather a long way\nauthor: Ann\n"
                        "{}{}cover: {{design: {}, spine: 8mm, volume: 12}}",
                        cases[turn++ % cases.size()], kIsbn, kTwoPuzzles, design)));
        CHECK_HAS(front_letters(cover_page(folder)), "Ann");
    }
}

TEST_CASE("a title is divided at the words that sell it") {
    const auto divided = [](const std::string& title, const Strings& phrases) {
        Strings parts;
        for (const TitlePart& part : title_parts(title, phrases)) {
            std::string text;
            for (const TitleWord& word : part.words) {
                text += word.text;
            }
            parts.push_back(part.sells ? "[" + text + "]" : text);
        }
        return joined(parts, " ");
    };
    CHECK(divided("1000+ SUDOKU in Large Print", {"1000", "sudoku", "large print"}) ==
          "[1000+] [SUDOKU] in [LargePrint]");
    CHECK(divided("Das Sudoku-Buch", {"Sudoku"}) == "Das [Sudoku-] Buch");
    CHECK(divided("1 000 grilles", {"1000"}) == "[1 000] grilles");
    CHECK(divided("Large Printers", {"Large Print"}) == "[LargePrinters]");

    Folder folder;
    const std::string job = std::string("title: Tides and Sudoku\n") + kTwoPuzzles;
    folder.build(book_with_cover(job + "cover: {highlight: tides}"));
    const PrintedPage cover = cover_page(folder);
    CHECK(size_on_front(cover, "Tides") > size_on_front(cover, "Sudoku") * 2);
    CHECK_HAS(folder.try_build(book_with_cover(job + "cover: {highlight: Tide}")).err,
              "the title has no `Tide`");
}

TEST_CASE("the automatic line is true, and can be changed or removed") {
    Folder folder;
    const auto front_of = [&](const std::string& sections, const std::string& keys = "") {
        folder.build(book_with_cover("sections: [" + sections + "]\ncover: {" + keys + "}"));
        return front_letters(cover_page(folder));
    };
    CHECK_HAS(front_of("{size: 4, level: easy, count: 1}, {size: 4, level: starter, count: 1}, "
                       "{size: 4, level: gentle, count: 1}"),
              "3puzzles·ClassicSudoku4×4·Starter–Easy");
    CHECK_HAS(front_of("{size: 6, level: easy, count: 1}, {size: 4, level: easy, count: 1}"),
              "2puzzles·4×4and6×6·Easy");
    const std::string mixed = "{level: hard, count: 1}, {kind: diagonal, level: easy, count: 1}";
    CHECK_HAS(front_of(mixed), "2puzzles·2kinds·EasyandHard");
    CHECK_HAS(front_of(mixed, "line: Our own"), "Ourown");
    CHECK(front_of(mixed, "design: bestseller, line: none").find("puzzles") == std::string::npos);
}

TEST_CASE("the automatic line leaves out what the subtitle says") {
    Folder folder;
    const auto front_under = [&](const std::string& subtitle) {
        folder.build(book_with_cover("subtitle: " + subtitle +
                                     "\ncover: {design: framed}\nsections: [{level: hard, count: "
                                     "1}, {kind: diagonal, level: easy, count: 2}]"));
        return front_letters(cover_page(folder));
    };
    const std::string counted = front_under("3 puzzles for the train");
    CHECK_HAS(counted, "2kinds·EasyandHard");
    CHECK(counted.find("3puzzles") == counted.rfind("3puzzles"));
    const std::string graded = front_under("From easy to hard");
    CHECK_HAS(graded, "3puzzles·2kinds");
    CHECK(graded.find("Easy") == std::string::npos);
}

TEST_CASE("a line of facts that is too long breaks between two of them, with no dot there") {
    Folder folder;
    folder.build(book_with_cover(
        "title: Tides\npage: a4\ncover: {design: gift}\n"
        "sections: [{size: 6, level: easy, count: 1}, {size: 6, level: medium, count: 1}]"));
    CHECK_HAS(front_letters(cover_page(folder)), "2puzzles·ClassicSudoku6×6EasyandMedium");
}

TEST_CASE("words can be read on any colour, and an accent keeps its hue") {
    const Ink gold = parse_colour("#f0c15c");
    for (unsigned code = 0; code < 216; ++code) {
        const Palette palette(
            colour_of(code / 36 * 0x330000 + code / 6 % 6 * 0x3300 + code % 6 * 0x33), gold);
        CHECK(contrast_of(palette.text, palette.ground) >= 3.4);
        CHECK(contrast_of(palette.accent, palette.ground) >= 3.4);
    }
    const Rgb accent = Palette(parse_colour("#fdf3d8"), gold).accent.on_screen();
    CHECK(accent.red > 0.5);
    CHECK(accent.red > accent.blue + 0.4);
}

TEST_CASE("the volumes of a series take a design's colours in turn") {
    Folder folder;
    folder.put("house.yaml", "like: tiles\ncolours: ['#ff0000', '#0000ff']\n");
    for (const int volume : {2, 3}) {
        folder.build(book_with_cover(
            fmt::format("{}cover: {{design: house.yaml, volume: {}}}", kTwoPuzzles, volume)));
        CHECK(colour_at(folder, 5, 5) == (volume == 2 ? Rgb{0, 0, 1} : Rgb{1, 0, 0}));
    }
    CHECK_HAS(folder.try_build(small_book("design: winer")).err, "did you mean `winter`?");
}

TEST_CASE("a green stays green in CMYK, with a profile and without") {
    const std::string profile = GENERATE(std::string("none"), profile_path("default_cmyk"));
    Folder folder;
    for (const char* green : {"#1d6b62", "#2d5a3d"}) {
        folder.build(
            small_book(fmt::format("colour: '{}'", green), "colour_profile: " + profile + "\n"));
        const Rgb printed = colour_at(folder, 5, 5);
        INFO(profile << " " << green << " " << printed.green << " " << printed.blue);
        CHECK(printed.green > printed.blue + 0.01);
        CHECK(printed.green > printed.red + 0.1);
    }
}

TEST_CASE("finished artwork is printed with nothing over it") {
    Folder folder;
    SECTION("a whole wrap") {
        folder.put("art.png", grey_png(2550, 1875));
        folder.build(small_book("art: art.png"));
        const PrintedPage cover = cover_page(folder);
        CHECK(cover.glyphs.empty());
        CHECK(cover.paints.back().sort == PrintedPaint::Sort::Picture);
        CHECK(nearly_equal(cover.paints.back().bounds.size(), cover.size));
    }
    SECTION("a front, with any bleed or none") {
        const auto [width, height] =
            GENERATE(std::pair(1238, 1875), std::pair(1275, 1875), std::pair(1200, 1800));
        folder.put("art.png", grey_png(width, height));
        folder.build(small_book("art: art.png"));
        const PrintedPage cover = cover_page(folder);
        CHECK(front_letters(cover).empty());
        CHECK(cover.pictures.at(0).least_dpi.value_or(0) == Approx(300).margin(0.5));
        CHECK(colour_at(folder, 610, 448).red < 0.3);
        CHECK_HAS(folder.text_of("out/cover.pdf"), "exactly one solution");
    }
    SECTION("a PDF with a trim and a bleed") {
        folder.put("art.pdf", pdf_of("/MediaBox [0 0 306 450] /TrimBox [9 9 297 441]",
                                     "0 0 0 1 k 0 0 306 450 re f 0 1 1 0 k 297 0 9 450 re f"));
        folder.build(small_book("art: art.pdf"));
        CHECK(colour_at(folder, 601, 200).red < 0.3);
        CHECK(colour_at(folder, 605, 200).red > 0.7);
    }
    SECTION("unless words are asked for") {
        folder.put("art.svg", blue_svg(8.5, 6.25));
        folder.build(small_book("art: art.svg, words: bottom"));
        const PrintedPage cover = cover_page(folder);
        CHECK_HAS(front_letters(cover), "Tides");
        CHECK(cover.glyphs.at(0).centre.y > cover.size.height / 2);
        CHECK(cover.paints.back().darkness < 0.01);
    }
}

TEST_CASE("artwork of another shape is refused with the sizes that are wanted") {
    Folder folder;
    folder.put("square.png", grey_png(900, 900));
    const Run result = folder.try_build(small_book("art: square.png"));
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "4.125 x 6.250 in (104.8 x 158.8 mm, 1238x1875 pixels)");
    CHECK_HAS(result.err, "8.500 x 6.250 in (215.9 x 158.8 mm, 2550x1875 pixels)");
    folder.put("thicker.svg", blue_svg(8.6, 6.25));
    CHECK_HAS(folder.try_build(small_book("art: thicker.svg")).err, "shape of neither");
    folder.put("thinner.png", grey_png(2540, 1875));
    CHECK_HAS(folder.try_build(small_book("art: thinner.png")).err,
              "too narrow for this book's spine");
    folder.put("coarse.png", grey_png(400, 600));
    CHECK_HAS(folder.try_build(small_book("art: coarse.png")).err, "at least 1200x1800 pixels");
}

TEST_CASE("the template has the cover's size, and the listing picture is its front") {
    Folder folder;
    folder.build(small_book("template: yes, listing: yes"));
    const PrintedPage guide = cover_page(folder, "out/cover-template.pdf");
    CHECK(nearly_equal(guide.size, cover_page(folder).size));
    for (const char* words :
         {"0.250 in (6.35 mm)", "2550x1875", "Barcode", "Folds", "Safe areas"}) {
        CHECK_HAS(folder.text_of("out/cover-template.pdf"), words);
    }
    // A PNG gives its width and its height in bytes 16 to 23.
    CHECK(folder.read("out/cover-front.png").substr(16, 8) ==
          std::string("\0\0\x06\xAC\0\0\x0A\x02", 8));
    CHECK(run({"preflight", folder / "out"}).code == 0);
}

TEST_CASE("the barcode scans as the ISBN, wherever the printer adds none") {
    Folder folder;
    folder.build(small_book("", kIsbn));
    CHECK(scanned(folder).empty());
    folder.build(small_book("barcode: yes", "isbn: 0-8044-2957-X\n"));
    CHECK_HAS(scanned(folder), "9780804429573");
    CHECK_HAS(folder.try_build(small_book("barcode: yes")).err, "needs the book's ISBN");
    CHECK_HAS(folder.try_build(small_book("", "isbn: 978-3-16-148410-1\n")).err, "check digit");

    folder.build(book_with_cover(std::string("page: a5\ncover: yes\n") + kIsbn + kTwoPuzzles));
    CHECK_HAS(scanned(folder), "9783161484100");
    EditedPdf pdf;
    pdf.open(folder / "out/cover.pdf");
    // A bar of two modules loses one.
    pdf.edit(1, R"( 1\.87\d* (-?5[45]\.\d+ re))", " 0.935 $1");
    pdf.save();
    CHECK_HAS(run({"preflight", folder / "out"}).err, "text in the barcode's space");
}

TEST_CASE("a KDP hardcover wraps round its boards") {
    Folder folder;
    const std::string job =
        book_with_cover(std::string("printer: kdp\ncover: {binding: hardcover}\n") + kTwoPuzzles);
    folder.build(job + "pages: 104\nfill: notes");
    const PrintedPage cover = cover_page(folder);
    CHECK(cover.size.width.inches() == Approx(13.998).margin(0.001));
    CHECK(cover.size.height.inches() == Approx(10.417).margin(0.001));
    CHECK(run({"preflight", folder / "out"}).code == 0);
    CHECK_HAS(folder.try_build(job).err, "needs 75");
    CHECK_HAS(folder.try_build(job + "page: a5").err, "5.5x8.5in, 6x9in");
    CHECK_HAS(folder.try_build(small_book("binding: hardcover")).err, "no figures for a hardcover");

    EditedPdf pdf;
    pdf.open(folder / "out/cover.pdf");
    pdf.set_content(1, "1 0 0 1 -36 0 cm " + pdf.content(1));
    pdf.save();
    CHECK_HAS(run({"preflight", folder / "out"}).err, "too near a fold or an edge");
}

TEST_CASE("the back's sample gives way to a long text, unless the job asks for it") {
    Folder folder;
    const std::string text = "back: " + joined(Strings(100, "words"), " ");
    folder.build(small_book(text));
    CHECK(folder.text_of("out/cover.pdf").find("Puzzle 2") == std::string::npos);
    CHECK_HAS(folder.try_build(small_book("sample: 3")).err, "no puzzle 3");
    folder.build(small_book("sample: 1, back: Short"));
    CHECK_HAS(folder.text_of("out/cover.pdf"), "Puzzle 1");
    CHECK_HAS(folder.try_build(small_book("back: " + joined(Strings(900, "words"), " "))).err,
              "runs into the barcode's space");
}

TEST_CASE("a book keeps its length when the artwork or the spine that it asked for arrives") {
    Folder folder;
    const std::string job = "product: book\nsections: [{count: 24}]\nparts: {hints: true}\n";
    const std::string interior = folder / "out/interior.pdf";

    CHECK_HAS(folder.build(job + "cover: {template: yes}\n").err,
              "the book leaves out the nudges and diagrams in its hints, so that extra pages do "
              "not change the width of the spine");
    const int pages_for_the_artist = page_count(interior);
    folder.put("front.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='900'>"
               "<rect width='600' height='900' fill='navy'/></svg>");
    folder.build(job + "cover: {art: front.svg}\n");
    CHECK(page_count(interior) == pages_for_the_artist);

    const Run asking = folder.try_build(job + "printer: ingram\ncover: yes\n");
    folder.build(job + "printer: ingram\ncover: {spine: 3mm}\n");
    CHECK_HAS(asking.err, fmt::format("the spine of {} pages", page_count(interior)));
}

}  // namespace gridpress::test
