// No command destroys what it did not write, and none leaves a folder half changed.
#include <csignal>

#include <fmt/format.h>

#include "support/desk.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSmallBook = "product: book\nseed: 1\nsections: [{size: 6, count: 2}]\n";

std::string three_days(int seed, const std::string& more = "") {
    return fmt::format(
        "product: daily\nseed: {}\nwidth: 7cm\nfirst: 2031-01-06\nfrom: 2031-01-06\nto: "
        "2031-01-08\n"
        "week: {{mon: {{size: 6}}, tue: {{size: 6}}, wed: {{size: 6}}}}\n{}\n",
        seed, more);
}

}  // namespace

TEST_CASE("an output that would destroy an input is refused") {
    Folder folder;
    folder.build(kSmallBook);
    folder.put("puzzles.jsonl", run({"generate", "--count", "2", "--seed", "1"}).out);
    folder.put("own.yaml", "product: book\nsections: [{file: puzzles.jsonl}]");
    fs::create_symlink("puzzles.jsonl", folder / "link.jsonl");
    const auto before = contents_of(folder / "");
    for (const char* words :
         {"build own.yaml -o .", "catalogue export -o catalogue.db", "generate -o catalogue.db",
          "catalogue export -o out.yaml", "vary puzzles.jsonl --count 2 -o puzzles.jsonl",
          "convert puzzles.jsonl -o link.jsonl", "convert - -o puzzles.jsonl < puzzles.jsonl"}) {
        const Run result = shell(fmt::format("cd {} && $GRIDPRESS {}", folder / "", words));
        INFO(words);
        CHECK(result.code == 2);
        CHECK_HAS(result.out, "this ");
        CHECK(contents_of(folder / "") == before);
    }
}

TEST_CASE("a file that we did not write, or that was edited since, is set aside") {
    Folder folder;
    fs::create_directories(folder / "out");
    folder.put("out/interior.pdf", "the user's own");
    folder.put("out/manifest.json", R"({"name": "a web application"})");
    folder.build(std::string(kSmallBook) + "formats: [svg]");
    CHECK(folder.read("out/set-aside/1/interior.pdf") == "the user's own");
    CHECK(folder.has("out/set-aside/1/manifest.json"));
    folder.put("out/pages/page-001.svg", "retouched");
    folder.build(kSmallBook);
    CHECK(folder.read("out/set-aside/2/pages/page-001.svg") == "retouched");
    CHECK_FALSE(folder.has("out/pages"));
}

TEST_CASE("`until` takes only our own pages off the web") {
    Folder folder;
    folder.build(three_days(1, "web: {}"));
    folder.put("out/web/2040-prize-draw.html", "the paper's own");
    folder.build(three_days(1, "web: {until: 2031-01-07}"), "out", {"--to", "2031-01-06"});
    CHECK(folder.has("out/web/2040-prize-draw.html"));
    CHECK(folder.has("out/web/2031-01-07.html"));
    CHECK_FALSE(folder.has("out/web/2031-01-08.html"));
}

TEST_CASE("a date that `until` held back goes online when `until` passes it") {
    Folder folder;
    folder.build(three_days(1, "web: {until: 2031-01-06}"));
    folder.build(three_days(1, "web: {until: 2031-01-13}"), "out",
                 {"--from", "2031-01-13", "--to", "2031-01-14"});
    for (const char* day : {"06", "07", "08", "13"}) {
        CHECK(folder.has(fmt::format("out/web/2031-01-{}.html", day)));
        CHECK_HAS(folder.read("out/web/archive.html"), fmt::format("2031-01-{}.html", day));
    }
    CHECK_FALSE(folder.has("out/web/2031-01-14.html"));
}

TEST_CASE("a build into another book's folder sets that book aside") {
    Folder folder;
    folder.build(kSmallBook);
    const std::string interior = folder.read("out/interior.pdf");
    CHECK_HAS(run({"build", folder.put("other.yaml", kSmallBook), "-o", folder / "out"}).err,
              "holds another publication");
    CHECK(folder.read("out/set-aside/1/interior.pdf") == interior);
}

TEST_CASE("a file keeps its mode") {
    Folder folder;
    const auto private_to_group =
        fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    folder.build(kSmallBook);
    for (const std::string& file : {folder / "out/interior.pdf", folder.put("list.jsonl", "")}) {
        fs::permissions(file, private_to_group);
    }
    folder.build(kSmallBook);
    REQUIRE(run({"generate", "--seed", "1", "-o", folder / "list.jsonl"}).code == 0);
    CHECK(fs::status(folder / "out/interior.pdf").permissions() == private_to_group);
    CHECK(fs::status(folder / "list.jsonl").permissions() == private_to_group);
}

TEST_CASE("every format but PDF is held to its hash") {
    Folder folder;
    folder.build(three_days(1, "formats: [pdf, png, eps, svg, tif, html]"));
    for (const std::string name : {"2031-01-07.png", "2031-01-07.eps", "2031-01-07.svg",
                                   "2031-01-07.tif", "web/2031-01-07.html", "schedule.csv"}) {
        const std::string bytes = folder.read("out/" + name);
        folder.put("out/" + name, bytes + " ");
        const Run result = run({"preflight", folder / "out"});
        CHECK(result.code == 1);
        CHECK_HAS(result.err, name);
        folder.put("out/" + name, bytes);
    }
    CHECK(run({"preflight", folder / "out"}).code == 0);
}

TEST_CASE("a kill at any step is finished or undone by the next command") {
    int finished = 0;
    int undone = 0;
    for (int call = 1;; ++call) {
        INFO("call " << call);
        Folder folder;
        Desk desk(folder / "out");
        folder.build(three_days(1, "formats: [pdf, svg]"));
        const Panels before = desk.chain();
        const std::string job = folder.put("out.yaml", three_days(2, "skip: [2031-01-07]"));
        if (run_until({"build", job, "-o", folder / "out"}, call, SIGKILL).code == 0) {
            break;
        }
        const Run shown = run({"show", job, "1"});
        if (call % 2 == 0) {
            REQUIRE(run({"preflight", folder / "out"}).code == 0);
            CHECK_FALSE(folder.has("out/.gridpress-staging"));
        }
        const Panels after = desk.chain();
        REQUIRE(after.begin()->second.puzzles == ids_of(puzzles_in(shown.out)));
        CHECK((after == before || after.size() == 2));
        ++(after == before ? undone : finished);
    }
    CHECK(finished > 5);
    CHECK(undone > 5);
}

TEST_CASE("Ctrl+C at any step leaves no litter") {
    const Strings words = GENERATE(Strings{"build", "job.yaml", "-o", "new/out"},
                                   Strings{"generate", "-o", "list.jsonl"});
    int stopped = 0;
    for (int call = 1;; ++call) {
        INFO("call " << call);
        Folder folder;
        folder.put("job.yaml", kSmallBook);
        Strings own = words;
        own.back() = folder / own.back();
        own[1] = words[0] == "build" ? folder / own[1] : own[1];
        if (run_until(own, call, SIGINT).code == 0) {
            break;
        }
        ++stopped;
        Strings names;
        for (const auto& file : contents_of(folder / "")) {
            names.push_back(file.first);
        }
        const std::string left = joined(names, " ");
        INFO(left);
        CHECK((left == "job.yaml" || left == "job.yaml list.jsonl" ||
               left == "catalogue.db job.yaml new/out/interior.pdf new/out/manifest.json "
                       "new/out/puzzles.jsonl"));
    }
    CHECK(stopped > 0);
}

}  // namespace gridpress::test
