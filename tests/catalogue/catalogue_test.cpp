#include "catalogue/catalogue.hpp"

#include <fmt/format.h>

#include "catalogue/schema.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

using Access = Database::Access;

std::string book(const std::string& sections, const std::string& title = "Tides") {
    return "product: book\nseed: 1\ntitle: " + title + "\nsections: [" + sections + "]\n";
}

Run catalogue(const Folder& folder, Strings words) {
    words.insert(words.begin(), "catalogue");
    words.insert(words.end(), {"-c", folder / "catalogue.db"});
    return run(words);
}

/// The catalogue must be sound and hold this many puzzles, of as many families.
void check_holds(const Folder& folder, std::size_t count) {
    const Run exported = catalogue(folder, {"export"});
    REQUIRE(exported.code == 0);
    Strings families;
    for (const Puzzle& puzzle : puzzles_in(exported.out)) {
        families.push_back(puzzle.family);
    }
    CHECK(families.size() == count);
    CHECK(all_differ(families));
}

}  // namespace

TEST_CASE("a rebuild keeps its puzzles, and deals only the slots that changed") {
    Folder folder;
    folder.build(book("{level: easy, count: 4}, {level: hard, count: 2}"));
    const Strings before = ids_of(folder.printed());
    const Run result =
        folder.build(book("{level: medium, count: 1}, {level: easy, count: 4}", "Tidings"));
    const Strings after = ids_of(folder.printed());
    CHECK(std::equal(after.begin() + 1, after.end(), before.begin()));
    CHECK_HAS(result.err,
              "kept 4 puzzles from the catalogue; dealt 1 new: medium 9x9 classic (section 1)");
}

TEST_CASE("another publication gets no family already used, even with the same seed") {
    Folder folder;
    folder.build(book("{level: easy, count: 5}"), "one");
    folder.build(book("{level: easy, count: 5}"), "two");
    check_holds(folder, 10);
}

TEST_CASE("a past date is dealt again only when asked") {
    Folder folder;
    const std::string job =
        "product: daily\nseed: 1\nwidth: 7cm\nfrom: 2020-01-06\nto: 2020-01-06\nanswers: none\n";
    folder.build(job + "week: {mon: {level: easy}}");
    CHECK_HAS(folder.build(job + "week: {mon: {level: hard}}").err, "--redeal-past");
    CHECK(folder.printed().at(0).level == "easy");
    folder.build(job + "week: {mon: {level: hard}}", "out", {"--redeal-past"});
    CHECK(folder.printed().at(0).level == "hard");
}

TEST_CASE("import, find, list, the warning of a repeat, and forget") {
    Folder folder;
    const std::string old = folder.put("old.sdm", grid_text(dealt("classic", "hard").givens));
    const std::string name = "Bobby'); DROP TABLE puzzles;--";
    REQUIRE(catalogue(folder, {"import", old, "--name", name}).code == 0);
    const std::string copy = folder.put("copy.jsonl", run({"vary", old, "--count", "1"}).out);
    CHECK_HAS(catalogue(folder, {"find", copy}).out, "ran in another disguise in `" + name + "`");
    CHECK(catalogue(folder, {"find", copy, "--fail"}).code == 1);
    CHECK_HAS(catalogue(folder, {"list"}).out, name);
    CHECK_HAS(folder.build(book("{file: copy.jsonl}")).err,
              "copy.jsonl:1: warning: this puzzle ran in another disguise");
    CHECK(catalogue(folder, {"forget", name}).code == 0);
    CHECK(catalogue(folder, {"forget", "out"}).code == 0);
    CHECK_HAS(catalogue(folder, {"find", copy}).out, "has not run");
}

TEST_CASE("a version 1 catalogue opens whole, and its puzzles are the ones reprinted") {
    Folder folder;
    folder.put("catalogue.db", file_text(source_path("tests/fixtures/catalogue/version-1.db")));
    const std::string stored = file_text(source_path("tests/fixtures/catalogue/version-1.jsonl"));
    CHECK(puzzles_in(catalogue(folder, {"export"}).out) == puzzles_in(stored));
    CHECK_HAS(folder.build(file_text(source_path("tests/fixtures/catalogue/version-1.yaml"))).err,
              "dealt 0 new");
    CHECK(ids_of(folder.printed()) == ids_of(puzzles_in(stored)));
}

