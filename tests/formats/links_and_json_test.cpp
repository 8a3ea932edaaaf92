// Other programs' links and JSON give the right puzzle, or a refusal that names what is not read.
#include "formats/lz_string.hpp"
#include "formats/writer.hpp"
#include "support/puzzle_texts.hpp"

// These tests build small files with `+`, which is easiest to read.
// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace gridpress::test {
namespace {

std::string fpuzzles_json(const Puzzle& puzzle) {
    return lz_unpack(split(PuzzleWriter("f-puzzles").add(puzzle), '=').at(1));
}

/// An f-puzzles document or an ipuz with more fields.
std::string with_fields(std::string document, const std::string& fields) {
    return document.insert(1, fields + ",");
}

std::string with_rules(const Puzzle& puzzle, const std::string& words) {
    return with_fields(fpuzzles_json(puzzle), R"("metadata":{"rules":")" + words + "\"}");
}

}  // namespace

TEST_CASE("a link is read, or refused for what it lacks") {
    const std::string line = easy_givens() + "\n";
    const std::string digits = replaced(easy_givens(), ".", "0");
    CHECK(outcome("https://example.org/#" + digits) == easy_givens());
    CHECK(outcome(easy_givens() + ",https://example.org/12") == easy_givens());
    CHECK(outcome("http://pzv.jp/p.html?sudoku/4/4/1k2j3j") == "1.....2....3....");
    CHECK_HAS(outcome(line + "https://sudokupad.app/abc"), "in:2: this short link does not hold");
    CHECK_HAS(outcome("https://example.org/sudokux?bd=" + digits), "`sudokux`");
    CHECK_HAS(outcome("https://puzz.link/p?nurikabe/4/4/v"), "`nurikabe`, not a sudoku");
    CHECK_HAS(outcome("https://puzz.link/p?sudoku/v:/4/4/1k2j3j"), "mark for a variant");
    CHECK_HAS(outcome("https://puzz.link/p?sudoku/4/4/1k2j"), "cut short");
    const Puzzle killer = dealt("killer", "easy");
    const std::string package = lz_pack(fpuzzles_json(killer));
    for (const char* site :
         {"https://sudokupad.app/fpuz", "https://sudokupad.app/?puzzleid=fpuzzles"}) {
        CHECK(ids_of(read_with(site + replaced(package, "/", "%2F"))) == ids_of({killer}));
    }
    CHECK_HAS(outcome(package + " https://example.org/" + digits), "two puzzles");
}

TEST_CASE("rules in words must say only what the clues do") {
    const std::initializer_list<std::tuple<const char*, const char*, bool>> cases{
        {"classic", "Normal sudoku rules apply. Have fun!", true},
        {"classic", "Digits a knight's move apart differ.", false},
        {"classic", "Digits cannot appear in the same place in any box.", false},
        {"classic", "Gleiche Ziffern berühren sich nie.", false},
        {"classic", "対角線も同様", false},
        {"killer", "Cages show their sums. Digits cannot repeat within a cage.", true},
        {"killer", "Digits may repeat within a cage.", false},
        {"killer", "Cages show their products.", false},
        {"thermo", "Digits increase from the bulb (not necessarily consecutively).", true},
        {"thermo", "Digits increase by 1 from the bulb.", false},
        {"arrow", "Digits may repeat along an arrow.", true},
        {"arrow", "Digits may not repeat along an arrow.", false},
        {"sandwich", "Clues give the sum of the digits between the 2 and the 8.", false}};
    for (const auto& [kind, words, is_known] : cases) {
        INFO(words);
        const Puzzle puzzle = dealt(kind, "easy");
        const std::string document = with_rules(puzzle, words);
        CHECK_HAS(outcome(document), is_known ? grid_text(puzzle.givens) : "a rule in words");
        CHECK(ids_of(read_with(document, {.ignore_remarks = true})) == ids_of({puzzle}));
    }
}

TEST_CASE("shading, metadata and drawn text may be rules") {
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string plain = fpuzzles_json(puzzle);
    std::string shaded = plain;
    shaded.replace(shaded.find("{}"), 2, R"({"c":"#A8A8A8"})");
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {shaded, "has shading"},
        {with_fields(plain, R"("metadata":{"norowcol":true})"), "`norowcol`"},
        {with_fields(plain, R"("cage":[{"value":"rules: Odd digits never touch"}])"), "in words"},
        {with_fields(plain, R"("text":[{"cells":["R0C1"],"value":"3"}])"), "`text`"}};
    for (const auto& [document, cause] : cases) {
        CHECK_HAS(outcome(document), cause);
        CHECK(ids_of(read_with(document, {.as_classic = true})) == ids_of({puzzle}));
    }
    CHECK(read_with(with_fields(plain, R"("metadata":{"antiking":true})")).at(0).kind ==
          "anti-king");
}

TEST_CASE("a skyscraper's link draws its clues as text, and is read back from that alone") {
    const Puzzle puzzle = dealt("skyscraper", "easy");
    const std::string document = fpuzzles_json(puzzle);
    CHECK_HAS(document, R"("ruleset":"Place the digits 1 to 9)");
    const std::size_t start = document.find(R"("skyscraper":)");
    const std::string text_alone =
        document.substr(0, start) + document.substr(document.find(R"("text":)", start));
    CHECK(ids_of(read_with(text_alone)) == ids_of({puzzle}));
}

TEST_CASE("an ipuz's zones and signs are refused, and its charset is obeyed") {
    const std::string start = R"({"kind":["http://ipuz.org/sudoku#1"],"puzzle":[[)";
    const std::string rest = R"(,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,"3"]]})";
    CHECK_HAS(outcome(with_fields(start + "1" + rest, R"("zones":[{"rect":[1,1,2,2]}])")),
              "`zones`");
    CHECK_HAS(outcome(start + R"({"style":{"lessthan":"R"}})" + rest), "sign `lessthan` in r1c1");
    CHECK_HAS(outcome(start + R"({"style":{"highlight":true}})" + rest), "may be a clue");
    for (const std::string field : {"intro", "notes", "explanation"}) {
        const std::string remark = "\"" + field + R"(":"Both diagonals hold each digit once")";
        CHECK_HAS(outcome(with_fields(start + "1" + rest, remark)), "tell of a rule");
    }
    CHECK(outcome(with_fields(start + "1" + rest, R"("explanation":"Start at the top")")) ==
          "1..............3");
    CHECK(outcome(with_fields(start + R"("0")" + rest, R"("charset":"0123")")) ==
          "1..............4");
}

TEST_CASE("JSON of no known shape is refused at its own line") {
    CHECK_HAS(outcome(R"({"board":[1,2]})"), "no known format: it starts with `board`");
    CHECK_HAS(outcome(R"({"size":4,"grid":[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})"),
              "no known format");
    CHECK_HAS(outcome("[\n" + record_text(dealt("classic", "easy")) + ",\n\n{\"a\":1}]"), "in:4: ");
}

}  // namespace gridpress::test
// NOLINTEND(performance-inefficient-string-concatenation)
