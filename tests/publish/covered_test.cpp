// Each test hides part of a good grid, leaving all of it in the file, and sees preflight notice.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "formats/manifest.hpp"
#include "scene/length.hpp"
#include "support/edited_pdf.hpp"

namespace gridpress::test {
namespace {

using Object = QPDFObjectHandle;

constexpr const char* kJobStart = "seed: 1\ncatalogue: none\nproduct: ";

int smallest_size(const std::string& kind) {
    int size = 9;
    for (const Recipe& level : shipped_levels().all()) {
        if (level.kind == kind && level.size >= 6) {
            size = std::min(size, level.size);
        }
    }
    return size;
}

/// One grid of a build. Operators are given in cells from the top left of its box on the sheet.
class GridInPrint : public EditedPdf {
public:
    GridInPrint(const Folder& folder, const ManifestGrid& grid, int size)
        : out_(folder / "out"), grid_(grid), cell_(mm(grid.box_mm[2]).points() / size) {
        open(out_ + "/" + grid.file);
        good_ = content(grid.page);
        left_ = mm(grid.box_mm[0]).points();
        top_ = page().getKey("/MediaBox").getArrayAsRectangle().ury - mm(grid.box_mm[1]).points();
    }

    Object page() { return EditedPdf::page(grid_.page); }
    [[nodiscard]] const std::string& good_content() const { return good_; }

    /// Each of these starts again from the good page, and returns what preflight says of it.
    std::string with_content(const std::string& text) {
        set_content(grid_.page, text);
        save();
        const Run result = run({"preflight", out_});
        CHECK(result.code == (result.err.find("preflight found") == std::string::npos ? 0 : 1));
        return result.code == 0 ? "passed" : result.err;
    }
    std::string with_on_top(const std::string& operators) {
        return with_content("q\n" + good_ + "\nQ q " + to_cells() + operators + " Q");
    }
    std::string with_beneath(const std::string& operators) {
        return with_content("q " + to_cells() + operators + " Q\n" + good_);
    }
    std::string with_clip(const std::string& operators) {
        const std::string back = fmt::format(
            " {0:.9f} 0 0 -{0:.9f} 0 0 cm 1 0 0 1 {1:.6f} {2:.6f} cm\n", 1 / cell_, -left_, -top_);
        return with_content(to_cells() + operators + " n" + back + good_);
    }
    std::string unchanged() { return with_content(good_); }

    /// A box in the page's own measure.
    [[nodiscard]] std::string box(double left, double top, double right, double bottom) const {
        return fmt::format("[{:.3f} {:.3f} {:.3f} {:.3f}]", left_ + left * cell_,
                           top_ - bottom * cell_, left_ + right * cell_, top_ - top * cell_);
    }

private:
    [[nodiscard]] std::string to_cells() const {
        return fmt::format("{0:.6f} 0 0 -{0:.6f} {1:.6f} {2:.6f} cm ", cell_, left_, top_);
    }

    std::string out_;
    ManifestGrid grid_;
    double cell_;
    double left_ = 0;
    double top_ = 0;
    std::string good_;
};

/// A worksheet with one puzzle.
class OnePuzzle {
public:
    explicit OnePuzzle(const std::string& kind = "classic", const std::string& more = "") {
        folder_.build(fmt::format(
            "{}worksheet\nrules: no\n{}\nsections: [{{kind: {}, size: {}, level: easy}}]",
            kJobStart, more, kind, smallest_size(kind)));
        puzzle = folder_.printed().at(0);
    }

    GridInPrint grid(Role role = Role::Puzzle) {
        const Manifest manifest = read_manifest(folder_ / "out/manifest.json");
        const auto found = std::ranges::find(manifest.grids, role, &ManifestGrid::role);
        REQUIRE(found != manifest.grids.end());
        return {folder_, *found, puzzle.size};
    }

