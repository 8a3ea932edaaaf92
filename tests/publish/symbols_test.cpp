// Pictures, shapes and words in place of digits.
#include <fmt/format.h>

#include "config/wording.hpp"
#include "support/built_files.hpp"
#include "support/desk.hpp"
#include "support/edited_pdf.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kSheet = "product: worksheet\nseed: 3\ncatalogue: none\n";
constexpr const char* kOwn = "[art/ant.svg, art/bee.svg, art/cow.svg, art/red-fox.svg]";

void put_pictures(Folder& folder) {
    std::filesystem::create_directory(folder / "art");
    int radius = 1;
    for (const char* name : {"ant", "bee", "cow", "red-fox"}) {
        folder.put(fmt::format("art/{}.svg", name),
                   fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 10">)"
                               R"(<circle cx="6" cy="5" r="{}"/></svg>)",
                               ++radius));
    }
}

/// The names of the pictures whose middles lie in a rectangle of a grid's page, in painting order.
Strings pictures_within(const Folder& folder, const ManifestGrid& grid, const Rect& area) {
    Strings names;
    read_printed(folder / ("out/" + grid.file), [&](const PrintedFile&, const PrintedPage& page) {
        for (const PrintedPaint& paint : page.paints) {
            if (page.number == grid.page && paint.sort == PrintedPaint::Sort::Picture &&
                area.contains(paint.bounds.centre())) {
                names.push_back(page.pictures.at(paint.picture).name);
            }
        }
    });
    return names;
}

Rect cells_of_grid(const ManifestGrid& grid) {
    return {mm(grid.box_mm[0]), mm(grid.box_mm[1]), mm(grid.box_mm[2]), mm(grid.box_mm[3])};
}

}  // namespace

TEST_CASE("a user's pictures stand in the cells and in a strip, in every product") {
    const std::string job = GENERATE(
        "product: worksheet\nsections: [{size: 4, level: easy}]\n",
        "product: book\nsections: [{size: 4, level: easy, count: 1}]\nparts: {hints: yes}\n",
        "product: daily\nfrom: 2031-01-06\nto: 2031-01-06\nwidth: 6cm\nprinter: newsprint\n"
        "answers: {day: same, upside_down: yes}\nweek: {mon: {size: 4, level: easy}}\n");
    Folder folder;
    put_pictures(folder);
    folder.build(job + "seed: 1\nformats: [pdf, html]\nsymbols: " + kOwn);
    const Strings files{"ant.svg", "bee.svg", "cow.svg", "red-fox.svg"};
    Strings givens;
    const Puzzle puzzle = folder.printed().at(0);
    for (const Digit digit : puzzle.givens) {
        if (digit != 0) {
            givens.push_back(files.at(digit - 1));
        }
    }
    const ManifestGrid grid = grids_as(folder, Role::Puzzle).at(0);
    const Rect cells = cells_of_grid(grid);
    CHECK(pictures_within(folder, grid, cells) == givens);
    const Length foot = mm(grid.panel_mm[1] + grid.panel_mm[3]) - cells.bottom();
    CHECK(pictures_within(folder, grid, {cells.left, cells.bottom(), cells.width, foot}) == files);
    CHECK(folder.text_of("out/" + grid.file).find(".svg") == std::string::npos);
    const std::string pages = shell("cat " + folder / "out/web/[2p][0u]*.html").out;
    CHECK_HAS(pages, "<img src=\"data:image/svg+xml;base64,");
    CHECK_HAS(pages, R"("symbols":["ant","bee","cow","red fox"])");
}

TEST_CASE("each shipped set serves a 9x9 grid, and has its names in every language") {
    const std::string set = GENERATE("animals", "fruit", "vehicles");
    Folder folder;
    folder.build(kSheet + ("printer: newsprint\nsections: [{level: gentle}]\nsymbols: " + set));
    const Strings names = grids_as(folder, Role::Answer).at(0).symbols;
    CHECK(names.size() == 9);
    for (const char* language : {"en", "de", "es", "fr", "it", "pl"}) {
        const Wording wording(language);
        for (const std::string& name : names) {
            CHECK(wording.phrases().contains("picture." + name.substr(set.size() + 1)));
        }
    }
}

TEST_CASE("a word that is nearly the name of a set is printed as letters, with a note") {
    Folder folder;
    const Run built =
        folder.build(kSheet + std::string("sections: [{size: 6, level: easy}]\nsymbols: fruits"));
    CHECK_HAS(built.err, "for the pictures, write `fruit`");
    CHECK(grids_as(folder, Role::Answer).at(0).symbols.front() == "f");
}

