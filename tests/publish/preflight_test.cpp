// Each test damages a good PDF and sees preflight catch it.
#include "formats/manifest.hpp"
#include "scene/length.hpp"
#include "support/edited_book.hpp"

namespace gridpress::test {
namespace {

/// A book with one grid a page: puzzles on pages 1 to 4, answers on 5 to 8.
class GoodBook : public EditedBook {
public:
    explicit GoodBook(const std::string& sections =
                          "[{count: 2}, {kind: sandwich, count: 1}, {kind: battleship, count: 1}]")
        : EditedBook(
              "product: book\nseed: 1\nprinter: newsprint\nlayout: one-up\nanswers: {layout: "
              "one-up}\n"
              "parts: {half_title: no, title: no, copyright: no, contents: no, how_to_play: no, "
              "openers: no,\n"
              "  running_heads: no, page_numbers: no, level_marks: no}\n"
              "sections: " +
              sections) {}
};

}  // namespace

TEST_CASE_METHOD(GoodBook, "a good book passes, though written again") {
    set_content(1, content(1));
    CHECK(preflight().code == 0);
}

TEST_CASE_METHOD(GoodBook, "a lost given") {
    edit(2, R"(\(\d\)(\]TJ|Tj)\s*ET\s*Q\s*$)", "()$1 ET Q");
    expect("page 2: puzzle 2", "shows nothing, where the record has");
}

TEST_CASE("drawings that stand in for digits are told apart") {
    GoodBook book("[{count: 1, symbols: shapes}]");
    REQUIRE(book.preflight().code == 0);
    SECTION("mirrored, each cell of the answer has a drawing, but not the right one") {
        const auto box = read_manifest(book.folder() / "out/manifest.json").grids.back().box_mm;
        const std::string mirror =
            "\n-1 0 0 1 " + std::to_string(mm(2 * box[0] + box[2]).points()) + " 0 cm\n";
        // Text is mirrored twice, and so stays as it was.
        const std::string content = replaced(book.content(2), "BT", mirror + "BT");
        book.set_content(2, mirror + replaced(content, "ET", "ET" + mirror));
        book.expect("page 2: answer 1", "r1c1 shows ");
    }
    SECTION("a solid one that has lost its filling") {
        book.edit(1, R"(\bB\b)", "S");
        book.expect("page 1: puzzle 1", "shows an unknown drawing, where the record has");
    }
}

TEST_CASE_METHOD(GoodBook, "a lost sum") {
    edit(3, R"(\(\d+\)(\]TJ|Tj)\s*ET\s*Q\s*$)", "()$1 ET Q");
    expect("page 3: puzzle 3", "the sum of column 9 reads nothing");
}

TEST_CASE_METHOD(GoodBook, "a lost reveal") {
    edit(4, R"(re\s+f)", "re n");
    expect("page 4: puzzle 4", "is not shown as ship");
}

TEST_CASE_METHOD(GoodBook, "two answers that have changed places") {
    const std::string first = content(5);
    const std::string second = content(6);
    set_content(5, second);
    set_content(6, first);
    expect("page 5: answer 1", "page 6: answer 2");
}

TEST_CASE_METHOD(GoodBook, "an answer under another's number") {
    edit(5, R"(\(1\)Tj)", "(2)Tj");
    expect("page 5: answer 1", "its label reads 2");
}

TEST_CASE_METHOD(GoodBook, "digits painted white") {
    set_content(1, replaced(content(1), "0 0 0 1 k", "0 0 0 0 k"));
    expect("page 1: puzzle 1", "shows nothing");
}

TEST_CASE_METHOD(GoodBook, "RGB") {
    edit(1, "0 0 0 1 K", "0 0 0 RG");
    expect("page 1", "RGB colour");
}

TEST_CASE_METHOD(GoodBook, "a second ink") {
    edit(1, "0 0 0 1 K", "0.5 0 0 1 K");
    expect("page 1", "ink other than black");
}

TEST_CASE_METHOD(GoodBook, "a thin line") {
    edit(2, R"([\d.]+ w)", "0.1 w");
    expect("page 2", "a line of 0.10 pt; newsprint needs 0.5 pt");
}

TEST_CASE_METHOD(GoodBook, "a page that has slipped into the margin") {
    set_content(1, "1 0 0 1 -40 0 cm " + content(1));
    expect("page 1", "outside the safe area");
}

TEST_CASE_METHOD(GoodBook, "transparency") {
    page(3).replaceKey("/Group", QPDFObjectHandle::parse("<< /S /Transparency >>"));
    expect("page 3", "transparency");
}

TEST_CASE_METHOD(GoodBook, "a font that is not embedded") {
    for (QPDFObjectHandle object : pdf().getAllObjects()) {
        if (object.isDictionary()) {
            object.removeKey("/FontFile3");
        }
    }
    expect("page 1", "is not embedded");
}

TEST_CASE_METHOD(GoodBook, "a lost page") {
    pdf().removePage(page(8));
    expect("7 pages", "that page is missing");
}

TEST_CASE_METHOD(GoodBook, "no output intent") {
    pdf().getRoot().removeKey("/OutputIntents");
    expect("as PDF/X-1a", "an output intent");
}

TEST_CASE_METHOD(GoodBook, "a file cut short") {
    folder().put("out/interior.pdf", folder().read("out/interior.pdf").substr(0, 3000));
    CHECK_HAS(run({"preflight", folder() / "out"}).err, "the file is damaged");
}

}  // namespace gridpress::test