    [[nodiscard]] Cell first_cell(bool given) const {
        const auto fits = [&](Digit digit) { return (digit != 0) == given; };
        return static_cast<Cell>(std::ranges::find_if(puzzle.givens, fits) - puzzle.givens.begin());
    }
    /// Moves the origin to a cell's corner.
    [[nodiscard]] std::string in(Cell cell) const {
        return fmt::format("1 0 0 1 {} {} cm ", cell % puzzle.size, cell / puzzle.size);
    }
    [[nodiscard]] std::string digit_at(Cell cell) const {
        return fmt::format("the `{}` at {}", digit_symbol(puzzle.givens[cell]),
                           cell_name(cell, puzzle.size));
    }

    Puzzle puzzle;

private:
    Folder folder_;
};

void check_hiding_is_caught(const Folder& folder, const ManifestGrid& entry, int size) {
    GridInPrint grid(folder, entry, size);
    const std::string named = fmt::format("{}: page {}: {} {}: ", entry.file, entry.page,
                                          role_name(entry.role), entry.label);
    INFO(named);
    for (const char* grey : {"1", "0.7", "0"}) {
        INFO(grey);
        CHECK_HAS(grid.with_on_top(fmt::format("{} g 0 2 {} 1 re f", grey, size)), named);
    }
    CHECK_HAS(grid.with_on_top(fmt::format("1 G 0.8 w 0 2.5 m {} 2.5 l S", size)), named);
    CHECK_HAS(grid.with_clip(fmt::format("-99 -99 198 198 re 0 2 {} 1 re W*", size)), named);
    CHECK(grid.unchanged() == "passed");
}

}  // namespace

TEST_CASE("a hidden row is caught in the puzzles and answers of every kind and product") {
    std::set<std::string> kinds;
    for (const Recipe& level : shipped_levels().all()) {
        kinds.insert(level.kind);
    }
    for (const std::string& kind : kinds) {
        const int size = smallest_size(kind);
        const std::string what =
            fmt::format("{{kind: {}, size: {}, level: easy, count: 1}}", kind, size);
        for (const std::string& job :
             {"book\nparts: {title: no, copyright: no, how_to_play: no}\nsections: [" + what + "]",
              "worksheet\nsections: [" + what + "]",
              "daily\nprinter: newsprint\nwidth: 85mm\nfrom: 2027-01-04\nto: 2027-01-04\n"
              "answers: {upside_down: yes}\nweek: {mon: " +
                  what + "}"}) {
            INFO(job);
            Folder folder;
            folder.build(kJobStart + job);
            const Manifest manifest = read_manifest(folder / "out/manifest.json");
            CHECK(manifest.grids.size() >= 2);
            for (const ManifestGrid& entry : manifest.grids) {
                check_hiding_is_caught(folder, entry, size);
            }
        }
    }
}

TEST_CASE_METHOD(OnePuzzle, "one digit that is painted over") {
    const Cell cell = first_cell(true);
    const std::string covered = digit_at(cell) + " is covered by ";
    GridInPrint sheet = grid();
    const auto with = [&](const std::string& paint) { return sheet.with_on_top(in(cell) + paint); };
    CHECK_HAS(with("1 g .2 .2 .6 .6 re f"), covered + "a white shape");
    CHECK_HAS(with(".7 g .2 .2 .6 .6 re f"), covered + "a grey shape");
    CHECK_HAS(with("0 g .2 .2 .6 .6 re f"), covered + "a dark shape");
    CHECK_HAS(with("0 G .25 w .2 .5 m .8 .5 l S"), covered + "a dark line");
    // These hide only its top, which can turn it into another digit.
    CHECK_HAS(with("1 g .2 .2 .6 .15 re f"), covered + "a white shape");
    CHECK_HAS(with("1 g .2 .2 m .2 .6 .8 .6 .8 .2 c f"), covered + "a white shape");
    // A line of no length with round ends is a disc.
    CHECK_HAS(with("1 G 1 J .7 w .5 .5 m .5 .5 l S"), covered + "a white line");
}

TEST_CASE_METHOD(OnePuzzle, "text that is painted over a grid") {
    const Cell cell = first_cell(true);
    GridInPrint sheet = grid();
    const auto with_white_letter = [&](const std::string& matrix) {
        return sheet.with_on_top(in(cell) + "1 g BT /f-0-0 1 Tf " + matrix + " Tm (o)Tj ET");
    };
    CHECK_HAS(with_white_letter(".8 0 0 -.8 .27 .79"),
              digit_at(cell) + " is covered by other text");
    CHECK_HAS(with_white_letter("6 0 0 -6 0 4"), "puzzle 1: ");
}

TEST_CASE_METHOD(OnePuzzle, "a digit on ink as dark as itself") {
    const Cell cell = first_cell(true);
    GridInPrint sheet = grid();
    for (const char* grey : {"0", ".3"}) {
        CHECK_HAS(sheet.with_beneath(in(cell) + grey + " g .2 .2 .6 .6 re f"),
                  digit_at(cell) + " cannot be seen against a dark shape");
    }
}

TEST_CASE_METHOD(OnePuzzle, "an empty cell that loses its lines or its room") {
    const Cell cell = first_cell(false);
    GridInPrint sheet = grid();
    CHECK_HAS(sheet.with_on_top(in(cell) + "1 g -.1 -.1 1.2 1.2 re f"),
              "is covered by a white shape");
    CHECK_HAS(sheet.with_on_top(in(cell) + "1 G .1 w .2 1 m .8 1 l S"),
              "is covered by a white line");
    CHECK_HAS(sheet.with_on_top(in(cell) + "0 g .2 .9 .6 .2 re f"), "is covered by a dark shape");
    CHECK_HAS(sheet.with_on_top(in(cell) + "0 g .2 .2 .6 .6 re f"),
              "there is a dark shape at " + cell_name(cell, puzzle.size));
}

TEST_CASE_METHOD(OnePuzzle, "paint and clips that hide nothing are no fault") {
    GridInPrint sheet = grid();
    const std::string given = in(first_cell(true));
    CHECK(sheet.with_beneath("1 g 0 0 6 6 re f") == "passed");
    CHECK(sheet.with_beneath(given + ".8 g .2 .2 .6 .6 re f") == "passed");
    CHECK(sheet.with_on_top(in(first_cell(false)) + "1 g .2 .2 .6 .6 re f") == "passed");
    CHECK(sheet.with_on_top(given + "1 g .1 .1 .8 .8 re .15 .15 .7 .7 re f*") == "passed");
    CHECK(sheet.with_on_top(given + ".1 .1 .05 .05 re W n 1 g 0 0 1 1 re f") == "passed");
    CHECK(sheet.with_clip("-99 -99 198 198 re W") == "passed");
    CHECK(sheet.with_beneath("0 0 1 1 re W n") == "passed");
}

TEST_CASE_METHOD(OnePuzzle, "clips and page boxes that cut a panel") {
    GridInPrint sheet = grid();
    CHECK_HAS(sheet.with_clip("-99 -99 198 198 re 5.1 1.1 .8 1.8 re W*"),
              "c6 is cut off by a clipping path");
    CHECK_HAS(sheet.with_clip("-99 -.1 198 99 re W"), "the `1` above the grid is cut off");
    CHECK_HAS(sheet.with_clip("-99 -99 m 110 -99 l -99 110 l W"), "is cut off");
    CHECK_HAS(sheet.with_clip("0 0 3 3 re W n -99 -99 198 198 re W"), "is cut off");

    sheet.page().replaceKey("/CropBox", sheet.page().getKey("/TrimBox").shallowCopy());
    CHECK(sheet.unchanged() == "passed");
    sheet.page().replaceKey("/CropBox", Object::parse(sheet.box(0, 0, 6, 5)));
    CHECK_HAS(sheet.unchanged(), "page 1: its CropBox cuts off part of the page");
    sheet.pdf().getRoot().getKey("/Pages").replaceKey("/CropBox", sheet.page().getKey("/CropBox"));
    sheet.page().removeKey("/CropBox");
    CHECK_HAS(sheet.unchanged(), "page 1: its CropBox cuts off part of the page");
}

TEST_CASE_METHOD(OnePuzzle, "a picture over or under a grid") {
    GridInPrint sheet = grid();
    Object picture = Object::newStream(&sheet.pdf());
    picture.replaceDict(Object::parse(
        "<< /Subtype /Image /Width 400 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray >>"));
    picture.replaceStreamData(std::string(400, '\x20'), Object::newNull(), Object::newNull());
    sheet.page()
        .getKey("/Resources")
        .replaceKey("/XObject", Object::newDictionary({{"/P", picture}}));
    const Cell cell = first_cell(true);
    const std::string drawn = ".6 0 0 .6 .2 .2 cm /P Do";
    CHECK_HAS(sheet.with_on_top(in(cell) + drawn), digit_at(cell) + " is covered by a picture");
    CHECK_HAS(sheet.with_beneath(in(cell) + drawn), "cannot be seen against a picture");
    CHECK_HAS(sheet.with_on_top(in(first_cell(false)) + drawn), "there is a picture at");
    CHECK(sheet.with_on_top("1 0 0 1 0 7 cm " + drawn) == "passed");
}

TEST_CASE_METHOD(OnePuzzle, "an annotation over a row") {
    GridInPrint sheet = grid();
    const auto with = [&](const std::string& entries) {
        sheet.page().replaceKey(
            "/Annots", Object::parse("[<< /Rect " + sheet.box(0, 2, 6, 3) + entries + " >>]"));
        return sheet.unchanged();
    };
    CHECK_HAS(with("/Subtype /Square /IC [1] /F 4"), "is covered by an annotation");
    CHECK_HAS(with("/Subtype /Link /Border [0 0 30]"), "is covered by an annotation");
    CHECK(with("/Subtype /Link /Border [0 0 0] /A << /S /URI /URI (https://example.org) >>") ==
          "passed");
}

TEST_CASE_METHOD(OnePuzzle, "lines and text that leave no ink") {
    GridInPrint sheet = grid();
    const std::string& good = sheet.good_content();
    CHECK_HAS(sheet.with_content(replaced(good, "0 G", "1 G")), "is too pale to be seen");
    CHECK_HAS(sheet.with_content(replaced(good, "0 G", ".9 G")), "grid lines is missing or pale");
    CHECK_HAS(sheet.with_content(replaced(good, "[] 0.0 d", "[0 900] 0 d")), "a dash pattern");
    CHECK_HAS(sheet.with_content("/OC /Hidden BDC\n" + good + "\nEMC"),
              "a layer that can be hidden");
    CHECK_HAS(sheet.with_content("7 Tr\n" + good), "text as an outline or a clipping path");
}

TEST_CASE("a label whose badge has lost its ink") {
    OnePuzzle one("classic", "theme: modern");
    GridInPrint sheet = one.grid();
    const std::regex first_curved_fill(R"((c h\s+[\d. ]+m\s+)f)");
    CHECK_HAS(sheet.with_content(std::regex_replace(sheet.good_content(), first_curved_fill, "$1n",
                                                    std::regex_constants::format_first_only)),
              "the `1` above the grid is too pale to be seen");
}

TEST_CASE("clues in and round the grid that are painted over") {
    for (const std::string ink : {"1 g ", ".6 g ", "0 g "}) {
        INFO(ink);
        OnePuzzle sandwich("sandwich");
        CHECK_HAS(sandwich.grid().with_on_top(ink + "-.78 0 .6 6 re f"), "` beside row ");

        OnePuzzle killer("killer");
        CHECK_HAS(killer.grid().with_on_top(ink + ".07 .07 .3 .25 re f"), "at r1c1 is covered");

        OnePuzzle thermo("thermo");
        CHECK_HAS(thermo.grid().with_on_top(thermo.in(thermo.puzzle.clues[0].cells.back()) + ink +
                                            ".2 .2 .6 .6 re f"),
                  "is covered");

        OnePuzzle shapes("classic", "symbols: shapes");
        CHECK_HAS(shapes.grid().with_on_top(shapes.in(shapes.first_cell(true)) + ink +
                                            ".1 .1 .8 .8 re f"),
                  "puzzle 1: ");
    }
}

TEST_CASE("a dot may cover a grid line, but nothing may cover a dot") {
    OnePuzzle one("kropki");
    GridInPrint sheet = one.grid();
    CHECK(sheet.unchanged() == "passed");
    for (const Clue& dot : {one.puzzle.clues.front(), one.puzzle.clues.back()}) {
        const char* patch = dot.cells[1] == dot.cells[0] + 1 ? ".87 .37" : ".37 .87";
        CHECK_HAS(
            sheet.with_on_top(fmt::format("{}1 g {} .26 .26 re f", one.in(dot.cells[0]), patch)),
            "is covered by a white shape");
    }
}

TEST_CASE("ships and fleet lists that are painted over") {
    for (const char* kind : {"fleet", "battleship", "battleship-linked"}) {
        OnePuzzle one(kind);
        const int size = one.puzzle.size;
        const Cell ship = one.puzzle.fleet->solution->first();
        for (const std::string ink : {"1 g ", ".6 g ", "0 g "}) {
            INFO(kind << ", " << ink);
            GridInPrint sheet = one.grid();
            CHECK_HAS(sheet.with_on_top(fmt::format("{}0 {} {} .5 re f", ink, size + 1.1, size)),
                      "under the grid is covered");
            CHECK(sheet.unchanged() == "passed");

            GridInPrint key = one.grid(Role::Answer);
            CHECK_HAS(key.with_on_top(one.in(ship) + ink + ".07 .07 .86 .86 re f"), "answer 1: ");
            CHECK(key.unchanged() == "passed");
        }
    }
}

TEST_CASE("the heaviest and the lightest theme, and symbols that crowd their cells, hide nothing") {
    Folder folder;
    folder.put("heavy.yaml",
               "cell-line: 0.1\nbox-line: 0.15\nborder-line: 0.2\ndigit-size: 0.8\n"
               "clue-size: 0.65\nreveal-tint: 0.45\nship-tint: 0.45\nnumbers: badge");
    folder.put("light.yaml",
               "cell-line: 0.001\nbox-line: 0.001\nborder-line: 0.001\ndigit-size: 0.4\n"
               "clue-size: 0.3\nreveal-tint: 0.05\nship-tint: 0.05");
    std::string sections;
    for (const char* kind : {"killer", "thermo", "arrow", "jigsaw", "fleet", "battleship-linked"}) {
        sections += fmt::format("- {{kind: {}, size: 6, level: easy, count: 1}}\n", kind);
    }
    folder.build(fmt::format("{}book\ntheme: light.yaml\nsections:\n{}", kJobStart, sections));
    folder.build(fmt::format(
        "{}book\ntheme: heavy.yaml\npencil_marks: yes\nsections:\n{}"
        "- {{kind: battleship-linked, size: 6, level: easy, count: 1, symbols: shapes}}\n"
        "- {{kind: diagonal, size: 6, level: easy, count: 1, symbols: shapes}}",
        kJobStart, sections));
    CHECK(folder.printed().size() == 8);
}

TEST_CASE("a panel that is not a whole number of points keeps its right and bottom edges") {
    Folder folder;
    folder.build(std::string(kJobStart) +
                 "daily\ntheme: ink-saver\nwidth: 198.9pt\nfrom: 2027-01-04\nto: 2027-01-04\n"
                 "week: {mon: {level: easy}}");
    const ManifestGrid entry = read_manifest(folder / "out/manifest.json").grids.at(0);
    GridInPrint panel(folder, entry, 9);
    CHECK_FALSE(std::regex_search(panel.good_content(), std::regex(R"(\bW\b)")));

    // Files that were written with that clip are still accepted, but no more may be lost.
    CHECK(panel.with_content("0 0 198 999 re W n\n" + panel.good_content()) == "passed");
    CHECK_HAS(panel.with_content("0 0 196 999 re W n\n" + panel.good_content()), "is cut off");
}

}  // namespace gridpress::test
