#include <fmt/format.h>

#include "support/desk.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

/// A Monday-to-Saturday daily, built from Monday 27 to Friday 31 January 2031.
struct Paper {
    Folder folder;
    Desk desk{folder / "out"};
    std::map<std::string, std::string> keys{
        {"product", "daily"},    {"title", "Herald"},    {"seed", "7"},       {"width", "8cm"},
        {"first", "2031-01-27"}, {"from", "2031-01-27"}, {"to", "2031-01-31"}};
    std::map<std::string, std::string> week;
    std::string file = "herald.yaml";

    Paper() {
        for (const char* day : {"mon", "tue", "wed", "thu", "fri", "sat"}) {
            week[day] = "{size: 6, level: easy}";
        }
    }

    std::string save() {
        std::string text;
        for (const auto& [key, value] : keys) {
            text += fmt::format("{}: {}\n", key, value);
        }
        text += "week:\n";
        for (const auto& [day, puzzles] : week) {
            text += fmt::format("  {}: {}\n", day, puzzles);
        }
        return folder.put(file, text);
    }

    Run command(const std::string& name, Strings words = {}) {
        words.insert(words.begin(), {name, save()});
        return run(words);
    }

    /// Dates are of 2031, as "01-31".
    Run try_build(const std::string& from, const std::string& to, Strings more = {}) {
        more.insert(more.end(),
                    {"-o", folder / "out", "--from", "2031-" + from, "--to", "2031-" + to});
        return command("build", more);
    }

    std::string build(const std::string& from = "01-27", const std::string& to = "01-31",
                      const Strings& more = {}) {
        const Run result = try_build(from, to, more);
        INFO(result.err);
        REQUIRE(result.code == 0);
        before = std::exchange(now, desk.chain());
        REQUIRE(run({"preflight", folder / "out"}).code == 0);
        return result.err;
    }

    [[nodiscard]] const PanelFacts& on(const std::string& day) const {
        return now.at("2031-" + day);
    }
    [[nodiscard]] const PanelFacts& was(const std::string& day) const {
        return before.at("2031-" + day);
    }
    [[nodiscard]] std::string again(const std::string& day) const {
        return "send again: " + folder / ("out/2031-" + day + ".pdf");
    }

    Panels before;
    Panels now;
};

}  // namespace

TEST_CASE_METHOD(Paper, "a date outside the range keeps its puzzle, whatever has changed") {
    build();
    const std::string changed = GENERATE("kind", "seed", "file name", "catalogue");
    CAPTURE(changed);
    if (changed == "kind") {
        week["fri"] = "{kind: sandwich, size: 6}";
    } else if (changed == "seed") {
        keys["seed"] = "8";
    } else if (changed == "file name") {
        fs::remove(folder / std::exchange(file, "renamed.yaml"));
    } else {
        fs::remove(folder / "catalogue.db");
    }
    build("02-01", "02-01");
    CHECK(on("01-31") == was("01-31"));
    CHECK(on("02-01").number == 6);
}

TEST_CASE_METHOD(Paper, "a special makes the next panel untrue, so that is sent again") {
    build();
    keys["special"] = "{2031-01-30: {size: 6, level: medium}}";
    const std::string said = build("01-30", "01-30");
    CHECK_HAS(said, again("01-30"));
    CHECK_HAS(said, again("01-31"));
    CHECK(on("01-31").puzzles == was("01-31").puzzles);
    CHECK(read_manifest(folder / "out/manifest.json").send_again ==
          Strings{"2031-01-30.pdf", "2031-01-31.pdf"});
    CHECK(build("01-30", "01-30").find("send again") == std::string::npos);
}

TEST_CASE_METHOD(Paper, "the manifest remembers what to send again until it is locked") {
    const auto remembered = [&] {
        return read_manifest(folder / "out/manifest.json").earlier_send_again;
    };
    build();
    keys["special"] = "{2031-01-30: {size: 6, level: medium}}";
    build();
    CHECK(remembered().empty());
    build("01-27", "01-28");
    build();
    CHECK(remembered() == Strings{"2031-01-30.pdf", "2031-01-31.pdf"});
    REQUIRE(command("lock", {"--to", "2031-01-30"}).code == 0);
    build();
    CHECK(remembered() == Strings{"2031-01-31.pdf"});
}

