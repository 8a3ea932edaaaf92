#include "config/job.hpp"
#include "publish/book/interior.hpp"
#include "support/frames.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kShadedBook =
    "product: book\ntitle: Hues\nseed: 4\ncatalogue: none\npage: a5\nlayout: one-up\n"
    "parts: {half_title: false, title: false, copyright: false, contents: false,\n"
    "        how_to_play: false, openers: false}\n"
    "sections: [{kind: diagonal, size: 6, level: easy, count: 1}]\n";

/// Returns the first page of a book with some more keys.
Frame first_page(const std::string& keys, const Folder& folder = {}) {
    TextFile file(folder / "book.yaml", kShadedBook + keys, Legacy::Refuse);
    const Job job = read_job(file, {}, [](const auto&...) {});
    const auto& book = std::get<BookSpec>(job.spec);
    Edition edition(job, {});
    const std::vector<Chapter> chapters{{&book.sections.front(), {{dealt("diagonal", "easy")}}},
                                        {&book.sections.front(), {{dealt("diagonal", "hard")}}, 2}};
    return Interior(book, edition, chapters).draw_page(1).frame;
}

template <typename Sort>
std::vector<Sort> items_in(const Frame& page) {
    std::vector<Sort> found;
    each_item(page, {}, [&](const Item& item, const Placement& /*placement*/) {
        if (const auto* wanted = std::get_if<Sort>(&item)) {
            found.push_back(*wanted);
        }
    });
    return found;
}

std::string text_in_colour(const Frame& page) {
    std::string text;
    for (const GlyphRun& run : runs_in(page)) {
        text += run.ink.is_grey() ? "" : run.text;
    }
    return text;
}

}  // namespace

TEST_CASE("colour goes to headings, level marks and tints, and never to digits or grid lines") {
    const std::string colour = GENERATE("black", "'#c8372d'", "full");
    const Frame page = first_page("colour: " + colour);
    const bool is_black = colour == "black";
    CHECK(text_in_colour(page) == (is_black ? "" : "1"));
    CHECK(items_in<Block>(page).at(0).ink.is_grey() == is_black);
    CHECK(items_in<Shape>(page).at(0).stroke.is_grey() == is_black);
    for (const Lines& lines : items_in<Lines>(page)) {
        CHECK(lines.ink == Ink::black());
    }
}

TEST_CASE("an ink that is too pale to read leaves the type black, and a theme may too") {
    const Frame yellow = first_page("colour: '#f5d400'");
    CHECK(text_in_colour(yellow).empty());
    CHECK_FALSE(items_in<Block>(yellow).at(0).ink.is_grey());
    Folder folder;
    folder.put("own.yaml", "heading-colour: black\n");
    CHECK(text_in_colour(first_page("colour: full\ntheme: own.yaml", folder)).empty());
}

TEST_CASE("preflight can read type in any ink that is dark enough to be used for it") {
    const std::string printer = GENERATE("offset", "office");
    const std::string ink =
        GENERATE("#0a6ebd", "#0072bc", "#00a0e0", "#ff20ff", "#6060ff", "#00c000");
    Folder folder;
    const Run built =
        folder.try_build("product: book\nseed: 1\ntheme: modern\nprinter: " + printer +
                         "\ncolour: '" + ink + "'\nsections: [{level: easy, count: 1}]");
    INFO(printer << ' ' << ink << '\n' << built.err);
    CHECK(built.code == 0);
}

TEST_CASE("box lines are at least 2.6 times the cell lines, also where a printer thickens those") {
    const std::vector<Lines> lines =
        items_in<Lines>(first_page("theme: ink-saver\nprinter: newsprint"));
    CHECK(lines.at(0).weight >= pt(0.5));
    CHECK(lines.at(1).weight / lines.at(0).weight > 2.599);
}

TEST_CASE("borders and corners keep clear of the puzzle and of the printer's margins") {
    Folder folder;
    folder.put("holly.svg",
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="20mm" )"
               R"(viewBox="0 0 20 20"><circle cx="10" cy="10" r="9" fill="#284"/></svg>)");
    const std::string keys = GENERATE(
        "border: line", "border: double\ncorners: leaves", "border: dots\ncorners: squares",
        "border: stitches\ncorners: fans", "border: waves\ncorners: stars", "border: chequers",
        "border: holly.svg", "border: {repeat: holly.svg}\ncorners: holly.svg");
    CAPTURE(keys);
    const Frame plain = first_page("");
    const Frame bordered = first_page(keys, folder);
    CHECK(items_in<GridTag>(bordered).at(0).cells.width <
          items_in<GridTag>(plain).at(0).cells.width);
    const auto marks = [](const Frame& page) {
        return items_in<Lines>(page).size() + items_in<Shape>(page).size() +
               items_in<Block>(page).size() + items_in<Image>(page).size();
    };
    CHECK(marks(bordered) > marks(plain));
    CHECK(folder.try_build(kShadedBook + keys).code == 0);
    CHECK(
        folder.try_build("product: worksheet\nsections: [{size: 4, level: easy}]\n" + keys, "sheet")
            .code == 0);
}

}  // namespace gridpress::test
