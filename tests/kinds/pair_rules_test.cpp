// The rules that bind pairs of cells: anti-knight and kropki.
#include <fmt/format.h>

#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/registry.hpp"
#include "publish/sentences.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// The candidates of a cell once each clue has been read.
std::string candidates_of(Cell cell, Puzzle puzzle, Candidate given) {
    puzzle.size = 9;
    puzzle.givens.resize(81);
    puzzle.givens[given.cell] = given.digit;
    const SolverRules rules = kind_named(puzzle.kind).solver_rules(puzzle);
    Board board(*rules.topology, puzzle.givens);
    for (const auto& constraint : rules.constraints) {
        enforce(board, *constraint);
    }
    std::string digits;
    for (const Digit digit : board.candidates(cell)) {
        digits += digit_symbol(digit);
    }
    return digits;
}

std::string refusal_of_dots(const std::string& dots) {
    const std::string record = fmt::format(
        R"({{"kind":"kropki","size":4,"givens":"1...............","clues":[{}]}})", dots);
    return refusal([&] { judge(parse_record(record, {}), shipped_levels(), Grading::Skip); });
}

Puzzle with_every_dot() {
    const Recipe recipe{.kind = "kropki", .givens = {1, 8}};
    return deal(recipe, shipped_levels(), 1, 0);
}

}  // namespace

TEST_CASE("a digit is struck a knight's move away, and two givens there are named") {
    CHECK(candidates_of(13, {.kind = "anti-knight"}, {2, 5}) == "12346789");
    CHECK(candidates_of(14, {.kind = "anti-knight"}, {2, 5}) == "123456789");
    Puzzle clash{.kind = "anti-knight", .size = 9, .givens = Grid(81)};
    clash.givens[2] = clash.givens[13] = 5;
    CHECK(judge(clash, shipped_levels(), Grading::Skip).fault ==
          "two 5s in cells that must differ: r1c3 and r2c5");
}

TEST_CASE("a dot leaves only the digits that it can join") {
    CHECK(candidates_of(1, {.kind = "kropki", .clues = {{"white", {0, 1}}}}, {0, 4}) == "35");
    CHECK(candidates_of(1, {.kind = "kropki", .clues = {{"black", {1, 0}}}}, {0, 4}) == "28");
    CHECK(candidates_of(1, {.kind = "kropki", .clues = {{"black", {0, 1}}}}, {80, 4}) == "123468");
}

TEST_CASE("a missing dot says something only of a colour that is complete") {
    const auto beside_a_4 = [](const Strings& complete) {
        return candidates_of(1, {.kind = "kropki", .complete = complete}, {0, 4});
    };
    CHECK(beside_a_4({}) == "12356789");
    CHECK(beside_a_4({"white"}) == "126789");
    CHECK(beside_a_4({"black", "white"}) == "1679");
    // A 1 and a 2 may have a black dot even where every white one is shown.
    CHECK(candidates_of(1, {.kind = "kropki", .clues = {{"black", {0, 1}}}, .complete = {"white"}},
                        {0, 1}) == "2");
}

TEST_CASE("a level that does not count dots shows them all, and its record and its rules say so") {
    const Puzzle puzzle = with_every_dot();
    CHECK(puzzle.complete == Strings{"black", "white"});
    CHECK(parse_record(record_text(puzzle), {}) == puzzle);
    CHECK(refusal([&] { confirm(puzzle); }).empty());

    Puzzle partial = puzzle;
    partial.complete.clear();
    CHECK(puzzle_id(partial) != puzzle_id(puzzle));
    const Wording english("en");
    CHECK(kind_title(partial, english) != kind_title(puzzle, english));
    for (const char* voice : {"rules", "short", "child"}) {
        CHECK_HAS(rules_for(puzzle, voice, english, {}), "with no dot never differ by 1");
        CHECK_HAS(rules_for(partial, voice, english, {}), "Not every possible dot");
    }
}

TEST_CASE("a book that has both sorts of kropki explains each") {
    Folder folder;
    folder.put("own.jsonl", record_text(with_every_dot()));
    folder.build(
        "product: book\nseed: 1\ncatalogue: none\nsections: [{file: own.jsonl}, {kind: kropki, "
        "count: 1}]");
    const std::string text = folder.text_of("out/interior.pdf");
    CHECK_HAS(text, "Neighbours with no dot never differ by 1.");
    CHECK_HAS(text, "Not every possible dot need be shown.");
}

TEST_CASE("a dot must lie between two neighbours, alone") {
    CHECK_HAS(refusal_of_dots(R"({"rule":"white","cells":[3,4]})"), "two cells that share a side");
    CHECK_HAS(refusal_of_dots(R"({"rule":"white","cells":[]})"), "two cells that share a side");
    CHECK_HAS(refusal_of_dots(R"({"rule":"black","cells":[0,1],"value":3})"), "takes no `value`");
    CHECK_HAS(refusal_of_dots(R"({"rule":"white","cells":[0,1]},{"rule":"black","cells":[1,0]})"),
              "two marks between r1c1 and r1c2");
    CHECK_HAS(refusal_of_dots(""), "kropki puzzles need `clues`");
}

}  // namespace gridpress::test