TEST_CASE_METHOD(Paper, "numbers and solutions go on from the record when the week changes") {
    build("01-27", "02-08");
    week["sun"] = "{size: 6, level: easy}";
    CHECK_HAS(build("02-10", "02-12"), "solutions skip them: 2031-02-09");
    CHECK(on("02-10").number == 13);
    week["wed"] = "{size: 6, level: easy, count: 2}";
    build("02-13", "02-13");
    CHECK(on("02-13").answers.size() == 1);
    build("02-12", "02-12");
    CHECK(on("02-13").answers.size() == 2);
}

TEST_CASE_METHOD(Paper, "with no `first`, numbers still go on from the record") {
    keys.erase("first");
    CHECK_HAS(build(), "a paper that has not been built");
    build("02-01", "02-03");
    CHECK(on("02-03").number == 7);
    keys["number"] = "100";
    build("02-04", "02-05");
    CHECK(on("02-05").number == 101);
}

TEST_CASE_METHOD(Paper, "a skip moves no number, and takes the date's files away") {
    keys["formats"] = "[pdf, eps, html]";
    build();
    keys["skip"] = "[2031-01-29]";
    CHECK_HAS(build("01-29", "01-29"), again("01-30"));
    CHECK(on("01-30").number == 4);
    CHECK_FALSE(now.contains("2031-01-29"));
    CHECK_FALSE(folder.has("out/web/2031-01-29.html"));
    CHECK(folder.read("out/web/archive.html").find("2031-01-29") == std::string::npos);
    CHECK_HAS(folder.read("out/web/archive.html"), "2031-01-28");
    build("01-27", "01-27", {"--renumber"});
    CHECK(on("01-31").number == 4);
}

TEST_CASE_METHOD(Paper, "a skip of the last paper leaves nothing to print") {
    build();
    keys["skip"] = "[2031-01-31]";
    CHECK_HAS(build("01-30", "01-30"), "under `skip` but keep their paper");
    build("01-31", "01-31");
    CHECK(now.size() == 4);
    keys.erase("skip");
    build("02-01", "02-01");
    CHECK(on("02-01").number == 5);
    CHECK_HAS(build("01-31", "02-01"), again("01-31"));
}

TEST_CASE_METHOD(Paper, "whose solution a panel carries is part of what was sent") {
    build();
    REQUIRE(command("lock", {"--to", "2031-01-28"}).code == 0);
    keys["answers"] = "same";
    CHECK_HAS(try_build("01-27", "01-31").err, "change the solution that it carries");
    const std::string said = try_build("01-30", "01-31").err;
    CHECK_HAS(said, again("01-31"));
    CHECK_HAS(said, "changes after them: 2031-01-29\n");
}

TEST_CASE_METHOD(Paper, "a job that is moved away from its catalogue is noticed") {
    build();
    fs::create_directory(folder / "desk");
    fs::remove(folder / std::exchange(file, "desk/herald.yaml"));
    CHECK_HAS(command("build", {"--from", "2031-02-01", "--to", "2031-02-01"}).err,
              "move the catalogue too");
    fs::remove(folder / "catalogue.db");
    CHECK_HAS(command("build", {"--from", "2031-02-01", "--to", "2031-02-01"}).err,
              "put that back and build again");
}

TEST_CASE_METHOD(Paper, "a format that is dropped goes with the puzzle that it showed") {
    keys["formats"] = "[pdf, eps]";
    build();
    keys["formats"] = "[pdf]";
    week["tue"] = "{size: 6, level: medium}";
    build("01-28", "01-28");
    CHECK_FALSE(folder.has("out/2031-01-28.eps"));
    CHECK_FALSE(folder.has("out/2031-01-29.eps"));
    CHECK(folder.has("out/2031-01-30.eps"));
}

TEST_CASE_METHOD(Paper, "a paper put in between two others moves numbers only when asked") {
    build("01-27", "02-04");
    keys["special"] = "{2031-02-02: {size: 6}}";
    const Run refused = try_build("02-02", "02-02");
    CHECK(refused.code == 2);
    CHECK_HAS(refused.err, "--renumber");
    CHECK_HAS(build("02-02", "02-02", {"--renumber"}), again("02-04"));
    CHECK(on("02-04").number == 9);
}

