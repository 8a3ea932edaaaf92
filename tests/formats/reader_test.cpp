#include "formats/reader.hpp"

#include "core/random.hpp"
#include "formats/lz_string.hpp"
#include "formats/record.hpp"
#include "formats/writer.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

std::string fixture(const std::string& name) {
    return file_text(source_path("tests/fixtures/puzzles/" + name));
}

std::string refusal_of(const std::string& text) {
    return refusal([&] { puzzles_in(text); });
}

std::string first_givens() {
    return grid_text(puzzles_in(fixture("records.jsonl"))[0].givens);
}

}  // namespace

TEST_CASE("every format gives the same puzzles, however the file was saved") {
    const Strings ids = ids_of(puzzles_in(fixture("records.jsonl")));
    for (const auto& entry :
         std::filesystem::directory_iterator(source_path("tests/fixtures/puzzles"))) {
        const std::string name = entry.path().filename().string();
        INFO(name);
        Strings expected = ids;
        if (name.starts_with("one") || name.starts_with("two")) {
            expected.resize(name.starts_with("one") ? 1 : 2);
        } else if (name != "records.jsonl") {
            expected = {ids.at(name.starts_with("sandwich") ? 2 : 3)};
        }
        const std::string clean = replaced(fixture(name), "\r", "");
        CHECK(ids_of(puzzles_in(clean)) == expected);
        CHECK(ids_of(puzzles_in("\uFEFF" + clean)) == expected);
        CHECK(ids_of(puzzles_in(replaced(clean, "\n", "\r\n"))) == expected);
        CHECK(ids_of(puzzles_in(replaced(clean, "\n", "\r"))) == expected);
        CHECK(ids_of(puzzles_in("\n\n" + clean + "\n\n")) == expected);
        CHECK(ids_of(puzzles_in(clean.substr(0, clean.find_last_not_of('\n') + 1))) == expected);
        CHECK(ids_of(puzzles_in(replaced(clean, " ", "\u00A0"))) == expected);
        if (characters_of(clean).size() == clean.size()) {
            CHECK(ids_of(puzzles_in(as_utf16(clean))) == expected);
        }
    }
}

TEST_CASE("what we write, we read back") {
    for (const std::string& format : PuzzleWriter::format_names()) {
        for (const int size : {4, 6, 8, 9, 12, 16}) {
            if (format == "opensudoku" && size != 9) {
                continue;
            }
            CAPTURE(format, size);
            PuzzleWriter writer(format);
            std::string text;
            std::vector<Puzzle> puzzles;
            for (int index = 0; index < (format == "ipuz" ? 1 : 5); ++index) {
                text += writer.add(puzzles.emplace_back(dealt("classic", "easy", size, index)));
            }
            CHECK(ids_of(puzzles_in(text + writer.finish())) == ids_of(puzzles));
        }
    }
}

TEST_CASE("a format holds a kind whole, or refuses it") {
    for (const Recipe& level : shipped_levels().all()) {
        if (level.level != "easy") {
            continue;
        }
        const Puzzle puzzle = dealt(level.kind, level.level, level.size);
        for (const std::string& format : PuzzleWriter::format_names()) {
            CAPTURE(format, level.kind, level.size);
            PuzzleWriter writer(format);
            std::string text;
            const std::string refused = refusal([&] { text = writer.add(puzzle); });
            if (refused.empty()) {
                CHECK(ids_of(puzzles_in(text + writer.finish())) == ids_of({puzzle}));
            } else {
                CHECK_HAS(refused, "use the format `records`");
            }
        }
    }
    CHECK_FALSE(refusal([] { PuzzleWriter("lines").add(dealt("sandwich", "easy")); }).empty());
    CHECK(refusal([] { PuzzleWriter("f-puzzles").add(dealt("sandwich", "easy")); }).empty());
}

TEST_CASE("grids in any notation survive a round trip") {
    Random random(6);
    for (int index = 0; index < 120; ++index) {
        const Puzzle puzzle = dealt("classic", "easy", 9, index);
        const std::string cells = grid_text(puzzle.givens);
        const std::string between = random.pick(Strings{"", " ", ",", ";", "\t"});
        const std::string blank(1, random.pick(std::string_view(".0X_*")));
        std::string drawn = "Puzzle 12 of 2027\n";
        std::string solo = "3x3:";
        std::string yaml = "kind: classic\ngrid: |\n  ";
        for (Cell cell = 0; cell < 81; ++cell) {
            const std::string symbol(1, cells[cell]);
            drawn += replaced(symbol, ".", blank) + (cell % 9 == 8 ? "\n" : between);
            solo += symbol == "." ? "a" : symbol + "_";
            yaml += symbol + (cell % 9 == 8 ? "\n  " : " ");
        }
        for (const std::string& text :
             {drawn, solo, yaml, "7 " + replaced(cells, ".", blank) + " 2.3"}) {
            INFO(text);
            CHECK(ids_of(puzzles_in(text)) == ids_of({puzzle}));
        }
    }
}

