// Givens that make a picture, and hidden words.
#include "kinds/patterns.hpp"

#include <fmt/format.h>

#include "config/pattern_choice.hpp"
#include "formats/manifest.hpp"
#include "kinds/dealing.hpp"
#include "kinds/judging.hpp"
#include "publish/sources.hpp"
#include "support/generated.hpp"
#include "support/support.hpp"
#include "support/workbook.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kPlainBook =
    "product: book\nseed: 1\npage: a5\nprinter: office\n"
    "parts: {half_title: no, contents: no, openers: no, blank_pages: no}\n";

Strings small_heart() {
    return {".#..#.", "#.##.#", "#....#", "#....#", ".#..#.", "..##.."};
}

/// The small heart in other marks.
std::string heart_in(const std::string& given, const std::string& empty,
                     const std::string& between = "", const std::string& line_end = "\n") {
    std::string text;
    for (const std::string& row : small_heart()) {
        Strings marks;
        for (const char mark : row) {
            marks.push_back(mark == '#' ? given : empty);
        }
        text += joined(marks, between);
        text += line_end;
    }
    return text;
}

std::string picture_of(const Puzzle& puzzle) {
    return pattern_of_givens(puzzle).text();
}

std::string refused(Strings options) {
    options.insert(options.begin(), {"generate", "--seed", "1"});
    const Run result = run(options);
    CHECK(result.code == 2);
    return result.err;
}

std::string spelled_in(const Puzzle& puzzle) {
    std::string text;
    for (const Cell cell : puzzle.word.value().cells) {
        text += puzzle.word.value().letters.at(puzzle.solution[cell] - 1);
    }
    return text;
}

int letters_shown(const Puzzle& puzzle) {
    return (CellSet::of(puzzle.word.value().cells) & pattern_of_givens(puzzle).cells).size();
}

}  // namespace

TEST_CASE("every shipped pattern makes a puzzle of its level") {
    Strings names = kPatterns.names();
    CHECK(names.size() >= 20);
    names.insert(names.end(), {"1", "4", "8", "10", "11", "25", "44", "64", "77", "93"});
    const std::string listing = run({"list", "patterns"}).out;
    for (const std::string& name : names) {
        INFO(name);
        const Pattern pattern = pattern_named(name, 9);
        const Recipe recipe = resolve({.level = "hard", .pattern = pattern}, shipped_levels());
        const Puzzle puzzle = deal(recipe, shipped_levels(), 1, 0);
        CHECK(picture_of(puzzle) == pattern.text());
        const Judgement judged = judge(puzzle, shipped_levels(), Grading::Full);
        CHECK(judged.fault.empty());
        CHECK(judged.puzzle.level == "hard");
        CHECK_HAS(listing, parse_whole(name) ? "0 to 99" : name);
    }
}

TEST_CASE("a pattern has each level, and suits other kinds") {
    for (const auto& [kind, level] : {std::pair{"classic", "easy"},
                                      {"classic", "medium"},
                                      {"classic", "expert"},
                                      {"jigsaw", "hard"},
                                      {"diagonal", "medium"},
                                      {"arrow", "easy"}}) {
        INFO(kind << " " << level);
        const Puzzle puzzle =
            generated(1, {"--kind", kind, "--level", level, "--pattern", "heart"})[0];
        CHECK(picture_of(puzzle) == pattern_named("heart", 9).text());
        const Judgement judged = judge(puzzle, shipped_levels(), Grading::Full);
        CHECK(judged.fault.empty());
        CHECK(judged.puzzle.level == level);
    }
}

