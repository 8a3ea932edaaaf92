// The pages that give the rules of a book's kinds.
#include <algorithm>

#include <fmt/core.h>

#include "kinds/registry.hpp"
#include "publish/sentences.hpp"
#include "support/book_pages.hpp"

namespace gridpress::test {
namespace {

std::string book_of(const std::string& sections, const std::string& more) {
    return fmt::format(
        "product: book\nseed: 1\npage: 6x9in\nsections: [{}]\n{}\nparts: {{title: no, copyright: "
        "no, contents: no, openers: no, answers: no}}\n",
        sections, more);
}

std::string one_of_each(const Strings& kinds) {
    return fmt::format("{{kind: [{}], level: easy, count: {}}}", joined(kinds, ", "), kinds.size());
}

}  // namespace

TEST_CASE("a book of many kinds explains several on a page, and fills its pages") {
    const Strings kinds{"classic", "diagonal", "jigsaw", "thermo", "sandwich", "xv", "arrow"};
    Folder folder;
    folder.build(book_of(one_of_each(kinds), "catalogue: none"));
    const std::vector<ManifestGrid> examples = grids_as(folder, Role::Example);
    REQUIRE(examples.size() == kinds.size());
    CHECK(grids_as(folder, Role::Diagram).size() == kinds.size());
    CHECK(examples.back().page <= 4);
    const std::vector<PrintedPage> pages = interior_of(folder);
    for (int number = 1; number < examples.back().page; ++number) {
        Length lowest;
        for (const PrintedGlyph& glyph : pages[number - 1].glyphs) {
            // The folio stands lower than this.
            lowest = glyph.centre.y < inch(8.3) ? std::max(lowest, glyph.centre.y) : lowest;
        }
        INFO(number);
        CHECK(lowest > inch(6.5));
    }
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK_HAS(text, "Fill the grid");
    CHECK(text.find("Fill the grid") == text.rfind("Fill the grid"));
}

TEST_CASE("a kind's rules, its move and then its solution share a page") {
    const Strings titles{"Classic Sudoku", "Killer Sudoku", "Kropki Sudoku"};
    Folder folder;
    folder.build(book_of(one_of_each({"classic", "killer", "kropki"}),
                         "catalogue: none\nprinter: kdp\npages: 24"));
    const std::vector<ManifestGrid> moves = grids_as(folder, Role::Diagram);
    const std::vector<ManifestGrid> solutions = grids_as(folder, Role::Example);
    REQUIRE(moves.size() == titles.size());
    REQUIRE(solutions.size() == titles.size());
    for (std::size_t i = 0; i < titles.size(); ++i) {
        INFO(titles[i]);
        CHECK_HAS(folder.text_of("out/interior.pdf", moves[i].page), titles[i]);
        CHECK(solutions[i].page == moves[i].page);
        const auto& move = moves[i].box_mm;
        const auto& solution = solutions[i].box_mm;
        CHECK((move[0] + move[2] < solution[0] || move[1] + move[3] < solution[1]));
    }
}

TEST_CASE("the example of a word sudoku has its letters under it") {
    Folder folder;
    folder.build(
        book_of("{level: easy, word: DUMPLINGS, count: 1}, " + one_of_each({"diagonal", "jigsaw"}),
                "catalogue: none"));
    const std::vector<ManifestGrid> examples = grids_as(folder, Role::Example);
    REQUIRE(examples.size() == 3);
    CHECK(examples[0].has_symbol_strip);
    CHECK_FALSE(examples[1].has_symbol_strip);
}

TEST_CASE("a small grid of pictures has no bars behind them, and large first moves") {
    Folder folder;
    folder.build(
        "product: book\nseed: 1\ncatalogue: none\npage: 8.5x8.5in\n"
        "sections: [{size: 4, level: easy, symbols: fruit, count: 1}]");
    const ManifestGrid solution = grids_as(folder, Role::Example).at(1);
    CHECK(solution.is_plain_answer);
    CHECK_HAS(folder.text_of("out/interior.pdf"), "in any row");
    CHECK(grids_as(folder, Role::Diagram).at(0).box_mm[2] > 65);
}

TEST_CASE("two first moves in large print share a page") {
    Folder folder;
    folder.build(
        "product: book\nseed: 1\ncatalogue: none\npage: 8x10in\nlayout: large-print\n"
        "theme: gift\nsections: [{level: easy, count: 1}]");
    const std::vector<int> pages = pages_with(folder, Role::Diagram);
    REQUIRE(pages.size() == 2);
    CHECK(pages[0] == pages[1]);
    CHECK_HAS(folder.text_of("out/interior.pdf", pages[0]), "a digit that matters");
}

TEST_CASE("a stored book that was filled under longer rules keeps its puzzles and numbers") {
    const auto job = [](const std::string& first, const std::string& more) {
        return book_of(fmt::format("{{level: easy, layout: two-up, {}}}, {}", first,
                                   one_of_each({"diagonal", "jigsaw", "thermo"})),
                       "pages: 12\n" + more);
    };
    const std::string filling = "count: 2, fill: true";
    Folder folder;
    // With each kind's rules at length, 12 puzzles filled the first section.
    folder.build(job("count: 12", "catalogue: own.db"));
    const Strings stored = ids_of(folder.printed());
    folder.build(job(filling, "catalogue: own.db\nfill: puzzles"));
    CHECK(ids_of(folder.printed()) == stored);
    folder.build(job(filling, "catalogue: none\nfill: puzzles"), "new");
    CHECK(folder.printed("new").size() > stored.size());
}

TEST_CASE("a small book in large print keeps all its type large, the letters of a word too") {
    Folder folder;
    const Run result = folder.try_build(
        "product: book\nseed: 1\ncatalogue: none\npage: 5x8in\nlayout: large-print\nsections: "
        "[{level: easy, word: EDUCATION, count: 1}, " +
        one_of_each({"diagonal", "jigsaw"}) + "]");
    INFO(result.err);
    CHECK(result.code == 0);
}

TEST_CASE("the caption of a joined kind's example speaks of each rule") {
    for (const char* language : {"en", "fr", "de", "es", "it", "pl"}) {
        const Wording wording(language);
        for (const Kind* kind : all_kinds()) {
            const RuleTraits& rule = kind->rules().front()->traits();
            INFO(language << " " << rule.name);
            CHECK((!rule.combines || wording.has(fmt::format("also.{}", rule.name))));
        }
    }
    const Wording english("en");
    const std::string both = example_caption(dealt("sandwich+thermo", "easy"), english, {});
    CHECK_HAS(both, "between the 1 and the 9");
    CHECK_HAS(both, "thermometer starts in row");
    const std::string shaded = example_caption(dealt("killer+xv", "easy"), english, {});
    CHECK_HAS(shaded, "cage");
    CHECK_HAS(shaded, "letter");
    CHECK(shaded.find("shaded") == shaded.rfind("shaded"));
}

}  // namespace gridpress::test
