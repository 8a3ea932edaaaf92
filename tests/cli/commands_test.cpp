#include <set>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "formats/record.hpp"
#include "support/support.hpp"

namespace gridpress::test {

TEST_CASE("check tells an editor what is wrong") {
    Folder folder;
    const Puzzle sound = dealt("classic", "hard");
    const std::string givens = grid_text(sound.givens);
    const std::string disguise =
        run({"vary", folder.put("a", givens), "--count", "1", "--format", "lines"}).out;
    const Run result = run(
        {"check",
         folder.put("in", joined({"1...1...........", "..34..1221434321", givens, givens, disguise,
                                  givens + " " + grid_text(dealt("classic", "easy").solution)},
                                 "\n"))});
    CHECK(result.code == 1);
    const Strings rows = split(result.out, '\n');
    CHECK_HAS(rows.at(1), "two 1s in column 1: r1c1 and r2c1");
    CHECK_HAS(rows.at(3), "unique   hard");
    CHECK_HAS(rows.at(4), "repeats " + folder / "in:3");
    CHECK_HAS(rows.at(5), "in:3 in disguise");
    CHECK_HAS(rows.at(6), "the stored solution is wrong");
    CHECK_HAS(run({"check", folder.put("two", ".2.4.4.221434321")}).out,
              "2 solutions; two differ in r1c1 r1c3 r2c1 r2c3");
}

TEST_CASE("check --json writes a record a puzzle, and --no-grade leaves the grade out") {
    Folder folder;
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string file = folder.put("in", grid_text(puzzle.givens));
    const Run full = run({"check", file, "--json"});
    CHECK(full.code == 0);
    CHECK(full.out == record_text(puzzle, {Status::Unique}) + "\n");
    const Puzzle bare = puzzles_in(run({"check", file, "--json", "--no-grade"}).out).at(0);
    CHECK(bare.solution == puzzle.solution);
    CHECK_FALSE(bare.grade);
}

TEST_CASE("commands chain through standard input, from any folder") {
    const Run result = shell("cd / && $GRIDPRESS generate --seed 1 --count 3 | $GRIDPRESS check -");
    CHECK(result.code == 0);
    CHECK_HAS(result.out, "3 puzzles: 3 sound");
}

TEST_CASE("without a seed, one is drawn and reported") {
    const Run first = run({"generate"});
    CHECK(run({"generate"}).out != first.out);
    CHECK(run({"generate", "--seed", words_of(first.err).at(1)}).out == first.out);
}

TEST_CASE("explain gives sentences, and cells and digits as JSON") {
    Folder folder;
    const std::string file = folder.put("in", ".234341221434321");
    CHECK_HAS(run({"explain", file}).out, "1. Row 1 has only one place left for 1: r1c1.");
    CHECK_HAS(run({"explain", file, "--json"}).out, R"("placed":[{"cell":0,"digit":1}])");
    CHECK_HAS(run({"explain", source_path("tests/fixtures/puzzles/sandwich.yaml")}).out,
              "In row 9, the 1 and 9 are in r9c3 and r9c5, and the one cell between them must make "
              "7. So r9c4 is 7.");
    CHECK_HAS(run({"explain", source_path("tests/fixtures/puzzles/battleship.yaml")}).out,
              "Water: ");
}

TEST_CASE("vary deals different copies, or says how many there are") {
    Folder folder;
    const Puzzle starter = dealt("sandwich", "easy");
    const std::string file = folder.put("in", record_text(starter));
    const std::vector<Puzzle> copies = puzzles_in(run({"vary", file, "--count", "15"}).out);
    CHECK(copies.size() == 15);
    CHECK(all_differ(ids_of(copies)));
    const Run too_many = run({"vary", file, "--count", "16"});
    CHECK(too_many.out.empty());
    CHECK_HAS(too_many.err, "only 15 variations");
}

TEST_CASE("convert goes by the extension, and a refusal leaves no file") {
    Folder folder;
    REQUIRE(run({"convert", source_path("tests/fixtures/puzzles/one.ss"), "-o", folder / "a.ipuz"})
                .code == 0);
    CHECK_HAS(folder.read("a.ipuz"), "ipuz.org/sudoku");
    CHECK(run({"convert", source_path("tests/fixtures/puzzles/records.jsonl"), "-o",
               folder / "a.sdm"})
              .code == 2);
    CHECK_FALSE(folder.has("a.sdm"));
}

TEST_CASE("an ipuz holds one puzzle, so several need a file each") {
    Folder folder;
    const Run one_file = run({"generate", "--seed", "1", "--count", "2", "-o", folder / "a.ipuz"});
    CHECK(one_file.code == 2);
    CHECK_HAS(one_file.err, "{n}.ipuz");
    CHECK_FALSE(folder.has("a.ipuz"));
    REQUIRE(run({"generate", "--seed", "1", "--count", "2", "-o", folder / "a{n}.ipuz"}).code == 0);
    CHECK(ids_of(puzzles_in(folder.read("a2.ipuz"))) ==
          ids_of(puzzles_in(run({"generate", "--seed", "1", "--start", "1"}).out)));
}

TEST_CASE("generate says when a small grid makes it repeat itself") {
    const Run many =
        run({"generate", "--size", "4", "--level", "easy", "--count", "400", "--seed", "1"});
    const Strings ids = ids_of(puzzles_in(many.out));
    const std::size_t repeats = ids.size() - std::set(ids.begin(), ids.end()).size();
    REQUIRE(repeats > 0);
    CHECK_HAS(many.err, "has " + std::to_string(repeats) + " exact repeat");
    CHECK(run({"generate", "--count", "3", "--seed", "1"}).err.empty());
}

TEST_CASE("check names the format, and a command or a job can take a puzzle as a classic") {
    Folder folder;
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string file = folder.put("in.txt", "Sudoku X\n" + grid_text(puzzle.givens));
    CHECK(run({"check", file}).code == 2);
    CHECK_HAS(run({"check", file, "--as-classic"}).err, "in.txt: read as a puzzle a line");
    CHECK(run({"catalogue", "import", file, "--ignore-remarks", "-c", folder / "c.db"}).code == 0);
    const std::string job = "product: worksheet\nseed: 1\nsections: [{file: in.txt";
    CHECK_HAS(folder.try_build(job + "}]").err, "`ignore_remarks: yes`");
    CHECK_HAS(folder.try_build(job + ", input_format: ipuz}]").err, "not valid JSON");
    folder.build(job + ", as_classic: yes}]");
    CHECK(ids_of(folder.printed()) == ids_of({puzzle}));
}

TEST_CASE("a how-to example is checked, but is never reused as a puzzle") {
    Folder folder;
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string example = record_text(dealt("classic", "easy", 9, 1), {.example = true});
    const std::string file = folder.put("in.jsonl", example + "\n" + record_text(puzzle));
    CHECK_HAS(run({"check", file}).err, "2 puzzles");
    const Run varied = run({"vary", file, "--count", "2", "--seed", "1"});
    CHECK_HAS(varied.err, "in.jsonl:1: left out");
    CHECK(puzzles_in(varied.out).size() == 2);
    for (const Puzzle& copy : puzzles_in(varied.out)) {
        CHECK(copy.family == puzzle.family);
    }
    CHECK_HAS(run({"catalogue", "import", file, "-c", folder / "c.db"}).err,
              "in.jsonl:1: left out");
    folder.build("product: book\nseed: 1\nsections: [{file: in.jsonl}]");
    CHECK(ids_of(folder.printed()) == ids_of({puzzle}));
    CHECK_HAS(run({"vary", folder.put("only", example), "--count", "1"}).err, "only the examples");
}

TEST_CASE("bad usage gets exit 2 and a suggestion") {
    CHECK_HAS(run({"biuld"}).err, "did you mean `build`?");
    CHECK_HAS(run({"generate", "--cuont", "3"}).err, "did you mean `--count`?");
    CHECK(run({"generate", "--count", "0"}).code == 2);
    CHECK(run({"render", "x"}).code == 2);
    CHECK(run({}).code == 2);
}

TEST_CASE("every help ends with examples") {
    const std::function<void(const Command&, Strings)> visit = [&](const Command& command,
                                                                   Strings words) {
        for (const Command& inner : command.subcommands) {
            Strings longer = words;
            longer.push_back(inner.name);
            visit(inner, longer);
        }
        words.emplace_back("--help");
        const std::string help = run(words).out;
        CHECK_HAS(help, "Examples:\n  gridpress ");
        CHECK(trimmed(help).ends_with(command.examples.back()));
    };
    visit(gridpress_command(), {});
}

TEST_CASE("list shows what is on offer") {
    const std::string all = run({"list"}).out;
    for (const char* name : {"battleship-linked", "size 10  easy, medium, hard, expert",
                             "key-twelve", "ink-saver", "Amazon KDP", "Polish"}) {
        CHECK_HAS(all, name);
    }
    CHECK_HAS(run({"list", "layout"}).err, "did you mean `layouts`?");
}

TEST_CASE("overlapping grids cannot be taken as a classic") {
    Folder folder;
    const std::string file = folder.put("in", record_text(dealt("twodoku", "easy")));
    const Run result = run({"convert", file, "--as-classic"});
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "has no grid that a classic sudoku could have");
}