TEST_CASE("a pattern file is read as people save it") {
    const std::string plain = heart_in("#", ".");
    std::string sheet = "<worksheet><sheetData>";
    for (int row = 0; row < 6; ++row) {
        sheet += fmt::format("<row r='{}'>", row + 2);
        for (int column = 0; column < 6; ++column) {
            if (small_heart()[row][column] == '#') {
                sheet += fmt::format("<c r='{}{}'><v>1</v></c>", "BCDEFG"[column], row + 2);
            }
        }
        sheet += "</row>";
    }
    const std::vector<std::pair<std::string, std::string>> files{
        {"plain.txt", plain},
        {"windows.txt", "\xEF\xBB\xBF" + heart_in("#", ".", "", " \r\n") + "\r\n"},
        {"unicode.txt", as_utf16(plain)},
        {"titled.txt", "# A heart for Mia\n\n" + plain},
        {"spaced.txt", heart_in("#", ".", " ")},
        {"crosses.txt", heart_in("X", "O")},
        {"rings.txt", heart_in("o", "-")},
        {"bits.csv", heart_in("1", "0", ",")},
        {"spaces.txt", replaced(heart_in("*", " "), "  \n", "\n")},
        {"excel.csv", heart_in("x", "", ";", "\r\n")},
        {"titled.csv", "Heart for Mia,,,,,\n,,,,,\n" + heart_in("x", "", ",")},
        {"pasted.txt", heart_in("#", "", "\t")},
        {"emoji.txt", heart_in("⬛\uFE0F", "⬜")},
        {"corrected.txt", replaced(plain, "...", "…")},
        {"line.txt", heart_in("#", ".", "", "")},
        {"framed.txt", ".#.|.#.\n#.#|#.#\n---+---\n#..|..#\n#..|..#\n---+---\n.#.|.#.\n..#|#..\n"},
        {"book.xlsx", workbook_of({{"Sheet1", sheet + "</sheetData></worksheet>"}})}};
    Folder folder;
    for (const auto& [name, bytes] : files) {
        INFO(name);
        CHECK(pattern_named(folder.put(name, bytes), 6).text() == joined(small_heart(), ""));
    }
}

TEST_CASE("a pattern that cannot be read or met is refused with what to do") {
    Folder folder;
    const auto refusal_of = [&](const std::string& text) {
        return refused({"--size", "6", "--pattern", folder.put("own.txt", text)});
    };
    CHECK_HAS(refusal_of(replaced(heart_in("#", "."), "#.##.#", "#.##.")),
              "own.txt:2: this row of the pattern has 5 cells, where others have 6");
    CHECK_HAS(refusal_of(replaced(heart_in("#", "."), "..##..", "..#q..")), "own.txt:6: `q` marks");
    CHECK_HAS(refusal_of(heart_in("#", ".").substr(7)), "has 5 rows of 6 cells");
    CHECK_HAS(refusal_of("\n"), "there is no pattern here");
    CHECK_HAS(refusal_of("......\n......\n##..##\n#.##.#\n.####.\n#....#\n"),
              "leaves rows 1 and 2 empty");
    CHECK_HAS(refusal_of("#.....\n.#....\n..#...\n...#..\n....#.\n.....#\n"), "has so few");
    CHECK_HAS(refused({"--pattern", folder.put("six.txt", heart_in("#", "."))}), "set `size` to 6");
    CHECK_HAS(refused({"--pattern", "haert"}), "did you mean `heart`");
    CHECK_HAS(refused({"--pattern", "2027"}), "[20, 27]");
    CHECK_HAS(refused({"--pattern", "heart", "--givens", "30"}), "already decides");
    CHECK_HAS(refused({"--pattern", "heart", "--level", "starter"}), "choose the level `easy`");
    CHECK_HAS(refused({"--pattern", "heart", "--kind", "fleet"}), "no ships");
    CHECK_HAS(refused({"--pattern", "heart", "--kind", "diagonal", "--shade-givens"}),
              "already have a meaning");
    // No choice of digits makes four empty cells hard.
    const std::string nearly_full = "..####\n..####\n######\n######\n######\n######\n";
    CHECK_HAS(refused({"--size", "6", "--level", "hard", "--pattern",
                       folder.put("full.txt", nearly_full)}),
              "found no hard 6x6 classic puzzle with the 32 givens of the pattern `full`");
}