TEST_CASE("symbols are read back among pencil marks, shading and ships, at any digit size") {
    const std::string lines =
        GENERATE("symbols: shapes\nsections: [{level: easy}]",
                 "symbols: shapes\npencil_marks: yes\nsections: [{level: easy}]",
                 "symbols: [ant, bee, cat, dog, elk, fox, gnu, hen, pig]\npencil_marks: yes\n"
                 "sections: [{level: easy}]",
                 "symbols: animals\npencil_marks: yes\nsections: [{kind: diagonal, level: easy}]",
                 "symbols: fruit\nsections: [{kind: battleship, level: easy}]",
                 "symbols: vehicles\nsections: [{kind: battleship-linked, size: 6, level: easy}]");
    Folder folder;
    folder.put("own.yaml", fmt::format("digit-size: {}\n", GENERATE(0.4, 0.8)));
    folder.build(kSheet + ("theme: own.yaml\n" + lines));
}

TEST_CASE("preflight catches a picture that is wrong, lost or covered") {
    Folder folder;
    folder.build(kSheet + std::string("symbols: animals\nrules: no\nsections: [{size: 4}]\n"));
    const ManifestGrid grid = grids_as(folder, Role::Puzzle).at(0);
    EditedPdf pdf;
    pdf.open(folder / "out/sheets.pdf");
    const std::string content = pdf.content(1);
    const std::regex placing(R"(/\w+ Do)");
    const std::vector<std::smatch> places(
        std::sregex_iterator(content.begin(), content.end(), placing), {});
    REQUIRE(places.size() > 4);
    const auto fault_with = [&](const std::smatch& place, const std::string& instead) {
        pdf.set_content(1, std::string(content).replace(place.position(), place.length(), instead));
        pdf.save();
        const Run result = run({"preflight", folder / "out"});
        CHECK(result.code == 1);
        return result.err;
    };
    const auto other = std::ranges::find_if(
        places, [&](const std::smatch& place) { return place.str() != places.front().str(); });
    CHECK_HAS(fault_with(places.front(), ""), "shows nothing, where the record has animals/");
    CHECK_HAS(fault_with(places.front(), other->str()), "shows animals/");
    CHECK_HAS(fault_with(places.back(), ""), "its strip of symbols shows");

    const Rect cells = cells_of_grid(grid).grown(-mm(1));
    pdf.set_content(1, fmt::format("q {} Q 1 g {} {} {} {} re f", content, cells.left.points(),
                                   (mm(297) - cells.bottom()).points(), cells.width.points(),
                                   cells.height.points()));
    pdf.save();
    CHECK_HAS(run({"preflight", folder / "out"}).err, "is covered by a white shape");
}

TEST_CASE("a solution has the pictures that its puzzle had") {
    Folder folder;
    put_pictures(folder);
    const std::string job =
        "product: daily\nseed: 1\nfirst: 2031-01-06\nfrom: 2031-01-06\nto: 2031-01-06\nwidth: 6cm\n"
        "week: {mon: {size: 4, level: easy}}\nsymbols: ";
    const Strings next{"--from", "2031-01-13", "--to", "2031-01-13"};
    folder.build(job + kOwn);
    folder.build(job + "fruit", "out", next);
    const ManifestGrid answer = grids_as(folder, Role::Answer).at(0);
    CHECK(std::ranges::count(pictures_within(folder, answer, cells_of_grid(answer)), "cow.svg") ==
          4);
    std::filesystem::remove(folder / "art/cow.svg");
    CHECK_HAS(folder.try_build(job + "fruit", "out", next).err,
              "`art/cow.svg`, and that file is now missing");
}

TEST_CASE("pictures that cannot serve are refused") {
    const auto [symbols, cause] = GENERATE(table<std::string, std::string>(
        {{"[art/ant.svg, art/bee.svg, art/cow.svg, cat.png]", "there is no file `cat.png`"},
         {"[ant.gif, bee.gif, cow.gif, cat.gif]", "there is no file `ant.gif`"},
         {"[art/ant.svg, art/bee.svg, art/cow.svg, cat]", "`cat` is not a picture"},
         {"[art/ant.svg, art/bee.svg, art/cow.svg, copy.svg]", "are the same picture"},
         {"[art/ant.svg, art/bee.svg, art/cow.svg, animals/unicorn]",
          "no picture `animals/unicorn`"},
         {"[art/ant.svg, art/bee.svg, animals/cat]", "there are 3 symbols"},
         {"art/ant.svg", "one picture cannot stand in"}}));
    Folder folder;
    put_pictures(folder);
    folder.put("copy.svg", folder.read("art/bee.svg"));
    const Run result = folder.try_build(kSheet + ("sections: [{size: 4}]\nsymbols: " + symbols));
    CHECK(result.code == 2);
    CHECK_HAS(result.err, cause);
}

}  // namespace gridpress::test
