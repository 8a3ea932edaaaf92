#include <set>

#include <fmt/format.h>

#include "config/resources.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "support/built_files.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kBook = "product: book\nseed: 1\ncatalogue: none\n";
constexpr const char* kThreeKinds =
    "sections:\n- {level: easy, count: 12}\n- {kind: sandwich, level: easy, count: 4}\n"
    "- {kind: battleship, level: easy, count: 4}\n";

std::string book_with(const std::string& lines) {
    return kBook + lines + "\n";
}

}  // namespace

TEST_CASE("one job builds for every printer, in black ink alone") {
    const std::string printer = GENERATE(filter(
        [](const std::string& name) { return name != "tablet"; }, from_range(kPrinters.names())));
    INFO(printer);
    Folder folder;
    folder.build(book_with("parts: {notes: 8}\ncover: {spine: 4mm}") + kThreeKinds, "out",
                 {"--printer", printer});
    CHECK(run({"preflight", folder / "out"}).code == 0);
    const Run ink = shell("gs -q -r20 -o - -sDEVICE=ink_cov " + folder / "out/interior.pdf");
    for (const std::string& page : split(trimmed(ink.out), '\n')) {
        CHECK(trimmed(page).starts_with("0.00000  0.00000  0.00000"));
    }
    const std::string pdf = folder.read("out/interior.pdf");
    const bool pdf_x = printer == "ingram" || printer == "offset" || printer == "newsprint";
    CHECK((pdf.find("PDF/X-1a:2001") != std::string::npos) == pdf_x);
    CHECK((pdf.find("/Outlines") != std::string::npos) == (printer == "office"));
    CHECK((pdf.find("/Link") != std::string::npos) == (printer == "office"));

    const std::vector<PrintedPage> pages = pages_of(folder / "out/interior.pdf");
    const double count = static_cast<double>(pages.size());
    const Size cover = pages_of(folder / "out/cover.pdf").at(0).size;
    if (printer == "kdp") {
        CHECK(cover.width.inches() == Approx(12.25 + count * 0.002252).margin(0.0001));
        CHECK(cover.height.inches() == Approx(9.25));
    } else if (printer == "lulu") {
        CHECK(pages[0].size == Size{inch(6.25), inch(9.25)});
        CHECK(cover.width.inches() == Approx(12.25 + count / 444 + 0.06).margin(0.0001));
    } else if (printer == "offset") {
        CHECK(pages.size() % 8 == 0);
        CHECK((pages[0].trim->top - pages[0].bleed->top).millimetres() == Approx(3).margin(0.01));
    }
}

TEST_CASE("a book under the printer's page count is refused with a mend that works") {
    Folder folder;
    const std::string job = book_with("printer: kdp\nsections: [{count: 4}]");
    const Run result = folder.try_build(job);
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "pages; KDP needs 24");
    folder.build(job + split(result.err, '`').at(1));
}

TEST_CASE("a reprint for another printer has the same puzzles, and the spine that it is given") {
    Folder folder;
    const std::string job =
        "product: book\nprinter: kdp\ncover: yes\nsections: [{count: 12, layout: one-up}]\n";
    folder.build(job);
    const Strings before = ids_of(folder.printed());
    CHECK_HAS(folder.try_build(job, "out", {"--printer", "ingram"}).err, "--spine");
    CHECK(folder.try_build(job, "out", {"--spine", "1in"}).code == 2);
    folder.build(job, "out", {"--printer", "ingram", "--spine", "0.5in"});
    CHECK(ids_of(folder.printed()) == before);
    CHECK(pages_of(folder / "out/cover.pdf").at(0).size.width.inches() == Approx(12.75));
}

