// A publisher's pictures, PDFs and placed texts as pages of a book.
#include "support/book_pages.hpp"
#include "support/picture_files.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kTwoSections =
    "sections: [{level: easy, size: 4, count: 2}, INSERT{level: easy, size: 6, count: 2}]\n";

std::string with_insert(const std::string& entry) {
    return replaced(kTwoSections, "INSERT", entry.empty() ? "" : entry + ", ");
}

/// Writes a PDF of three pages of 6 by 9 inches, which read "Offer 1" to "Offer 3".
void put_offers(const Folder& folder) {
    REQUIRE(
        shell(fmt::format("gs -q -sDEVICE=pdfwrite -dDEVICEWIDTHPOINTS=432 "
                          "-dDEVICEHEIGHTPOINTS=648 -o '{}' -c '<< /NeverEmbed [] >> "
                          "setdistillerparams /Palatino-Roman 24 selectfont [(Offer 1) (Offer 2) "
                          "(Offer 3)] {{ 150 300 moveto show showpage }} forall'",
                          folder / "offers.pdf"))
            .code == 0);
}

}  // namespace

TEST_CASE("a page among the sections changes no puzzle or number, locked or not") {
    Folder folder;
    const bool has_catalogue = GENERATE(true, false);
    const std::string job = bare_book() + (has_catalogue ? "" : "catalogue: none\n");
    folder.build(job + with_insert(""));
    const Strings ids = ids_of(folder.printed());
    folder.build(job + with_insert("{text: Half time}"));
    CHECK(ids_of(folder.printed()) == ids);
    CHECK_HAS(folder.text_of("out/interior.pdf", 2), "Half time");
    REQUIRE((run({"lock", folder / "out.yaml"}).code == 0) == has_catalogue);
    folder.build(job + with_insert("{text: Half time}, {text: More, side: left}"));
    CHECK(ids_of(folder.printed()) == ids);
    CHECK(pages_with(folder, Role::Puzzle) == std::vector{1, 1, 5, 5});
}

TEST_CASE("chosen pages of a PDF are put in, and listed under the user's title") {
    Folder folder;
    put_offers(folder);
    folder.build(replaced(bare_book(), "contents: no", "contents: yes") +
                 with_insert("{pdf: offers.pdf, pages: [3, 1-2], title: Our offers, side: left}") +
                 "back: [{text: '# Unlisted', contents: false}]");
    const std::string contents =
        joined(words_of(replaced(folder.text_of("out/interior.pdf", 1), ".", " ")), " ");
    CHECK_HAS(contents, "Our offers 4");
    CHECK(contents.find("Unlisted") == std::string::npos);
    CHECK(folder.text_of("out/interior.pdf", 4) == "Offer 3");
    CHECK(folder.text_of("out/interior.pdf", 6) == "Offer 2");
}

TEST_CASE("a picture keeps to the margins, or takes the whole page and brings bleed") {
    Folder folder;
    put_drawing(folder, "art.svg", 100, 150);
    const std::string job = bare_book() + "printer: kdp\npages: 24\nmargins: 1in\n";
    folder.build(job + with_insert("{picture: art.svg}"));
    const PrintedPage within = interior_of(folder).at(1);
    CHECK(within.size == Size{inch(6), inch(9)});
    CHECK(pictures_on(within).at(0).width.inches() == Approx(4).margin(0.01));
    CHECK(folder.text_of("out/interior.pdf", 2) == "2");

    CHECK_HAS(folder.build(job + with_insert("{picture: art.svg, fit: page}")).err, "has bleed");
    const PrintedPage whole = interior_of(folder).at(1);
    CHECK(nearly_equal(whole.size, {inch(6.125), inch(9.25)}));
    CHECK(pictures_on(whole).at(0).grown(pt(0.1)).contains(Rect{{}, {}, inch(6.125), inch(9.25)}));
    CHECK(folder.text_of("out/interior.pdf", 2).empty());
    CHECK(run({"preflight", folder / "out"}).code == 0);
}

TEST_CASE("a picture that is too coarse for a whole page is told of the bleed") {
    Folder folder;
    const auto build_with = [&](std::size_t width, int height) {
        folder.put("advert.png",
                   png_of(std::vector<std::uint8_t>(width, 128), height, PNG_COLOR_TYPE_GRAY));
        return folder.try_build(bare_book() + "printer: kdp\npages: 24\n" +
                                with_insert("{picture: advert.png, fit: page}"));
    };
    const Run without_bleed = build_with(1800, 2700);
    CHECK(without_bleed.code == 1);
    CHECK_HAS(without_bleed.err, "fill the bleed as well as the page");
    CHECK_HAS(without_bleed.err, "1838x2775 pixels");
    CHECK(build_with(1838, 2775).code == 0);
}

TEST_CASE("a dedication stands where it is put, with a head and a number only if asked") {
    Folder folder;
    folder.build(
        bare_book() + with_insert("") +
        "margins: 1in\nfront:\n- {text: Ada, align: right, position: bottom, type_size: 20pt}\n"
        "- {text: Motto, title: Words, running_head: yes, page_number: yes}\n");
    const std::vector<PrintedGlyph> glyphs = interior_of(folder).at(0).glyphs;
    REQUIRE(glyphs.size() == 3);
    CHECK(glyphs.back().size.points() == Approx(20).margin(0.01));
    CHECK(glyphs.back().bounds.right().inches() == Approx(5).margin(0.03));
    CHECK(glyphs.back().centre.y > inch(7));
    CHECK(folder.text_of("out/interior.pdf", 2) == "Words Motto 2");
}

TEST_CASE("a logo takes the place of the grid on the title page") {
    Folder folder;
    put_drawing(folder, "logo.svg", 30, 10);
    const auto [keys, pictures] =
        GENERATE(std::pair("logo: logo.svg", 1U), std::pair("logo: none", 0U));
    folder.build(replaced(bare_book(), " title: no", " title: yes") + with_insert("") + keys);
    CHECK(folder.text_of("out/interior.pdf", 1) == "Tides");
    CHECK(pictures_on(interior_of(folder).at(0)).size() == pictures);
}

TEST_CASE("an entry that asks for a page in a contradictory way is refused") {
    Folder folder;
    put_offers(folder);
    put_drawing(folder, "art.svg", 10, 10);
    const auto [entry, message] = GENERATE(table<std::string, std::string>({
        {"{pdf: offers.pdf, pages: 2-4}", "this PDF has 3 pages, so it has no page 4"},
        {"{text: x, picture: art.svg}", "both `text` and `picture`"},
        {"{text: x, count: 2}", "both a section of puzzles and a page"},
        {"{text: x, fit: page}", "`fit` does not apply to a text"},
        {"{picture: art.svg, fit: page, align: left}", "`align` does not apply"},
        {"{picture: art.svg, contents: true}", "add `title`"},
    }));
    const Run result = folder.try_build(bare_book() + with_insert(entry));
    CHECK(result.code == 2);
    CHECK_HAS(result.err, message);
}

}  // namespace gridpress::test