TEST_CASE_METHOD(Paper, "a range may be built before the one that leads up to it") {
    build();
    REQUIRE(try_build("02-10", "02-11").code == 0);
    const Panels apart = desk.panels();
    CHECK(apart.at("2031-02-10").number == 13);
    CHECK(build("02-01", "02-08").find("send again") == std::string::npos);
    CHECK(on("02-10") == apart.at("2031-02-10"));
}

TEST_CASE_METHOD(Paper, "a panel in another folder is made again too") {
    build();
    REQUIRE(command("build", {"-o", folder / "feb", "--from", "2031-02-01", "--to", "2031-02-03"})
                .code == 0);
    week["fri"] = "{size: 6, level: medium}";
    const std::string said = build();
    CHECK_HAS(said, again("02-01"));
    CHECK_HAS(said,
              "feb: warning: these files of an earlier build may now be untrue: 2031-02-01.pdf\n");
    CHECK_HAS(
        command("build", {"-o", folder / "feb", "--from", "2031-02-03", "--to", "2031-02-03"}).err,
        "send again: " + folder / "feb/2031-02-01.pdf");
}

TEST_CASE_METHOD(Paper, "a lock holds for future dates, and `changes` gets past it") {
    build();
    REQUIRE(command("lock", {"--to", "2031-01-29"}).code == 0);
    const auto files = contents_of(folder / "out");
    const auto locked_week = week;
    week["tue"] = "{size: 6, level: medium}";
    CHECK_HAS(try_build("01-27", "02-04").err, "2031-01-28 is locked");
    week = locked_week;
    keys["skip"] = "[2031-01-28]";
    const Run skipping = try_build("01-27", "01-31");
    CHECK(skipping.code == 2);
    CHECK_HAS(skipping.err, "`gridpress unlock JOB --from 2031-01-28`");
    keys.erase("skip");
    CHECK(command("replace", {"2"}).code == 2);
    CHECK(run({"catalogue", "forget", "herald", "-c", folder / ""}).code == 2);
    CHECK(contents_of(folder / "out") == files);

    keys["changes"] =
        "{2031-01-30: {title: Tribune, number: 50, week: {tue: {size: 4, level: easy}, thu: {size: "
        "6, level: easy}}}}";
    build("01-27", "02-04");
    CHECK(on("01-28") == was("01-28"));
    CHECK(on("01-30").puzzles == was("01-30").puzzles);
    CHECK(on("02-04").number == 51);
    CHECK_HAS(folder.text_of("out/2031-01-29.pdf"), "Herald");
    CHECK_HAS(folder.text_of("out/2031-01-30.pdf"), "Tribune");
    REQUIRE(command("unlock", {"--from", "2031-01-28"}).code == 0);
    CHECK(command("replace", {"2"}).code == 0);
    CHECK(command("replace", {"1"}).code == 2);
}

TEST_CASE_METHOD(Paper, "a replacement is dealt even outside the range, in the symbols that ran") {
    week["tue"] = "[{size: 6, level: easy, symbols: letters}, {size: 6, level: medium}]";
    build();
    CHECK_HAS(command("replace", {"2031-01-28"}).err, "2A, 2B");
    REQUIRE(command("replace", {"2a"}).code == 0);
    CHECK(command("lock").code == 2);
    week["tue"] = "{size: 4, level: easy}";
    const std::string said = build("02-01", "02-01");
    CHECK_HAS(said, again("01-28"));
    CHECK_HAS(said, again("01-29"));
    CHECK(on("01-28").puzzles[0] != was("01-28").puzzles[0]);
    CHECK(on("01-28").puzzles[1] == was("01-28").puzzles[1]);
    CHECK_HAS(folder.text_of("out/2031-01-28.pdf"), "A, B, C, D, E and F");
}

TEST_CASE_METHOD(Paper, "show answers for a number or a date, and exports are in order") {
    build("01-30", "01-31");
    build("01-27", "01-29");
    const Run shown = command("show", {"No. 4"});
    CHECK_HAS(shown.out, R"("label":"4","date":"2031-01-30")");
    CHECK(ids_of(puzzles_in(shown.out)) == on("01-30").puzzles);
    CHECK(command("show", {"2031-01-30"}).out == shown.out);
    CHECK(run({"explain", folder.put("shown.jsonl", shown.out)}).code == 0);
    CHECK_HAS(command("show", {"37"}).err, "from No. 1 of 2031-01-27 to No. 5 of 2031-01-31");
    const Strings lines = split(run({"catalogue", "export", "-c", folder / ""}).out, '\n');
    for (int number = 1; number <= 5; ++number) {
        CHECK_HAS(lines.at(number - 1),
                  fmt::format(R"("label":"{}","date":"2031-01-{}")", number, number + 26));
    }
}