TEST_CASE("a damaged puzzle is reported with its line, never skipped or padded") {
    const std::string good = first_givens() + "\n";
    CHECK_HAS(refusal_of(good + good.substr(1) + good), "in:2: this puzzle has 80 cells");
    CHECK_HAS(refusal_of("quiz\n" + good + "4.3E+80\n"), "in:3: a spreadsheet has turned");
    CHECK_HAS(refusal_of("123456789\n123456789\n12345678\n"), "in:3: this row has 8 cells");
    CHECK_HAS(refusal_of("nothing here\n"), "no puzzle found");
    CHECK_HAS(refusal_of("PK\x03\x04zip"), "save it as CSV");
}

TEST_CASE("a spreadsheet's error is not a comment") {
    CHECK_HAS(refusal_of("1;2;;\n#N/A;;1;2\n;;;\n2;1;;\n4;3;2;1\n"),
              "in:2: a cell here holds the spreadsheet error #N/A");
    CHECK(puzzles_in("#REF!," + first_givens() + ",#N/A").size() == 1);
    CHECK(grid_text(puzzles_in("1.0,,,\n,2.0,,\n,,3.0,\n,,,4.0\n").at(0).givens) ==
          "1....2....3....4");
}

TEST_CASE("records under a title keep all their clues") {
    CHECK(puzzles_in("Back list\n" + fixture("records.jsonl")) ==
          puzzles_in(fixture("records.jsonl")));
}

TEST_CASE("a bad record is an error that names the field") {
    const std::string start = R"({"kind":"classic","size":9,"givens":")" + first_givens() + "\"";
    CHECK(refusal_of(start + R"(,"colour":"red"})").empty());
    CHECK_HAS(refusal_of(start + R"(,"format":2})"), "unknown record format 2");
    CHECK_HAS(refusal_of(start + R"(,"size":9})"), "`size` is repeated");
    CHECK_HAS(refusal_of(start + R"(,"solution":"12"})"), "`solution` has 2 cells");
    CHECK_HAS(refusal_of(start + R"(,"sums":{"rows":[1],"cols":[]}})"),
              "`sums.rows` has 1 numbers");
    CHECK_HAS(refusal_of(R"({"kind":"classic","size":400})"), "`size` should be");
    CHECK_HAS(refusal_of(R"({"kind":"classic","size":4,"givens":"9..............."})"),
              "no digit of size 4");
}

TEST_CASE("a rule that we do not know is refused by name") {
    std::string document = fixture("one-fpuzzles.json");
    document.insert(document.find('{') + 1, R"("disjointgroups":true,)");
    CHECK_HAS(refusal_of(document), "`disjointgroups`");
    CHECK_HAS(
        refusal_of("https://www.f-puzzles.com/?load=" + lz_pack(replaced(document, "\n", ""))),
        "`disjointgroups`");
}

TEST_CASE("a variant's clues must make sense") {
    const std::string start = R"({"kind":"x","size":4,"givens":"................",)";
    CHECK_HAS(refusal_of(start + R"("cages":[{"sum":3,"cells":[0,16]}]})"), "from 0 to 15");
    CHECK_HAS(refusal_of(start + R"("cages":[{"sum":3,"cells":[0,0]}]})"), "different cells");
    CHECK_HAS(refusal_of(start + R"("thermos":[[3,4]]})"), "jumps from r1c4 to r2c1");
    CHECK_HAS(refusal_of(start + R"("arrows":[[]]})"), "different cells");
    CHECK_HAS(refusal_of(start + R"("regions":"1111222233334443"})"), "has 5 cells, and needs 4");
    CHECK_HAS(refusal_of(start + R"("views":{"top":[1]}})"), "`left` is missing");
}

TEST_CASE("stored variants, and their links, stay readable") {
    const std::string records = file_text(source_path("tests/fixtures/variants/variants.jsonl"));
    const Strings ids = ids_of(puzzles_in(records));
    CHECK(ids_of(puzzles_in(file_text(source_path("tests/fixtures/variants/links.txt")))) ==
          Strings(ids.begin() + 2, ids.end()));
}

TEST_CASE("Solo's variants") {
    CHECK(puzzles_in("2x2x:1o").at(0).kind == "diagonal");
    // Every edge along a row is inside a block, and every edge down a column between two.
    const std::string rows = "l" + std::string(12, '_');
    CHECK(grid_text(puzzles_in("4j:1o," + rows).at(0).regions) == "1111222233334444");
    const Puzzle killer = puzzles_in("2x2k:p," + rows + ",10c10c10c10c").at(0);
    CHECK(killer.clues.size() == 4);
    CHECK(killer.clues.at(1) == Clue{"cage", {4, 5, 6, 7}, 10});
    CHECK(puzzles_in("2x2xk:p," + rows + ",10c10c10c10c").at(0).kind == "diagonal+killer");
    CHECK_HAS(refusal_of("4jk:p"), "regions and cages at once");
    CHECK_HAS(refusal_of("4j:1o,l_"), "do not fit");
}

TEST_CASE("limits") {
    CHECK_HAS(refusal_of(std::string(5U << 20U, '1')), "longer than the limit");
    CHECK_HAS(refusal_of("{\"a\":" + std::string(100'000, '[') + "}"), "nested deeper");
    CHECK_HAS(refusal([] { lz_unpack(lz_pack(std::string(1'100'000, 'a'))); }), "limit of 1 MB");
}

}  // namespace gridpress::test