TEST_CASE("a rebuild sees a changed pattern file, and nothing else about it") {
    Folder folder;
    const auto build = [&](const std::string& keys) {
        folder.build(fmt::format("{}sections: [{{size: 6, level: easy, count: 2, {}}}]\n",
                                 kPlainBook, keys));
        return folder.printed();
    };
    folder.put("own.txt", heart_in("#", "."));
    const std::vector<Puzzle> first = build("pattern: own.txt");
    CHECK(picture_of(first[1]) == joined(small_heart(), ""));

    folder.put("renamed.csv", heart_in("x", "", ","));
    const std::vector<Puzzle> tinted = build("pattern: renamed.csv, shade_givens: true");
    CHECK(ids_of(tinted) == ids_of(first));
    CHECK(tinted[0].shades_givens);
    CHECK(figure_of(tinted[0], Role::Puzzle).tinted == pattern_of_givens(tinted[0]).cells.list());

    const std::string changed = replaced(heart_in("#", "."), "..##..", "#.##.#");
    folder.put("own.txt", changed);
    CHECK(picture_of(build("pattern: own.txt")[0]) == replaced(changed, "\n", ""));
}

TEST_CASE("a replaced or reworded puzzle is the only one that changes") {
    Folder folder;
    const std::string job = std::string(kPlainBook) +
                            "sections:\n- {size: 6, count: 2, pattern: [heart, house]}\n"
                            "- {size: 6, level: easy, count: 2, word: [WINTER, SLEIGH]}\n";
    Strings ids;
    const auto changed_by_building = [&](const std::string& text) {
        folder.build(text);
        const Strings before = std::exchange(ids, ids_of(folder.printed()));
        std::vector<int> numbers;
        for (int i = 0; i < std::ssize(before); ++i) {
            if (before[i] != ids.at(i)) {
                numbers.push_back(i + 1);
            }
        }
        return numbers;
    };
    changed_by_building(job);
    REQUIRE(run({"replace", folder / "out.yaml", "2"}).code == 0);
    REQUIRE(run({"replace", folder / "out.yaml", "3"}).code == 0);
    CHECK(changed_by_building(job) == std::vector{2, 3});
    CHECK(picture_of(folder.printed()[1]) == pattern_named("house", 6).text());
    CHECK(spelled_in(folder.printed()[2]) == "WINTER");

    CHECK(changed_by_building(replaced(job, "SLEIGH", "TINSEL")) == std::vector{4});
    CHECK(spelled_in(folder.printed()[3]) == "TINSEL");
    REQUIRE(run({"lock", folder / "out.yaml"}).code == 0);
    CHECK_HAS(folder.try_build(job).err, "locked");
}

TEST_CASE("a word is hidden in a row or the diagonal, and nothing gives it away") {
    const auto [word, capitals, size, level] =
        GENERATE(table<std::string, std::string, int, std::string>(
            {{"snowflake", "SNOWFLAKE", 9, "hard"},
             {"Blue Ska\u0301rf", "BLUESKÁRF", 9, "starter"},
             {"almost", "ALMOST", 6, "medium"},
             {"Ołówek", "OŁÓWEK", 6, "easy"},
             {"süße", "SÜẞE", 4, "easy"}}));
    for (const char* line : {"row", "diagonal"}) {
        for (const Puzzle& puzzle : generated(4, {"--word", word, "--word-in", line, "--size",
                                                  std::to_string(size), "--level", level})) {
            INFO(capitals << " in a " << line);
            const HiddenWord& hidden = puzzle.word.value();
            CHECK(spelled_in(puzzle) == capitals);
            CHECK(hidden.cells[1] - hidden.cells[0] == (line == std::string("row") ? 1 : size + 1));
            CHECK(letters_shown(puzzle) <= size / 4);
            const Strings spelling = characters_of(capitals);
            for (auto start = spelling.begin(); start + 3 <= spelling.end(); ++start) {
                CHECK(joined(hidden.letters, "").find(joined({start, start + 3}, "")) ==
                      std::string::npos);
            }
            CHECK(judge(puzzle, shipped_levels(), Grading::Full).puzzle.level == level);
            CHECK(figure_of(puzzle, Role::Answer).tinted == hidden.cells);
            CHECK(figure_of(puzzle, Role::Puzzle).tinted.empty());
        }
    }
    CHECK(joined(generated(1, {"--word", "ÉDUCATION"})[0].word.value().letters, "") == "ACDÉINOTU");
}

