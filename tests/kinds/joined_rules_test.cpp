// Kinds that join several rules, and what a request may ask of any rule.
#include <set>

#include <fmt/format.h>

#include "engine/ladder.hpp"
#include "formats/record.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "kinds/older_levels.hpp"
#include "kinds/patterns.hpp"
#include "kinds/registry.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

Run generate_with_levels(const std::string& kind, const std::string& levels) {
    Folder folder;
    return run({"generate", "--kind", kind, "--level", "own", "--seed", "1", "--count", "2",
                "--levels", folder.put("levels.yaml", levels)});
}

std::string refusal_of_record(const std::string& kind, const std::string& fields) {
    const std::string record =
        fmt::format(R"({{"kind":"{}","size":4,"givens":"1...............",{}}})", kind, fields);
    return refusal([&] { judge(parse_record(record, {}), shipped_levels(), Grading::Skip); });
}

}  // namespace

TEST_CASE("rules may be joined in any order, and a record names them alphabetically") {
    const Run result =
        generate_with_levels("Thermo + arrow", "thermo+arrow: {own: {givens: 8-20, clues: 4-6}}");
    REQUIRE(result.code == 0);
    for (const Puzzle& puzzle : puzzles_in(result.out)) {
        CHECK(puzzle.kind == "arrow+thermo");
        CHECK(puzzle.has_clue("arrow"));
        CHECK(puzzle.has_clue("thermo"));
        CHECK(refusal([&] { confirm(puzzle); }).empty());
    }
}

TEST_CASE("rules that cannot be joined are refused") {
    CHECK_HAS(refusal([] { kind_named("killer+fleet"); }), "fleet cannot be joined");
    CHECK_HAS(refusal([] { kind_named("killer+killer"); }), "names killer twice");
    CHECK_HAS(refusal([] { kind_named("sandwich+skyscraper"); }), "both put numbers beside");
    CHECK_HAS(refusal([] { kind_named("killer+termo"); }), "did you mean `thermo`?");
}

TEST_CASE("a refusal to join two rules gives the reason") {
    const auto refused = [](const char* kind) {
        return run({"generate", "--kind", kind, "--level", "easy", "--seed", "1"}).err;
    };
    CHECK_HAS(refused("little-killer+sandwich"), "on the same sides");
    CHECK_HAS(refused("battleship+skyscraper"), "on the same sides");
    CHECK_HAS(refused("battleship+windoku"), "both shade cells");
    CHECK_HAS(refused("consecutive+kropki"), "compete for the same edges");
    CHECK_HAS(refused("consecutive+non-consecutive"), "contradict each other");
    CHECK_HAS(refused("anti-knight+anti-king+diagonal+windoku"), "no 9x9 grid obeys");
}

TEST_CASE("a request can count each rule's clues") {
    const auto generate = [](const char* kind, const char* clues) {
        return run(
            {"generate", "--kind", kind, "--level", "easy", "--seed", "1", "--clues", clues});
    };
    const Puzzle counted = puzzles_in(generate("thermo+xv", "thermo=2,xv=7").out).at(0);
    CHECK(clues_named(counted.clues, "thermo").size() == 2);
    CHECK(counted.clues.size() == 9);
    CHECK(puzzles_in(generate("renban+xv", "xv=all").out).at(0).complete == Strings{"v", "x"});
    CHECK_HAS(generate("thermo+xv", "kropki=3").err, "no rule of thermo+xv");
    CHECK_HAS(generate("thermo+xv", "thermo=all").err, "cannot show all");
    CHECK_HAS(generate("kropki+xv", "kropki=all,xv=all").err, "cannot both show every mark");
}

TEST_CASE("sums and ship counts stand on different sides") {
    const Figure figure = kind_named("battleship+sandwich")
                              .figure(dealt("battleship+sandwich", "easy"), Role::Puzzle);
    std::map<std::string, std::set<Side>> sides;
    for (const DrawnClue& drawn : figure.clues) {
        sides[drawn.clue.name].insert(std::get<EdgeLabel>(drawn.marks.at(0)).side);
    }
    CHECK(sides.extract("sum").mapped() == std::set{Side::Left, Side::Top});
    REQUIRE(sides.size() == 1);
    CHECK(sides.begin()->second == std::set{Side::Right, Side::Bottom});
}

