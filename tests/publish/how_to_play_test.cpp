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