TEST_CASE("a word that cannot be hidden is refused with the reason") {
    CHECK_HAS(refused({"--word", "CHRISTMAS"}), "more than one S");
    CHECK_HAS(refused({"--word", "WINTER"}), "has 6 letters, but a 9x9 grid needs 9");
    CHECK_HAS(refused({"--word", "WINTER"}), "set `size` to 6");
    CHECK_HAS(refused({"--word", "SNOWFLAK3"}), "`3` in the word");
    CHECK_HAS(refused({"--word", "SNOWFLAKE", "--kind", "killer"}), "add or compare their digits");
    Folder folder;
    CHECK_HAS(
        folder.try_build("product: worksheet\nsections:\n- word:\n  - SNOWFLAKE\n  - REINDEER\n")
            .err,
        "out.yaml:5: the word `REINDEER`");
    const std::string record = run({"generate", "--word", "SNOWFLAKE", "--seed", "1"}).out;
    const Run checked =
        run({"check", folder.put("wrong.jsonl", replaced(record, "SNOWFLAKE", "SNOWFLAEK"))});
    CHECK_HAS(checked.err, "does not spell `SNOWFLAEK`");
}

TEST_CASE("variations keep the picture and the word") {
    Folder folder;
    const std::string file = folder / "starter.jsonl";
    for (const Strings& options : {Strings{"--pattern", "heart"}, Strings{"--word", "SNOWFLAKE"}}) {
        const Puzzle starter = generated(1, {options[0], options[1]})[0];
        folder.put("starter.jsonl", run({"generate", "--seed", "1", options[0], options[1]}).out);
        const std::vector<Puzzle> copies =
            puzzles_in(run({"vary", file, "--count", "8", "--seed", "1"}).out);
        CHECK(copies.size() == 8);
        CHECK(all_differ(ids_of(copies)));
        for (const Puzzle& copy : copies) {
            CHECK((starter.word ? spelled_in(copy) == "SNOWFLAKE" && letters_shown(copy) <= 2
                                : picture_of(copy) == picture_of(starter)));
        }
    }
    folder.build(
        "product: worksheet\nseed: 1\npupils: 5\nweeks: 2\n"
        "sections: [{size: 6, level: easy, pattern: heart, word: [WINTER, SLEIGH]}]\n");
    for (const auto& [week, word] : {std::pair{"01", "WINTER"}, {"02", "SLEIGH"}}) {
        const std::vector<Puzzle> sheets = folder.printed(fmt::format("out/week-{}", week));
        CHECK(sheets.size() == 5);
        for (const Puzzle& puzzle : sheets) {
            CHECK(picture_of(puzzle) == pattern_named("heart", 6).text());
            CHECK(spelled_in(puzzle) == word);
        }
    }
}

TEST_CASE("a daily's words take turns, and a book reprints them") {
    Folder folder;
    folder.put("words.txt", "\xEF\xBB\xBF# December\r\nwinter\r\n\r\nsleigh \r\n");
    folder.build(
        "product: daily\nname: paper\nseed: 1\nfirst: 2031-12-01\nfrom: 2031-12-01\n"
        "to: 2031-12-08\nwidth: 7cm\nweek: {mon: {size: 6, level: easy, word: words.txt}}\n",
        "paper");
    CHECK_HAS(folder.text_of("paper/2031-12-01.pdf"), "must hold E, I, N, R, T and W once");
    CHECK_HAS(folder.text_of("paper/2031-12-08.pdf"), "spells a word");

    folder.build(std::string(kPlainBook) + "language: fr\nsections: [{reprint: paper}]\n");
    Strings words;
    for (const Puzzle& puzzle : folder.printed()) {
        words.push_back(spelled_in(puzzle));
    }
    std::ranges::sort(words);
    CHECK(words == Strings{"SLEIGH", "WINTER"});
    CHECK_HAS(folder.text_of("out/interior.pdf"), "forment le mot CRAYON");

    // Preflight goes by the record, so it notices the lack of a tint that the record asks for.
    folder.put("out/puzzles.jsonl", replaced(folder.read("out/puzzles.jsonl"), R"("word":"WINTER")",
                                             R"("shade_givens":true,"word":"WINTER")"));
    const Run proof = run({"preflight", folder / "out"});
    CHECK(proof.code == 1);
    CHECK_HAS(proof.out + proof.err, "is not shaded");
}

}  // namespace gridpress::test
