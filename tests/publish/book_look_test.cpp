// What a book looks like when its job says nothing of that.
#include <algorithm>

#include "support/book_pages.hpp"
#include "text/quotation_marks.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kPlainBook = "product: book\ntitle: Tides\nseed: 1\ncatalogue: none\n";

std::size_t times_said(const std::string& text, const std::string& words) {
    return (text.size() - replaced(text, words, "").size()) / words.size();
}

}  // namespace

TEST_CASE("the first puzzle comes early, no page is blank, and an opener leads with its level") {
    Folder folder;
    const std::string job =
        kPlainBook + std::string("sections: [{level: easy, count: 3}, {level: hard, count: 2}]\n");
    CHECK(folder.build(job).err.find("blank") == std::string::npos);
    CHECK(pages_with(folder, Role::Puzzle) == std::vector{7, 7, 8, 10, 10});
    CHECK_HAS(folder.text_of("out/interior.pdf", 9), "Hard Classic Sudoku Puzzles 4–5 Pencil in");

    folder.build(job + "parts: {half_title: yes, blank_pages: yes}");
    CHECK(pages_with(folder, Role::Puzzle).front() == 10);
}

TEST_CASE("a book of A4 or Letter has four puzzles a page") {
    Folder folder;
    folder.build(bare_book() +
                 "sections: [{level: easy, count: 5}]\npage: " + GENERATE("a4", "letter"));
    CHECK(pages_with(folder, Role::Puzzle) == std::vector{1, 1, 1, 1, 2});
}

TEST_CASE("a book that is thin for its printer is spread out before it is refused") {
    Folder folder;
    folder.build(kPlainBook + std::string("printer: kdp\nparts: {notes: 12}\n"
                                          "sections: [{level: easy, count: 2}]"));
    CHECK(interior_of(folder).size() == 24);
    CHECK(folder.text_of("out/interior.pdf", 1) == "Tides");
}

TEST_CASE("a book has as many level marks as it has levels") {
    Folder folder;
    const auto marks_above_first = [&](const std::string& levels) {
        folder.build(bare_book() + "sections: [{size: 4, count: 3, level: " + levels + "}]");
        const auto [left, top, width, height] = grids_as(folder, Role::Puzzle).front().box_mm;
        const std::vector<PrintedMark> marks = interior_of(folder).front().marks;
        return std::ranges::count_if(marks, [edge = mm(top - 1)](const PrintedMark& mark) {
            return mark.bounds.bottom() < edge;
        });
    };
    CHECK(marks_above_first("easy") == 0);
    // A mark is read back as more than one path.
    const auto paths_of_two = marks_above_first("[starter, easy]");
    CHECK(paths_of_two > 0);
    CHECK(marks_above_first("[starter, gentle, easy]") * 2 == paths_of_two * 3);
}

TEST_CASE("a children's book has children's rules, once") {
    Folder folder;
    folder.build(kPlainBook + std::string("sections: [{size: 4, level: starter, count: 1}, "
                                          "{size: 6, level: gentle, count: 1}]"));
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK(times_said(text, "Fill in the empty squares") == 1);
    CHECK_HAS(text, "each number");
}

TEST_CASE("a book promises rising effort only if it has that order") {
    Folder folder;
    const auto [keys, times] =
        GENERATE(std::pair("order: effort", 1U), std::pair("order: file", 0U),
                 std::pair("level: [easy, medium]", 0U));
    folder.build(kPlainBook + fmt::format("sections: [{{count: 2, {}}}]", keys));
    CHECK(times_said(folder.text_of("out/interior.pdf"), "quickest") == times);
}

TEST_CASE("large print has no light face, and fits a killer's example") {
    Folder folder;
    folder.build(kPlainBook + std::string("page: 8.5x8.5in\nlayout: large-print\n"
                                          "sections: [{kind: killer, level: easy, count: 1}]"));
    const std::string fonts = shell("pdffonts " + folder / "out/interior.pdf").out;
    CHECK_HAS(fonts, "Bold");
    CHECK(times_said(fonts, "Light") + times_said(fonts, "Display") == 0);
}

TEST_CASE("a title's apostrophes are curled wherever it is printed") {
    CHECK(with_curly_apostrophes("L'été des solvers'") == "L’été des solvers’");
    CHECK(with_curly_apostrophes("The 'Gran's Best' 6' Grid") == "The 'Gran’s Best' 6' Grid");

    Folder folder;
    folder.build(
        "product: book\ntitle: Gran's Tides\nsubtitle: A Solver's Year\nseed: 1\ncatalogue: none\n"
        "cover: {spine: 5mm}\nsections: [{title: Tom's Own, size: 4, level: easy, count: 8}]\n");
    for (const std::string file : {"out/interior.pdf", "out/cover.pdf"}) {
        const std::string text = folder.text_of(file);
        CHECK_HAS(text, "A Solver’s Year");
        CHECK(text.find('\'') == std::string::npos);
    }
}

TEST_CASE("a picture that loses much in filling its page draws a warning") {
    Folder folder;
    put_drawing(folder, "wide.svg", 300, 200);
    put_drawing(folder, "near.svg", 150, 205);
    const std::string job = bare_book() + "page: a5\nsections: [{size: 4, count: 1}]\nback: ";
    CHECK_HAS(folder.build(job + "[{picture: wide.svg, fit: page}]").err,
              "`wide.svg` does not have the page's shape, so 53% of its width is cut off");
    const Run whole = folder.build(job + "[{picture: wide.svg}, {picture: near.svg, fit: page}]");
    CHECK(whole.err.find("cut off") == std::string::npos);
}

TEST_CASE("an opener speaks of letters or symbols where the grids have no digits") {
    Folder folder;
    folder.build(kPlainBook +
                 std::string("for_children: no\nsections:\n"
                             "  - {size: 6, level: easy, count: 1, word: PLANET}\n"
                             "  - {size: 6, level: easy, count: 1, symbols: shapes}\n"));
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK_HAS(text, "the only place where a letter can go");
    CHECK_HAS(text, "the only place where a symbol can go");
    CHECK(times_said(text, "the only place where a digit can go") == 0);
}

}  // namespace gridpress::test