TEST_CASE("a book has its parts, true page numbers, and puzzles in rising effort") {
    Folder folder;
    folder.build(
        book_with(
            "title: Tides\nisbn: 978-3-16-148410-0\nintroduction: Hello **you**\n"
            "parts: {hints: true, time_line: true, notes: 1, half_title: yes, blank_pages: yes}") +
        kThreeKinds);
    const std::string text = folder.text_of("out/interior.pdf");
    for (const char* part :
         {"ISBN 978-3-16-148410-0", "Hello you", "How to play", "Hints", "Notes", "Time"}) {
        CHECK_HAS(text, part);
    }
    const Strings contents = words_of(replaced(folder.text_of("out/interior.pdf", 5), ".", " "));
    const int opener = std::stoi(*(std::find(contents.begin(), contents.end(), "Sandwich") + 4));
    CHECK(opener % 2 == 1);
    CHECK_HAS(folder.text_of("out/interior.pdf", opener), "Puzzles 13–16");

    const std::vector<Puzzle> puzzles = folder.printed();
    REQUIRE(puzzles.size() == 20);
    CHECK(std::is_sorted(puzzles.begin(), puzzles.begin() + 12,
                         [](const Puzzle& one, const Puzzle& other) {
                             return one.grade->effort < other.grade->effort;
                         }));
    for (const ManifestGrid& grid : read_manifest(folder / "out/manifest.json").grids) {
        if (grid.role == Role::Puzzle || grid.role == Role::Answer) {
            CHECK(grid.puzzle == puzzle_id(puzzles.at(std::stoi(grid.label) - 1)));
        }
    }
}

TEST_CASE("each part can be turned off") {
    Folder folder;
    folder.build(book_with(
        "sections: [{count: 1, level: easy}]\nformats: [png]\ndpi: 50\n"
        "parts: {half_title: no, title: no, copyright: no, contents: no, how_to_play: no, "
        "openers: no,\n"
        "  running_heads: no, page_numbers: no, level_marks: no, answers: no}"));
    const std::vector<PrintedPage> pages = pages_of(folder / "out/interior.pdf");
    REQUIRE(pages.size() == 1);
    CHECK(std::ssize(pages[0].glyphs) == filled_count(folder.printed()[0].givens) + 1);
    CHECK(folder.has("out/pages/page-001.png"));
}

TEST_CASE("every layout suits every page, or says what would") {
    const std::string page = GENERATE("5x8in", "6x9in", "8.5x11in", "a5", "a4");
    for (const std::string& layout : kLayouts.names()) {
        CAPTURE(page, layout);
        Folder folder;
        const bool is_key = layout.starts_with("key-");
        const Run result = folder.try_build(book_with(fmt::format(
            "page: {}\nparts: {{how_to_play: no}}\nsections: [{{level: easy, count: 6}}]\n{}{}{}",
            page, is_key ? "answers: {layout: " : "layout: ", layout, is_key ? "}" : "")));
        if (result.code != 0) {
            CHECK_HAS(result.err, "these would fit: ");
        }
        CHECK((result.code == 0 || (result.code == 2 && layout != "one-up" && layout != "two-up")));
    }
}

TEST_CASE("large print has no type under 16 pt, the key included") {
    Folder folder;
    folder.build(book_with("page: letter\nlayout: large-print") + kThreeKinds);
    double least = 100;
    for (const PrintedPage& page : pages_of(folder / "out/interior.pdf")) {
        for (const PrintedGlyph& glyph : page.glyphs) {
            least = std::min(least, glyph.size.points());
        }
    }
    CHECK(least == Approx(16).margin(0.01));
}

TEST_CASE("every theme and language builds, as do the user's own layout and theme") {
    Folder folder;
    folder.put("three.yaml", "columns: 1\nrows: 3\n");
    folder.put("house.yaml", "like: modern\ndigit-size: 0.7\n");
    Strings themes = kThemes.names();
    themes.emplace_back("house.yaml");
    Strings files;
    for (const std::string& language : kLanguages.names()) {
        const std::string& theme = themes[files.size() % themes.size()];
        folder.build(book_with(fmt::format(
                         "language: {}\ntheme: {}\npage: a4\nlayout: three.yaml\ncover: true\n"
                         "parts: {{hints: yes}}",
                         language, theme)) +
                     kThreeKinds);
        files.push_back(folder.text_of("out/interior.pdf"));
    }
    CHECK(all_differ(files));
}

TEST_CASE("a title prints as typed, on the page and in the metadata") {
    const std::string title =
        GENERATE(R"(Tom & Jerry <b>"1"</b> (a\b) {n})", "Судоку και Łamigłówki");
    Folder folder;
    folder.build(book_with(
        "title: '" + title +
        "'\nsections: [{count: 1}]\nparts: {half_title: yes}\nwording: {book.answers: Key}"));
    CHECK(replaced(folder.text_of("out/interior.pdf", 1), " ", "") == replaced(title, " ", ""));
    CHECK_HAS(shell("pdfinfo " + folder / "out/interior.pdf").out, title);
    CHECK_HAS(folder.text_of("out/interior.pdf"), "Key");
}