TEST_CASE("every command says when it leaves out a game in progress") {
    Folder folder;
    const Puzzle puzzle = dealt("classic", "easy");
    const std::string givens = grid_text(puzzle.givens);
    const std::string begun = grid_text(puzzle.solution).substr(0, 18) + givens.substr(18);
    const std::string file = folder.put("in", joined({givens, "My progress:", begun}, "\n"));
    const std::string note =
        "in:3: left out, as it is labelled as progress on the puzzle at line 1";
    for (const Strings& words :
         std::vector<Strings>{{"check", file},
                              {"convert", file},
                              {"explain", file},
                              {"vary", file, "--count", "1"},
                              {"render", file, "--width", "7cm", "-o", folder / "in.svg"},
                              {"catalogue", "import", file, "-c", folder / "catalogue.db"},
                              {"catalogue", "find", file, "-c", folder / "catalogue.db"}}) {
        INFO(joined(words, " "));
        CHECK_HAS(run(words).err, note);
    }
}

TEST_CASE("--watch builds again when a named file is saved, and outlives a mistake") {
    Folder folder;
    folder.put("job.yaml", "product: worksheet\npupils: class.csv\nsections: [{size: 4}]\n");
    const Run result = shell("cd " + folder / "" + R"( || exit
        : >log
        $GRIDPRESS build job.yaml --watch 2>log &
        rounds() { timeout 100 sh -c "until [ \$(grep -c ^watching log) -ge $1 ]; do sleep 0.05; done"; }
        rounds 1 && echo Ada >class.csv && rounds 2
        kill $!
        cat log)");
    CHECK_HAS(result.out, "there is no class list");
    CHECK_HAS(folder.text_of("out/sheets.pdf"), "Ada");
}

TEST_CASE("a progress bar is for terminals only") {
    for (const bool is_terminal : {true, false}) {
        std::ostringstream data;
        std::ostringstream messages;
        Console console(data, messages, is_terminal);
        while (console.seconds() < 0.15) {
        }
        console.progress("dealing", 1, 2);
        CHECK((messages.str().find("[###############   ") != std::string::npos) == is_terminal);
        CHECK(data.str().empty());
    }
}

TEST_CASE("the executable answers as the library does") {
    for (const char* words : {"--help", "--version", "chek", "check --help", "check --jsn x",
                              "generate --seed 1", "list themes"}) {
        const Run inside = run(split(words, ' '));
        const Run outside = shell(std::string("$GRIDPRESS ") + words);
        CHECK(outside.code == inside.code);
        CHECK(outside.out == inside.out + inside.err);
    }
}

}  // namespace gridpress::test