TEST_CASE_METHOD(Paper, "a setter's file is given out date by date, and says when it runs out") {
    const std::string stock = folder.put(
        "setter.jsonl", run({"generate", "--size", "6", "--count", "5", "--seed", "9"}).out);
    const Strings ids = ids_of(puzzles_in(file_text(stock)));
    week["tue"] = week["fri"] = "{file: setter.jsonl, byline: Set by Quince}";
    CHECK_HAS(build(), "3 unused puzzles left, and will run out on 2031-02-14");
    CHECK_HAS(folder.text_of("out/2031-01-31.pdf"), "Set by Quince");
    REQUIRE(command("replace", {"2031-01-28"}).code == 0);
    build("01-30", "02-04");
    CHECK(on("01-28").puzzles[0] == ids[2]);
    CHECK(on("01-31").puzzles[0] == ids[1]);
    CHECK(on("02-04").puzzles[0] == ids[3]);
    const Run short_of = try_build("02-05", "02-12");
    CHECK(short_of.code == 2);
    CHECK_HAS(short_of.err, "the paper of 2031-02-11 needs another");

    folder.put("setter.jsonl",
               run({"generate", "--size", "6", "--count", "2", "--seed", "10"}).out);
    build("01-27", "02-12");
    CHECK(on("02-04") == was("02-04"));
}

TEST_CASE_METHOD(Paper, "a reprint takes what ran, by date and level, with no warning") {
    week["tue"] = "{size: 6, level: medium}";
    build("01-27", "02-12");
    const Run book = folder.build(
        "product: book\nsections: [{reprint: herald, level: medium, to: 2031-02-05, order: "
        "file}]\n",
        "year");
    CHECK(book.err.find("warning") == std::string::npos);
    CHECK(ids_of(folder.printed("year")) ==
          Strings{on("01-28").puzzles[0], on("02-04").puzzles[0]});
    CHECK_HAS(folder.try_build("product: book\nsections: [{reprint: harold}]\n", "year").err,
              "did you mean `herald`");
    CHECK_HAS(
        folder.try_build("product: book\nsections: [{reprint: herald, kind: killer}]\n", "year")
            .err,
        "medium 6x6 classic");
}

TEST_CASE_METHOD(Paper, "editions print one series under their own numbers") {
    keys["editions"] =
        "{north: {}, sud: {language: fr, width: 9cm, number: 501}, late: {first: 2031-01-30, "
        "formats: [svg]}}";
    REQUIRE(try_build("01-27", "01-31").code == 0);
    REQUIRE(command("replace", {"502", "--edition", "sud"}).code == 0);
    std::map<std::string, Desk> desks;
    for (const std::string name : {"north", "sud", "late"}) {
        desks.emplace(name, folder / ("out/" + name)).first->second.chain();
    }
    CHECK_HAS(try_build("02-01", "02-01").err, "send again: " + folder / "out/sud/2031-01-29.pdf");
    const Panels north = desks.at("north").chain();
    for (const auto& [date, panel] : desks.at("sud").chain()) {
        CHECK(panel.puzzles == north.at(date).puzzles);
        CHECK(panel.number == north.at(date).number + 500);
    }
    const Panels late = desks.at("late").chain();
    CHECK(late.size() == 3);
    CHECK(late.begin()->second == PanelFacts{1, north.at("2031-01-30").puzzles});
    CHECK_HAS(folder.text_of("out/sud/2031-02-01.pdf"), "février");
    CHECK(run({"preflight", folder / "out"}).code == 0);

    REQUIRE(command("lock").code == 0);
    keys["editions"] = "{sud: {number: 601}}";
    CHECK(try_build("02-03", "02-03").code == 2);
    keys["editions"] = "{sud: {seed: 2}}";
    CHECK_HAS(try_build("02-03", "02-03").err, "the same puzzles");
    keys["editions"] = "{../up: {}}";
    CHECK(try_build("02-03", "02-03").code == 2);
}