TEST_CASE(
    "a user's own puzzle of joined rules is printed, with an example, though it has no levels") {
    Folder folder;
    const Run dealt =
        generate_with_levels("killer+thermo", "killer+thermo: {own: {givens: 0, clues: 3}}");
    folder.put("own.jsonl", dealt.out);
    folder.build("product: book\nseed: 1\ncatalogue: none\nsections: [{file: own.jsonl}]");
    CHECK(folder.printed().size() == 2);
}

TEST_CASE("a level may ask for a rule's own technique") {
    for (const auto& [kind, technique] : {std::pair{"thermo", "thermo-order"},
                                          {"killer", "innies"},
                                          {"sandwich", "sandwich-sum"},
                                          {"battleship-linked", "ship-cover"}}) {
        const Run result = generate_with_levels(
            kind, fmt::format("{}: {{own: {{like: hard, technique: {}}}}}", kind, technique));
        INFO(result.err);
        REQUIRE(result.code == 0);
        for (const Puzzle& puzzle : puzzles_in(result.out)) {
            CHECK(puzzle.grade->steps.contains(technique));
        }
    }
    CHECK_HAS(generate_with_levels("thermo", "thermo: {own: {like: hard, technique: innies}}").err,
              "unknown technique `innies` for thermo");
    CHECK_HAS(generate_with_levels("killer", "killer: {own: {like: easy, technique: innies}}").err,
              "innies is too hard for this level");
}

TEST_CASE("a level of the first release that has hardly any givens is still met") {
    for (const auto& [kind, keys] :
         {std::pair{"sandwich", "givens: 2, sums: 18"}, {"skyscraper", "givens: 5, clues: 36"}}) {
        const Run result =
            generate_with_levels(kind, fmt::format("{}: {{own: {{{}, rung: 1-2}}}}", kind, keys));
        INFO(result.err);
        REQUIRE(result.code == 0);
        CHECK(result.err.find("warning") == std::string::npos);
        for (const Puzzle& puzzle : puzzles_in(result.out)) {
            CHECK(puzzle.grade->needs.digits <= Rung::NakedSingles);
        }
    }
}

TEST_CASE("a level that only a full reading of its clues can meet is dealt, with its true grade") {
    const Recipe recipe{.kind = "skyscraper",
                        .givens = {4, 4},
                        .rungs = {Rung::HiddenSingles, Rung::HiddenSingles},
                        .clues = Range<int>{36, 36}};
    Random random(1);
    Budget budget(50'000'000);
    const Puzzle puzzle =
        puzzle_read_in_full(kind_named("skyscraper"), recipe, random, budget).value();
    CHECK(filled_count(puzzle.givens) == 4);
    CHECK(puzzle.grade->needs.digits == Rung::Subsets);
    CHECK(refusal([&] { confirm(puzzle); }).empty());
    const SolverRules rules = kind_named("skyscraper").full_reading_rules(puzzle);
    Board board(*rules.topology, puzzle.givens);
    Budget uncounted(0);
    solve_fast(rules, board, Rung::HiddenSingles, uncounted);
    CHECK(board.solved());
}

TEST_CASE("a build warns when its level is met only by a full reading of the clues") {
    Folder folder;
    const Run built = folder.build(
        "product: book\nseed: 1\nlevels: {skyscraper: {bare: {givens: 4, rung: 1}}}\n"
        "sections: [{kind: skyscraper, level: bare, count: 1}]");
    REQUIRE(folder.printed().at(0).grade->needs.digits == Rung::Subsets);
    CHECK_HAS(built.err, "puzzles are harder than the level says");
}

TEST_CASE("an expert puzzle with every bar still needs its other rule") {
    for (const char* other : {"renban", "thermo", "little-killer"}) {
        INFO(other);
        Recipe recipe = shipped_levels().find(fmt::format("consecutive+{}", other), 9, "expert");
        recipe.effort = {};
        const Puzzle puzzle = deal(recipe, shipped_levels(), 1, 0);
        CHECK(puzzle.grade->needs.digits >= Rung::Patterns);
        CHECK(refusal([&] { confirm(puzzle); }).empty());
        CHECK(kind_named("consecutive").verify(puzzle).status() == Status::Multiple);
    }
}