TEST_CASE("a migration keeps the rows, and a failed one changes nothing") {
    Folder folder;
    const std::string bytes = file_text(source_path("tests/fixtures/catalogue/version-1.db"));
    const std::string file = folder.put("catalogue.db", bytes);
    const auto migrate_with = [&](const std::string& step) {
        Database database(file, Access::Write);
        Strings steps = schema_steps();
        steps.push_back(step);
        database.run("BEGIN IMMEDIATE");
        migrate(database, steps);
        database.run("COMMIT");
        return database.number("SELECT count(*) FROM puzzles WHERE note = 'new'");
    };
    CHECK_FALSE(refusal([&] { migrate_with("DELETE FROM puzzles; nonsense"); }).empty());
    CHECK(folder.read("catalogue.db") == bytes);
    CHECK(migrate_with("ALTER TABLE puzzles ADD note TEXT DEFAULT 'new'") == 4);
}

TEST_CASE("a newer or damaged catalogue is refused untouched") {
    Folder folder;
    const std::string good = file_text(source_path("tests/fixtures/catalogue/version-1.db"));
    std::string newer = good;
    newer[63] = 99;
    for (const std::string& bytes :
         {newer, good.substr(0, 6000), std::string(5000, 'x'),
          good.substr(0, 4096) + std::string(good.size() - 4096, '\1')}) {
        folder.put("catalogue.db", bytes);
        const Run result = folder.try_build(book("{count: 1}"));
        CHECK(result.code == 2);
        CHECK_HAS(result.err, "untouched");
        CHECK(folder.read("catalogue.db") == bytes);
    }
}

TEST_CASE("a build killed at any moment loses nothing") {
    Folder folder;
    folder.build(book("{level: easy, count: 3}"), "first");
    folder.put("big.yaml", book("{level: easy, count: 150}"));
    // Each try is killed a little later than the last, until one finishes.
    int killed = 0;
    for (double delay = 0.01;; delay *= 1.25) {
        const Run result =
            shell(fmt::format("cd {} && timeout -s KILL {:.3f} $GRIDPRESS build big.yaml -o big",
                              folder / "", delay));
        if (result.code == 0) {
            break;
        }
        REQUIRE(result.code == 137);
        ++killed;
        const std::size_t count = puzzles_in(catalogue(folder, {"export"}).out).size();
        REQUIRE((count == 153 || (count == 3 && !folder.has("big/interior.pdf"))));
    }
    CHECK(killed > 0);
    check_holds(folder, 153);
    CHECK(run({"preflight", folder / "big"}).code == 0);
}

TEST_CASE("a full disk loses nothing, whether the pages or the catalogue meet it") {
    Folder folder;
    folder.build(book("{level: easy, count: 400}"), "first");
    folder.build(book("{level: hard, count: 2}"));
    const std::string before = folder.read("out/interior.pdf");
    // The catalogue is already past the limit on a file's size; a page at 1200 dpi will be.
    for (const auto& [lines, culprit] :
         {std::pair{"formats: [png]\ndpi: 1200", ".png"}, {"", "catalogue.db"}}) {
        folder.put("out.yaml", book("{level: hard, count: 40}") + lines);
        const Run result = shell(
            fmt::format("cd {} && ulimit -f 300 && $GRIDPRESS build out.yaml -o out", folder / ""));
        CHECK(result.code == 2);
        CHECK_HAS(result.out, culprit);
        CHECK(folder.read("out/interior.pdf") == before);
        check_holds(folder, 402);
    }
    folder.build(book("{level: hard, count: 40}"));
    check_holds(folder, 440);
}

TEST_CASE("builds at once on one catalogue give no puzzle twice") {
    Folder folder;
    for (const char* name : {"a.yaml", "b.yaml", "c.yaml"}) {
        folder.put(name, book("{level: easy, count: 30}"));
    }
    const Run result =
        shell("cd " + folder / "" + " && ls *.yaml | xargs -P 3 -n 1 $GRIDPRESS build");
    INFO(result.out);
    CHECK(result.code == 0);
    check_holds(folder, 90);
}

}  // namespace gridpress::test