TEST_CASE("a cover picture needs 300 dpi") {
    Folder folder;
    folder.put("in", record_text(dealt("classic", "easy")));
    const std::string job = book_with(
        "page: 4x6in\nprinter: offset\nsections: [{count: 8}]\ncover: {spine: 3mm, picture: "
        "art.png}");
    run({"render", folder / "in", "-o", folder / "art.png", "--width", "4in"});
    CHECK_HAS(folder.try_build(job).err, "needs 300");
    shell("gs -q -sDEVICE=png16m -g1300x1900 -o " + folder / "art.png" +
          " -c '1 0 0 setrgbcolor clippath fill showpage'");
    folder.build(job);
    CHECK_HAS(shell("pdfimages -list " + folder / "out/cover.pdf").out, "cmyk");
}

TEST_CASE("with SOURCE_DATE_EPOCH, the same job gives the same bytes") {
    Folder folder;
    folder.put(
        "job.yaml",
        book_with(
            "printer: ingram\ncover: {spine: 3mm}\nformats: [pdf, png, svg, eps, tif]\ndpi: 40") +
            kThreeKinds);
    const Run result = shell("cd " + folder / "" +
                             " && export SOURCE_DATE_EPOCH=1800000000 &&"
                             " $GRIDPRESS build job.yaml -o a -j 1 && sleep 1 &&"
                             " TZ=Asia/Tokyo $GRIDPRESS build job.yaml -o b -j 3 && diff -r a b");
    INFO(result.out);
    CHECK(result.code == 0);
}

TEST_CASE("a user's own puzzles are proved first, and a failed build leaves the last good one") {
    Folder folder;
    const std::string job = book_with("sections: [{file: own.sdm}, {starters: own.sdm, count: 3}]");
    folder.put("own.sdm", grid_text(dealt("classic", "hard").givens));
    folder.build(job);
    const std::vector<Puzzle> puzzles = folder.printed();
    CHECK(puzzles.size() == 4);
    CHECK(all_differ(ids_of(puzzles)));
    CHECK(puzzles[3].family == puzzles[0].family);

    const std::string before = folder.read("out/interior.pdf");
    folder.put("own.sdm", "\n.2.4.4.221434321");
    const Run result = folder.try_build(job);
    CHECK(result.code == 1);
    CHECK_HAS(result.err, "own.sdm:2: this puzzle is not sound: 2 solutions");
    CHECK(folder.read("out/interior.pdf") == before);
}

TEST_CASE("a solution that has lost its puzzle is never printed as one") {
    Folder folder;
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string solution = grid_text(puzzle.solution);
    folder.put("own.csv",
               "puzzle,solution\n" + grid_text(puzzle.givens) + "," + solution + "\n," + solution);
    for (const std::string section : {"{file: own.csv}", "{starters: own.csv, count: 2}"}) {
        const Run result = folder.try_build(book_with("sections: [" + section + "]"));
        CHECK(result.code == 1);
        CHECK_HAS(result.err, "own.csv:3: this grid is already filled in");
    }
    CHECK_HAS(run({"check", folder / "own.csv"}).out, "already filled in");

    Puzzle ships_to_find = dealt("battleship", "easy");
    ships_to_find.givens = ships_to_find.solution;
    CHECK_FALSE(is_filled_in(ships_to_find));
    CHECK_FALSE(is_filled_in(dealt("fleet", "easy")));
}

TEST_CASE("a grid too small for new families still never repeats a puzzle") {
    Folder folder;
    folder.build(book_with(
        "sections: [{size: 4, level: starter, count: 60, symbols: shapes}]\nbooklet: true"));
    CHECK(folder.printed().size() == 60);
    CHECK(all_differ(ids_of(folder.printed())));
    CHECK(pages_of(folder / "out/booklet.pdf").size() ==
          (pages_of(folder / "out/interior.pdf").size() + 3) / 4 * 2);
}

}  // namespace gridpress::test