TEST_CASE("a request for too many clues blames the clues") {
    for (const char* count : {"30", "26"}) {
        const Run result = run({"generate", "--kind", "thermo", "--clues", count, "--seed", "1"});
        CHECK(result.code == 2);
        CHECK_HAS(result.err, fmt::format("room for {} clues", count));
        CHECK(result.err.find("givens") == std::string::npos);
    }
    CHECK_HAS(run({"generate", "--level", "easy", "--givens", "5"}).err,
              "easy 9x9 classic puzzles cannot have 5 givens");
}

TEST_CASE("the shared field `clues` must suit the kind, and another program's is ignored") {
    CHECK_HAS(refusal_of_record("classic", R"("clues":[{"rule":"white","cells":[0,1]}])"),
              "classic puzzles have no clue `white`");
    CHECK_HAS(refusal_of_record("thermo", R"("clues":[{"rule":"thermo","cells":[0,1]}])"),
              "write it in the field `thermos`");
    CHECK_HAS(refusal_of_record("thermo", R"("thermos":[[0,1]],"complete":["thermo"])"),
              "`complete` cannot list `thermo`");
    CHECK_HAS(refusal_of_record("arrow", R"("thermos":[[0,1]])"), "arrow puzzles need `arrows`");
    CHECK(refusal_of_record("classic", R"("clues":24,"complete":false)").empty());
}

TEST_CASE("a kind that is written in other words is recognised in the hint") {
    const auto refused = [](const char* kind) { return run({"generate", "--kind", kind}).err; };
    CHECK_HAS(refused("thermo and killer"), "as in `killer+thermo`");
    CHECK_HAS(refused("arrow, xv"), "as in `arrow+xv`");
    CHECK_HAS(refused("German Whispers"), "did you mean `whispers`?");
    CHECK_HAS(refused("Little Killer Sudoku"), "did you mean `little-killer`?");
    CHECK_HAS(refused("litle-killer"), "did you mean `little-killer`?");
    CHECK_HAS(refused("crossword"), "choose from: classic");
}

TEST_CASE("a plain `all` asks for every clue of a kind with one rule") {
    const auto generate = [](const char* kind, const char* clues) {
        return run(
            {"generate", "--kind", kind, "--level", "easy", "--seed", "1", "--clues", clues});
    };
    const Run plain = generate("xv", "all");
    CHECK(puzzles_in(plain.out).at(0).complete == Strings{"v", "x"});
    CHECK(plain.out == generate("xv", "xv=all").out);
    CHECK_HAS(generate("xv+thermo", "all").err, "must say which rule of thermo+xv");

    Folder folder;
    folder.build(
        "product: worksheet\nseed: 1\ncatalogue: none\n"
        "sections: [{kind: XV, size: 6, level: easy, clues: all}]");
    CHECK(folder.printed().at(0).complete == Strings{"v", "x"});
    folder.build(
        "product: book\nseed: 1\ncatalogue: none\n"
        "sections: [{kind: [xv, kropki], size: 6, level: easy, count: 2, clues: all}]",
        "turns");
    CHECK(folder.printed("turns").at(1).complete == Strings{"black", "white"});
}

TEST_CASE("the columns of `check` stay in line beside a long kind") {
    Folder folder;
    const std::string records = record_text(dealt("classic", "easy")) + "\n" +
                                record_text(dealt("anti-knight+kropki", "easy")) + "\n";
    const Strings rows = split(run({"check", folder.put("mixed.jsonl", records)}).out, '\n');
    REQUIRE(rows.size() >= 3);
    CHECK(rows[1].find(" unique ") == rows[0].find(" status "));
    CHECK(rows[2].find(" unique ") == rows[0].find(" status "));
}

TEST_CASE("a pattern that fails is not sent to an easier level that cannot help") {
    const auto hint = [](Rung rung) {
        Recipe recipe{.kind = "classic", .rungs = {rung, rung}};
        recipe.pattern = Pattern{"corner", 9, CellSet::of(Cells{0, 1, 2})};
        return pattern_refusal(kind_named("classic"), recipe).hint();
    };
    CHECK(hint(Rung::HiddenSingles).find("easier") == std::string::npos);
    CHECK(hint(Rung::NakedSingles).find("easier") == std::string::npos);
    CHECK_HAS(hint(Rung::Chains), "or choose an easier level");
}

}  // namespace gridpress::test
