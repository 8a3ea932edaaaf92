#include <fmt/core.h>

#include "config/job.hpp"
#include "input/picture_file.hpp"
#include "publish/book/interior.hpp"
#include "support/built_files.hpp"
#include "support/frames.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kWordsBook =
    "product: book\ntitle: Own Words\nseed: 4\ncatalogue: none\n"
    "sections: [{kind: classic, size: 4, level: easy, count: 2}]\n";

/// Writes a picture of 600 by 300 pixels whose left half is red.
void put_picture(const Folder& folder, const std::string& name) {
    REQUIRE(shell(fmt::format("gs -q -sDEVICE={} -g600x300 -r72 -o '{}' -c '1 0 0 setrgbcolor "
                              "0 0 300 300 rectfill showpage'",
                              name.ends_with(".png") ? "png16m" : "jpeg", folder / name))
                .code == 0);
}

/// Returns the page and the bounds of each picture in a PDF.
std::vector<std::pair<int, Rect>> pictures_in(const std::string& pdf) {
    std::vector<std::pair<int, Rect>> found;
    for (const PrintedPage& page : pages_of(pdf)) {
        for (const Rect& bounds : pictures_on(page)) {
            found.emplace_back(page.number, bounds);
        }
    }
    return found;
}

}  // namespace

TEST_CASE("a page of Markdown with a picture is set in a book, and passes preflight") {
    Folder folder;
    std::filesystem::create_directory(folder / "words");
    put_picture(folder, "words/our desk.png");
    folder.put("words/welcome.md",
               "# Welcome\n\nWe *like* grids.\n\n![](our%20desk.png \"Our desk\")\n\n"
               "1. Look\n2. Think\n\n| Level | Minutes |\n|---|--:|\n| Easy | 5 |\n");
    const std::string printer = GENERATE("office", "ingram");
    folder.build(kWordsBook + ("introduction: words/welcome.md\nparts: {notes: 4, half_title: yes, "
                               "blank_pages: yes}\nprinter: " +
                               printer));
    CHECK_HAS(folder.text_of("out/interior.pdf", 7),
              "Welcome We like grids. Our desk 1. Look 2. Think Level Minutes Easy 5");
    const auto pictures = pictures_in(folder / "out/interior.pdf");
    REQUIRE(pictures.size() == 1);
    CHECK(pictures[0].first == 7);
    CHECK(pictures[0].second.width.inches() == Approx(2).margin(0.001));
    CHECK(run({"preflight", folder / "out"}).code == 0);
}

TEST_CASE("own pages stand at the front and the back, on the side that is asked for") {
    Folder folder;
    folder.put("also.md", "# Also by us\n\nMore grids.");
    folder.build(std::string(kWordsBook) +
                 "parts: {half_title: yes, blank_pages: yes}\n"
                 "front: [{text: For Ada}, {text: A motto, side: right}]\n"
                 "back: [{text: also.md, side: left}]\n");
    CHECK(folder.text_of("out/interior.pdf", 5) == "For Ada");
    CHECK(folder.text_of("out/interior.pdf", 6).empty());
    CHECK(folder.text_of("out/interior.pdf", 7) == "A motto");
    const Strings contents = words_of(replaced(folder.text_of("out/interior.pdf", 9), ".", " "));
    REQUIRE(contents.at(contents.size() - 2) == "us");
    const int page = std::stoi(contents.back());
    CHECK(page % 2 == 0);
    CHECK_HAS(folder.text_of("out/interior.pdf", page), "Also by us More grids.");
}

TEST_CASE("a page of one's own that cannot be set is refused, and nothing is written") {
    Folder folder;
    put_picture(folder, "whole.png");
    folder.put("cut.png",
               folder.read("whole.png").substr(0, folder.read("whole.png").size() - 200));
    folder.put("wide.md", "Text.\n\n| " + std::string(90, 'W') + " |\n|---|\n");
    const auto [keys, message] = GENERATE(table<std::string, std::string>({
        {"front: [dedication.md]", "out.yaml:6: each entry of `front` must say what it holds"},
        {"front: [{text: My Dedication.DOCX}]",
         "out.yaml:6: `My Dedication.DOCX` is the name of a file"},
        {"introduction: lost.md", "out.yaml:6: there is no file `lost.md`"},
        {"front: [{text: ''}]", "this page has nothing to print"},
        {"back: [{text: x, side: rigth}]", "`right`"},
        {"back: [{text: '![](lost.png)'}]", "out.yaml:6: `lost.png`: this picture cannot be read"},
        {"back: [{text: '![](cut.png)'}]", "`cut.png`: this picture cannot be read"},
        {"introduction: wide.md", "wide.md:3: a row of the table does not fit"},
    }));
    const Run result = folder.try_build(kWordsBook + keys);
    CHECK(result.code == 2);
    CHECK_HAS(result.err, message);
    CHECK_FALSE(folder.has("out/interior.pdf"));
}

TEST_CASE("a photograph is turned upright as its camera recorded") {
    Folder folder;
    put_picture(folder, "level.jpg");
    // This Exif segment has one entry, which says to turn the picture a quarter clockwise.
    constexpr char kExif[] =
        "\xFF\xE1\0\x22"
        "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    const auto picture = read_picture(
        folder.put("turned.jpg", folder.read("level.jpg").insert(2, kExif, sizeof kExif - 1)));
    REQUIRE(picture->width == 300);
    REQUIRE(picture->height == 600);
    const std::vector<std::uint8_t> pixels = picture->pixels({}).samples;
    const auto green_at = [&](std::size_t x, std::size_t y) {
        return pixels.at((y * 300 + x) * 3 + 1);
    };
    CHECK(green_at(250, 100) < 20);
    CHECK(green_at(50, 500) > 235);
}

TEST_CASE("one page of a book is drawn without the others") {
    TextFile file("book.yaml", kWordsBook, Legacy::Refuse);
    const Job job = read_job(file, {}, [](const auto&...) {});
    const auto& book = std::get<BookSpec>(job.spec);
    Edition edition(job, {});
    const std::vector<Chapter> chapters{{&book.sections.front(), {{dealt("classic", "easy")}}}};
    const Interior interior(book, edition, chapters);
    // Laying out has noted no grid for the manifest, and no example for the records.
    CHECK_THROWS(edition.entry(0));
    CHECK(edition.records().empty());

    CHECK_HAS(text_in(interior.draw_page(7).frame), "page 9");
    CHECK(edition.entry(0).entry.answer_page == 9);
    CHECK_THROWS(edition.entry(1));
}

}  // namespace gridpress::test
