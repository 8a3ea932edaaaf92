#include "config/resources.hpp"
#include "support/desk.hpp"

namespace gridpress::test {

TEST_CASE("`skip` takes dates and spans of dates") {
    Folder folder;
    const std::string job =
        "product: daily\nseed: 1\nfrom: 2031-01-01\nto: 2031-02-10\nwidth: 8cm\n"
        "week: {mon: {size: 4}}\nskip: ";
    folder.build(job + "[2031-02-03, {from: 2031-01-13, to: 2031-01-20}]");
    Strings dates;
    for (const auto& [date, panel] : Desk(folder / "out").chain()) {
        dates.push_back(date);
    }
    CHECK(dates == Strings{"2031-01-06", "2031-01-27", "2031-02-10"});

    for (const auto& [skip, message] :
         {std::pair{"[2031-01-06 to 2031-01-13]", "[{from: "},
          {"{from: 2031-01-13, to: 2031-01-06}", "`to` is before `from`"},
          {"{from: 2031-01-13}", "`to`"},
          {"{from: 2031-01-13, to: 2301-01-20}", "limit of 30 years"},
          {"{from: 2031-01-13, to: 2031-01-20}\nspecial: {2031-01-15: {size: 4}}", "also under"}}) {
        const Run result = folder.try_build(job + skip);
        CHECK(result.code == 2);
        CHECK_HAS(result.err, message);
    }
}

TEST_CASE("bad input gets exit 2, with file, line, cause and mend, and writes nothing") {
    const auto [line, cause, hint] = GENERATE(table<std::string, std::string, std::string>({
        {"sections: [{cuont: 3}]", "unknown key `cuont`", "did you mean `count`?"},
        {"dedication: For Ada", "unknown key `dedication`", "`front: [{text:"},
        {"sections: [{count: 1, size: 4x4}]", "whole number", "write just 4"},
        {"sections: [{count: 1, size: 6, symbols: cars}]", "4 symbols", "read as c, a, r, s;"},
        {"title: Again", "repeated", "keep one"},
        {"page: 6x9", "has no unit", "6x9in"},
        {"sections: [{kind: sandwitch, count: 1}]", "unknown kind", "did you mean `sandwich`?"},
        {"sections: [{count: 1, layout: tow-up}]", "unknown layout", "did you mean `two-up`?"},
        {"sections: [{count: 1, givens: 12}]", "cannot have 12 givens", "ask for 17"},
        {"sections: [{count: 1, size: 16, layout: six-up}]", "too big for this page", "would fit"},
        {"sections: [{count: 60000}]", "should be from 1 to 50000", "limits"},
        {"sections: [{file: none.sdm}]", "is not there", "job file's folder"},
        {"sections: [{kind: sandwich, count: 1, symbols: letters}]", "symbols cannot", "digits"},
        {"isbn: 978-3-16-148410-1", "check digit", "mistyped"},
        {"author: 𓀀", "no font has the character `𓀀`", "fonts:"},
        {"fonts: {text: House.otf}", "`House.otf` is missing", "put the file"},
        {"wording: {book.anwsers: Key}", "unknown phrase", "book.answers"},
        {"language: english", "unknown language", "choose from"},
    }));
    Folder folder;
    const std::string rest = line.starts_with("sections") ? "" : "\nsections: [{count: 1}]";
    const Run result = folder.try_build("product: book\ntitle: T\n" + line + rest + "\n");
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "out.yaml:3: ");
    CHECK_HAS(result.err, cause);
    CHECK_HAS(result.err, hint);
    CHECK_FALSE(folder.has("out"));
}

TEST_CASE("a folder that cannot be written is refused") {
    Folder folder;
    folder.put("out", "a file is in the way");
    const Run result = folder.try_build("product: book\nsections: [{count: 1}]\n");
    CHECK(result.code == 2);
    CHECK_HAS(result.err, "cannot be written");
}

TEST_CASE("letter case and stray spaces change nothing") {
    Folder folder;
    const std::string common = "seed: 1\ncatalogue: none\nfrom: 2027-01-04\nto: 2027-01-05\n";
    // The manifest has each file's hash, and a PDF has the time at which it was made.
    setenv("SOURCE_DATE_EPOCH", "1800000000", 1);
    folder.build(
        common + "product: daily\nwidth: 7.5cm\nweek: {mon: {kind: classic, level: easy}}\n", "a");
    folder.build(
        common + "Product: Daily\nwidth: 7,5 cm\nweek: {Monday: {kind: Classic, level: ' Easy'}}\n",
        "b");
    unsetenv("SOURCE_DATE_EPOCH");
    CHECK(folder.read("a/manifest.json") == folder.read("b/manifest.json"));
}

TEST_CASE("each starter job builds as it is, and is never overwritten") {
    for (const std::string& product : kStarterJobs.names()) {
        Folder folder;
        REQUIRE(run({"new", product, folder / "new"}).code == 0);
        const Run result = run({"build", folder / "new/job.yaml"});
        INFO(result.err);
        CHECK(result.code == 0);
        CHECK(folder.has("new/out/manifest.json"));
        CHECK(run({"new", product, folder / "new"}).code == 2);
    }
}

TEST_CASE("an ISBN may have an X only as the last of ten digits") {
    Folder folder;
    const std::string job = "product: book\nsections: [{size: 4, level: easy, count: 1}]\nisbn: ";
    // An X in place of a 0 leaves the check digit of thirteen right.
    CHECK_HAS(folder.try_build(job + "978X306406157", "out", {"--plan"}).err, "is not an ISBN");
    CHECK(folder.try_build(job + "0-8044-2957-X", "out", {"--plan"}).code == 0);
}

}  // namespace gridpress::test