TEST_CASE_METHOD(Paper, "a job that may have been renamed is not guessed at") {
    build();
    fs::remove(folder / std::exchange(file, "tribune.yaml"));
    keys["title"] = "Tribune";
    CHECK_HAS(try_build("02-01", "02-01").err, "add `name: herald`");
    keys["name"] = "herald";
    build("02-01", "02-01");
    keys["name"] = "tribune";
    CHECK_HAS(try_build("02-03", "02-03").err, "write `name: herald`");
}

TEST_CASE_METHOD(Paper, "a catalogue from an old backup is brought up to date from the folder") {
    build();
    const std::string backup = folder.read("catalogue.db");
    week["sat"] = "{size: 6, level: medium}";
    build("02-01", "02-01");
    folder.put("catalogue.db", backup);
    week["sat"] = "{size: 6, level: easy}";
    CHECK_HAS(build("02-03", "02-03"), "lacks the last builds");
    CHECK(on("02-01") == was("02-01"));
}

TEST_CASE_METHOD(Paper, "with no catalogue, the folder keeps the chain") {
    keys["catalogue"] = "none";
    build();
    keys["seed"] = "8";
    build("02-01", "02-03");
    CHECK_FALSE(folder.has("catalogue.db"));
}

TEST_CASE_METHOD(Paper, "preflight checks the panels of earlier builds") {
    build();
    const std::string old_panel = folder.read("out/2031-01-29.pdf");
    const std::string old_id = on("01-28").puzzles[0];
    week["tue"] = "{size: 6, level: medium}";
    build();
    build("02-01", "02-01");
    SECTION("an old panel is put back") {
        folder.put("out/2031-01-29.pdf", old_panel);
        CHECK_HAS(run({"preflight", folder / "out"}).err, "2031-01-29.pdf: this is not the file");
    }
    SECTION("the chain is broken") {
        const std::string answer = R"(","role":"answer")";
        folder.put("out/manifest.json", replaced(folder.read("out/manifest.json"),
                                                 on("01-28").puzzles[0] + answer, old_id + answer));
        CHECK_HAS(run({"preflight", folder / "out"}).err,
                  "2031-01-29.pdf: its solutions are not those");
    }
    SECTION("two panels have one number") {
        folder.put("out/manifest.json",
                   replaced(folder.read("out/manifest.json"), R"("number":3)", R"("number":2)"));
        CHECK_HAS(run({"preflight", folder / "out"}).err, "it is No. 2, but");
    }
    SECTION("a panel that was sent is cleared away") {
        fs::remove(folder / "out/2031-01-29.pdf");
        CHECK(run({"preflight", folder / "out"}).code == 0);
    }
}

TEST_CASE_METHOD(Paper, "the limit on a job's puzzles holds for a daily") {
    for (auto& day : week) {
        day.second = "{count: 6}";
    }
    CHECK_HAS(command("build", {"--to", "2060-01-01"}).err, "limit of 50000");
}

TEST_CASE("the past stays as it ran, even under a renamed job with another week") {
    Folder folder;
    Desk desk(folder / "out");
    const std::string job =
        "product: daily\nseed: 1\nwidth: 7cm\nfirst: 2020-01-06\nfrom: 2020-01-06\nto: "
        "2020-01-14\n";
    folder.build(job + "week: {mon: {size: 6}, wed: {size: 6}}");
    const Panels before = desk.chain();
    fs::remove(folder / "out.yaml");
    const std::string renamed = folder.put(
        "new.yaml", job + "week: {mon: {size: 6, count: 2}, sun: {size: 6}}\nskip: [2020-01-08]");
    CHECK_HAS(run({"build", renamed, "-o", folder / "out"}).err, "--redeal-past");
    CHECK(desk.chain() == before);
    CHECK_HAS(run({"replace", renamed, "1"}).err, "--redeal-past");
    folder.build(job + "week: {mon: {size: 6}}\neditions: {sud: {number: 41}}", "two");
    CHECK_HAS(
        folder.try_build(job + "week: {mon: {size: 6}}\neditions: {sud: {number: 51}}", "two").err,
        "past papers");
}

}  // namespace gridpress::test
