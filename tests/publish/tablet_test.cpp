#include <set>

#include "support/book_pages.hpp"
#include "support/edited_pdf.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kTabletBook =
    "product: book\ntitle: Lap Book\nseed: 1\ncatalogue: none\nprinter: tablet\nlayout: one-up\n"
    "parts: {hints: yes, blank_pages: yes}\nback: [{text: The end, side: right}]\n"
    "sections: [{size: 4, level: easy, count: 2}, {size: 6, level: easy, count: 1}]\n";

/// Returns the pages that the links over some words lead to.
std::set<int> targets_of(const PrintedPage& page, const std::string& words) {
    std::set<int> targets;
    for (const PrintedLink& link : page.links) {
        std::string text;
        for (const PrintedGlyph& glyph : page.glyphs) {
            text += link.bounds.contains(glyph.centre) ? glyph.text : "";
        }
        if (text.starts_with(words) || text.ends_with(words)) {
            targets.insert(link.page);
        }
    }
    return targets;
}

int page_of(const Folder& folder, Role role, const std::string& label) {
    for (const ManifestGrid& grid : read_manifest(folder / "out/manifest.json").grids) {
        if (grid.role == role && grid.label == label) {
            return grid.page;
        }
    }
    return 0;
}

}  // namespace

TEST_CASE("a cover costs a tablet's book none of its diagrams") {
    Folder folder;
    folder.build(kTabletBook);
    const std::size_t pages = interior_of(folder).size();
    const Run covered = folder.build(std::string(kTabletBook) + "cover: {template: yes}");
    CHECK(covered.err.find("leaves out") == std::string::npos);
    CHECK(interior_of(folder).size() == pages + 1);
}

TEST_CASE("a tablet's book is one PDF with its cover, no blank page, and links all round") {
    const bool has_cover = GENERATE(true, false);
    Folder folder;
    folder.build(std::string(kTabletBook) + (has_cover ? "cover: {paper: cream}" : ""));
    CHECK_FALSE(folder.has("out/cover.pdf"));
    const std::vector<PrintedPage> pages = interior_of(folder);
    CHECK(pages[0].inks.has_rgb == has_cover);
    for (const PrintedPage& page : pages) {
        CHECK_FALSE(page.glyphs.empty());
        CHECK(page.size == pages.back().size);
    }

    const int puzzle = page_of(folder, Role::Puzzle, "2");
    const int answer = page_of(folder, Role::Answer, "2");
    CHECK(targets_of(pages.at(puzzle - 1), "Answer") == std::set{answer});
    CHECK(targets_of(pages.at(answer - 1), "Puzzle").contains(puzzle));
    const std::set<int> hints = targets_of(pages.at(puzzle - 1), "Hint");
    REQUIRE(hints.size() == 1);
    const int hint = *hints.begin();
    CHECK_HAS(folder.text_of("out/interior.pdf", hint), "Hints");
    CHECK(targets_of(pages.at(hint - 1), "Puzzle").contains(puzzle));
    CHECK(targets_of(pages.at(hint - 1), "Answer").contains(answer));
    CHECK(targets_of(pages.at(answer - 1), "Hint") == hints);
    const std::set<int> contents = targets_of(pages.at(puzzle - 1), "Contents");
    REQUIRE(contents.size() == 1);
    CHECK(targets_of(pages.at(*contents.begin() - 1), "Hints") == hints);
}

TEST_CASE("on a tablet, a nudge links to its stronger hint if there is one") {
    const std::string form = GENERATE("diagrams", "words", "nudges");
    Folder folder;
    folder.build(
        "product: book\nseed: 1\nprinter: tablet\nsections: [{level: hard, count: 2}]\n"
        "parts: {hints: " +
        form + "}");
    const std::vector<PrintedPage> pages = interior_of(folder);
    const int puzzle = page_of(folder, Role::Puzzle, "1");
    const int nudge = *targets_of(pages.at(puzzle - 1), "Hint").begin();
    const std::set<int> steps = targets_of(pages.at(nudge - 1), "Step");
    REQUIRE(steps.empty() == (form == "nudges"));
    for (const int step : steps) {
        CHECK_HAS(folder.text_of("out/interior.pdf", step), "Hints: the steps");
    }
}

TEST_CASE("preflight finds a tablet's lost link and its blank page") {
    Folder folder;
    folder.build(std::string(kTabletBook) + "cover: yes");
    EditedPdf pdf;
    pdf.open(folder / "out/interior.pdf");
    pdf.page(page_of(folder, Role::Puzzle, "1")).removeKey("/Annots");
    pdf.set_content(2, "");
    pdf.save();
    const Run result = run({"preflight", folder / "out"});
    CHECK(result.code == 1);
    CHECK_HAS(result.err, "puzzle 1: it has no link to its answer");
    CHECK_HAS(result.err, "which does not link back");
    CHECK_HAS(result.err, "page 2: it is blank");
}

}  // namespace gridpress::test
