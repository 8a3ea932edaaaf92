// Mixed pages, layouts with areas, margins, and books of an exact length.
#include <algorithm>

#include "support/book_pages.hpp"

namespace gridpress::test {
namespace {

Strings recipes_of(const std::vector<Puzzle>& puzzles) {
    Strings recipes;
    for (const Puzzle& puzzle : puzzles) {
        recipes.push_back(puzzle.kind + " " + puzzle.level);
    }
    return recipes;
}

std::string taking_turns(int count) {
    return bare_book() + fmt::format(
                             "page: a4\nsections: [{{kind: [classic, diagonal], level: easy, "
                             "count: {}, layout: four-up}}]\n",
                             count);
}

/// A book of two puzzles a page and four answers a page. `inserted` stands between its sections.
std::string filled_book(int pages, const std::string& inserted = "",
                        const std::string& parts = "") {
    return bare_book(parts) +
           fmt::format(
               "pages: {}\nfill: puzzles\nlayout: two-up\nanswers: {{layout: key-four}}\n"
               "sections: [{{level: easy, size: 6, count: 2}}, {}{{level: easy, count: 2}}]\n",
               pages, inserted);
}

}  // namespace

TEST_CASE("kinds and levels take turns, and each recipe's puzzles rise in effort") {
    Folder folder;
    folder.build(bare_book() +
                 "sections: [{kind: [classic, diagonal], level: [easy, easy, medium], count: 8}]");
    const std::vector<Puzzle> puzzles = folder.printed();
    CHECK(recipes_of(puzzles) == Strings{"classic easy", "diagonal easy", "classic medium",
                                         "diagonal easy", "classic easy", "diagonal medium",
                                         "classic easy", "diagonal easy"});
    for (const auto& [earlier, later] : {std::pair(0, 4), {4, 6}, {1, 3}, {3, 7}}) {
        CHECK(puzzles[earlier].grade->effort <= puzzles[later].grade->effort);
    }
}

TEST_CASE("puzzles that take turns keep their numbers through changes of mind") {
    Folder folder;
    folder.build(taking_turns(6));
    const Strings first = ids_of(folder.printed());
    folder.build(taking_turns(7));
    CHECK(starts_with_all(ids_of(folder.printed()), first));
    folder.build(taking_turns(3));
    CHECK(starts_with_all(first, ids_of(folder.printed())));
    folder.build(taking_turns(6));
    CHECK(ids_of(folder.printed()) == first);

    REQUIRE(run({"replace", folder / "out.yaml", "4"}).code == 0);
    folder.build(taking_turns(6));
    Strings second = ids_of(folder.printed());
    CHECK(folder.printed()[3].kind == "diagonal");
    CHECK_HAS(run({"show", folder / "out.yaml", "4"}).out, second[3]);
    CHECK(std::exchange(second[3], first[3]) != first[3]);
    CHECK(second == first);

    REQUIRE(run({"lock", folder / "out.yaml"}).code == 0);
    CHECK_HAS(
        folder.try_build(replaced(taking_turns(6), "classic, diagonal", "diagonal, classic")).err,
        "locked");
    folder.build(taking_turns(9));
    const Strings recipes = recipes_of(folder.printed());
    CHECK(Strings(recipes.begin() + 6, recipes.end()) ==
          Strings{"classic easy", "diagonal easy", "classic easy"});
}

TEST_CASE("short sections share a page, where a grid beside another kind has its name and rules") {
    Folder folder;
    folder.build(replaced(bare_book(), "contents: no", "contents: yes") +
                 "page: a4\nsections:\n- {level: easy, count: 5, layout: four-up}\n"
                 "- {kind: diagonal, level: easy, count: 2, share_page: true}\n");
    CHECK(pages_with(folder, Role::Puzzle) == std::vector{2, 2, 2, 2, 3, 3, 3});
    CHECK_HAS(replaced(folder.text_of("out/interior.pdf", 1), ". ", ""), "Diagonal Sudoku · Easy");
    CHECK(folder.text_of("out/interior.pdf", 2).find("Every row") == std::string::npos);
    const std::string mixed = folder.text_of("out/interior.pdf", 3);
    for (const char* words : {"5 Classic Sudoku", "6 Diagonal Sudoku", "shaded diagonal"}) {
        CHECK_HAS(mixed, words);
    }
}

TEST_CASE("a page says once where its answers are") {
    Folder folder;
    const std::string job = bare_book() +
                            "page: letter\nlayout: six-up\nanswers: {layout: key-four}\n"
                            "sections: [{level: easy, size: 6, count: 7}]\n";
    folder.build(job);
    const std::string text = folder.text_of("out/interior.pdf", 1);
    CHECK_HAS(text, "Answers on pages 3–4");
    CHECK(text.find("Answer") == text.rfind("Answer"));
    CHECK_HAS(folder.text_of("out/interior.pdf", 2), "Answer on page 4");
    folder.build(job + "wording: {book.answer-on: 'See {page}'}");
    CHECK_HAS(folder.text_of("out/interior.pdf", 1), "See 3–4");
}

TEST_CASE("six puzzles on a Letter page have room for a pencil, and stand at the margins") {
    Folder folder;
    folder.build(
        bare_book("notes: 22") +
        "page: letter\nprinter: kdp\nlayout: six-up\nmargins: {inside: 20mm, outside: 16mm}\n"
        "sections: [{level: easy, count: 6}]\ntheme: " +
        GENERATE("classic", "modern"));
    const std::vector<ManifestGrid> grids = grids_as(folder, Role::Puzzle);
    CHECK(grids[0].box_mm[2] >= 70);
    CHECK(grids[0].panel_mm[0] == Approx(20).margin(0.05));
    CHECK(grids[1].panel_mm[0] + grids[1].panel_mm[2] == Approx(215.9 - 16).margin(0.05));
}

TEST_CASE("two large puzzles do not enlarge the answers of other sections") {
    Folder folder;
    const std::string sections = "page: a5\nsections:\n- {level: easy, count: 24}\n";
    folder.build(bare_book() + sections);
    const double usual = grids_as(folder, Role::Answer).front().box_mm[2];
    folder.build(bare_book() + sections + "- {level: easy, size: 16, count: 1}");
    CHECK(grids_as(folder, Role::Answer).front().box_mm[2] == Approx(usual));
}

TEST_CASE("a layout's areas hold puzzles of different sizes, texts, pictures and earlier answers") {
    Folder folder;
    put_drawing(folder, "art.svg", 40, 20);
    folder.put("own.yaml",
               "columns: 3\nrows: 4\nareas:\n- {holds: puzzle, columns: 1-2, rows: 1-2}\n"
               "- {holds: puzzle, columns: 3, rows: 1}\n- {holds: picture, columns: 3, rows: 2}\n"
               "- {holds: text, rows: 3, tint: true}\n- {holds: answers, rows: 4, across: 3}\n");
    folder.build(bare_book() +
                 "page: a4\nsections: [{level: easy, size: [9, 6], count: 8, layout: own.yaml, "
                 "areas: [{text: A tip}, {picture: art.svg}]}]");
    const std::vector<ManifestGrid> puzzles = grids_as(folder, Role::Puzzle);
    CHECK(puzzles[0].box_mm[2] > puzzles[1].box_mm[2] * 1.8);
    CHECK(pages_with(folder, Role::Answer) == std::vector{3, 3, 4, 4, 5, 5, 5, 5});
    CHECK_HAS(folder.text_of("out/interior.pdf", 1), "A tip");
    CHECK_HAS(folder.text_of("out/interior.pdf", 1), "Answers on page 3");
    CHECK_HAS(folder.text_of("out/interior.pdf", 2), "How to play");
    CHECK_HAS(folder.text_of("out/interior.pdf", 5), "Answers 5–8");
    const std::vector<PrintedPage> pages = interior_of(folder);
    CHECK(pictures_on(pages[0]).size() == 1);
    CHECK(pictures_on(pages[1]).empty());
}

TEST_CASE("nothing is printed in a stated margin") {
    Folder folder;
    folder.build(
        bare_book("banners: yes") +
        "page: a5\ntheme: modern\nmargins: {top: 20mm, bottom: 24mm, inside: 30mm, outside: "
        "14mm}\nsections: [{level: easy, count: 2, layout: one-up}]");
    for (const PrintedPage& page : interior_of(folder)) {
        const Rect body{mm(page.number % 2 == 1 ? 30 : 14), mm(20), mm(148 - 44), mm(210 - 44)};
        CHECK(std::ranges::all_of(
            page.glyphs, [&](const PrintedGlyph& glyph) { return body.contains(glyph.centre); }));
    }
    CHECK(grids_as(folder, Role::Puzzle)[0].panel_mm[2] == Approx(104).margin(0.05));
}

TEST_CASE("notes pages make an exact length, and a back page stays last") {
    Folder folder;
    const Run result = folder.build(bare_book() +
                                    "pages: 12\nsections: [{level: easy, size: 4, count: 1}]\n"
                                    "back: [{text: The end, side: left}]");
    CHECK_HAS(result.err, "9 notes pages added, to make 12 pages");
    CHECK(interior_of(folder).size() == 12);
    CHECK_HAS(folder.text_of("out/interior.pdf", 11), "Notes");
    CHECK_HAS(folder.text_of("out/interior.pdf", 12), "The end");
}

TEST_CASE("blank pages are reported by a build and by its plan") {
    Folder folder;
    const std::string job = bare_book() + "printer: offset\nsections: [{level: easy, count: 2}]\n";
    CHECK_HAS(folder.build(job).err,
              "ends in 14 blank pages, as an offset printer needs a multiple of 16");
    const Run plan = folder.try_build(job + "back: [{text: End, side: left}]", "out", {"--plan"});
    CHECK_HAS(plan.out, "13 of them blank (3, 5, 6");
    CHECK_HAS(plan.err, "1 blank page, so that the next part starts on the correct side: 3");
    const Run filled = folder.build(job + "fill: notes");
    CHECK_HAS(filled.err, "14 notes pages added");
    CHECK(filled.err.find("blank") == std::string::npos);
}

TEST_CASE("a book that is too long is refused with mends that work") {
    Folder folder;
    const auto job = [](int pages, int count) {
        return bare_book() + fmt::format(
                                 "pages: {}\nlayout: two-up\nanswers: {{layout: key-four}}\n"
                                 "sections: [{{level: easy, size: 4, count: {}}}]",
                                 pages, count);
    };
    const Run result = folder.try_build(job(6, 11));
    CHECK(result.code == 2);
    for (const char* words : {"takes 9 pages, which is 3 more", "remove 3 puzzles", "`pages: 9`"}) {
        CHECK_HAS(result.err, words);
    }
    folder.build(job(9, 11));
    folder.build(job(6, 8));
}

TEST_CASE("more puzzles fill an exact length, and the last give way to a page that is put in") {
    Folder folder;
    CHECK_HAS(folder.build(filled_book(9)).err, "this section has 10 puzzles: 8 more");
    CHECK(interior_of(folder).size() == 9);
    const Strings full = ids_of(folder.printed());
    CHECK_HAS(folder.build(filled_book(9)).err, "dealt 0 new");
    folder.build(filled_book(9, "{text: Advert}, "));
    CHECK(ids_of(folder.printed()) == Strings(full.begin(), full.end() - 2));
    CHECK(interior_of(folder).size() == 9);
    folder.build(filled_book(9));
    CHECK(ids_of(folder.printed()) == full);

    REQUIRE(run({"lock", folder / "out.yaml"}).code == 0);
    CHECK_HAS(folder.try_build(filled_book(9, "{text: Advert}, ")).err, "`pages: 10`");
    CHECK_HAS(folder.build(filled_book(12, "{text: Advert}, ")).err, "2 notes pages added");
    CHECK(ids_of(folder.printed()) == full);
}

TEST_CASE("a filled book with hints has its length, and a rebuild changes nothing") {
    Folder folder;
    const std::string job = filled_book(20, "", "hints: yes");
    folder.build(job);
    const Strings ids = ids_of(folder.printed());
    CHECK(ids.size() >= 18);
    CHECK(interior_of(folder).size() == 20);
    folder.build(job);
    CHECK(ids_of(folder.printed()) == ids);
}

TEST_CASE("editions of different lengths have the same puzzles, on paper and on the web") {
    Folder folder;
    folder.build(filled_book(9) +
                 "editions: {long: {pages: 14, formats: [pdf, html]}, short: {pages: 6}}");
    CHECK(folder.printed("out/long") == folder.printed("out/short"));
    CHECK(folder.printed("out/long").size() == 8);
    CHECK(interior_of(folder, "out/long").size() == 14);
    CHECK(interior_of(folder, "out/short").size() == 6);
    CHECK(folder.has("out/long/web/puzzle-8.html"));
}

TEST_CASE("a tablet edition has the puzzles that fill the printed one, and no padding") {
    Folder folder;
    const Run result = folder.build(filled_book(12, "{text: Advert, side: right}, ") +
                                    "editions: {paper: {}, screen: {printer: tablet}}");
    CHECK(folder.printed("out/screen") == folder.printed("out/paper"));
    CHECK_HAS(result.err, "`paper` has 1 blank page");
    CHECK(result.err.find("`screen`") == std::string::npos);
}

TEST_CASE("a magazine's job that cannot be met is refused with its cause") {
    Folder folder;
    folder.put("over.yaml",
               "columns: 2\nrows: 2\nareas: [{holds: puzzle}, {holds: text, rows: 2}]");
    folder.put("out-of.yaml", "columns: 2\nrows: 2\nareas: [{holds: puzzle, rows: 2-3}]");
    folder.put("long.md", joined(Strings(900, "word"), " "));
    const std::string one = "sections: [{count: 1}]\n";
    const auto [keys, message] = GENERATE_COPY(table<std::string, std::string>({
        {one + "layout: over.yaml", "over.yaml:3: this area overlaps area 1"},
        {one + "layout: out-of.yaml", "rows, which run from 1 to 2"},
        {one + "answers: {layout: feature}", "the answers cannot have a layout with `areas`"},
        {one + "margins: {top: 4mm}", "the top margin is 4 mm; an office printer needs 10 mm"},
        {one + "margins: 70mm", "the margins leave only"},
        {one + "printer: kdp\npages: 152\nmargins: 10mm", "at 152 pages, KDP needs 12.7 mm"},
        {one + "printer: offset\npages: 60", "choose 48 or 64"},
        {one + "fill: puzzles", "add `pages`"},
        {"sections: [{count: 1, fill: true}]", "not set to be filled with puzzles"},
        {"sections: [{count: 1, kind: [classic, killer]}]", "the section has only 1 puzzle"},
        {"sections: [{count: 1, kind: []}]", "must have 1 to 24 items"},
        {"sections: [{count: 2, kind: [classic, kiler]}]", "`killer`"},
        {"sections: [{count: 1, share_page: true}]", "no section comes before it"},
        {"sections: [{count: 1, areas: [{text: x}]}]", "has no area for a text"},
        {"sections: [{count: 1, layout: feature, areas: [{text: x}, {text: y}]}]",
         "`areas` has 2 texts, but this section's pages have room for 1"},
        {"sections: [{count: 1, layout: feature, areas: [{text: long.md}]}]",
         "long.md:1: the text"},
        {"sections: [{text: Alone}]", "`sections` has no puzzles"},
    }));
    const Run result = folder.try_build(bare_book() + keys);
    CHECK(result.code == 2);
    CHECK_HAS(result.err, message);
}

}  // namespace gridpress::test
