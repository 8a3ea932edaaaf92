#include <map>

#include <fmt/format.h>

#include "support/built_files.hpp"

namespace gridpress::test {
namespace {

std::string daily(const std::string& from, const std::string& to,
                  const std::string& more = "width: 7cm") {
    return fmt::format(
        "product: daily\nseed: 7\nprinter: newsprint\ncatalogue: none\nfrom: {}\nto: {}\n{}\n"
        "week:\n  mon: {{level: easy}}\n  tue: {{level: easy}}\n  fri: {{kind: sandwich, level: "
        "easy}}\n"
        "  sat: {{kind: battleship, level: easy}}\n",
        from, to, more);
}

/// The puzzle of one role in each date's own file.
std::map<std::string, std::string> by_date(const Folder& folder, const std::string& name,
                                           Role role) {
    std::map<std::string, std::string> ids;
    for (const ManifestGrid& grid : read_manifest(folder / (name + "/manifest.json")).grids) {
        if (grid.role == role && grid.file != "proof.pdf") {
            ids[grid.date] = grid.puzzle;
        }
    }
    return ids;
}

}  // namespace

TEST_CASE("a date's puzzle does not depend on the range, and each panel solves the paper before") {
    Folder folder;
    folder.build(daily("2027-01-25", "2027-02-06"), "both");
    folder.build(daily("2027-01-25", "2027-01-26"), "february",
                 {"--from", "2027-02-01", "--to", "2027-02-06"});
    auto puzzles = by_date(folder, "both", Role::Puzzle);
    auto answers = by_date(folder, "february", Role::Answer);
    CHECK(puzzles.size() == 8);
    CHECK(answers.size() == 4);
    for (const auto& [date, id] : by_date(folder, "february", Role::Puzzle)) {
        CHECK(puzzles.at(date) == id);
    }
    CHECK(answers.at("2027-02-01") == puzzles.at("2027-01-30"));
    CHECK(answers.at("2027-02-05") == puzzles.at("2027-02-02"));
    CHECK_HAS(folder.text_of("february/2027-02-01.pdf"), "Solution for 30 January");
}

TEST_CASE("the very first issue has no solution, and numbers count from it") {
    Folder folder;
    folder.build(daily("2027-01-04", "2027-01-12",
                       "width: 7cm\nfirst: 2027-01-04\nskip: [2027-01-05]\n"
                       "special: {2027-01-10: {level: master}}"));
    CHECK_FALSE(by_date(folder, "out", Role::Answer).contains("2027-01-04"));
    CHECK_FALSE(folder.has("out/2027-01-05.pdf"));
    const Strings rows = split(folder.read("out/schedule.csv"), '\n');
    CHECK(rows.at(0) == "date,number,kind,level,rating,file");
    CHECK_HAS(rows.at(2), "2027-01-08,2,sandwich,easy,");
    CHECK_HAS(rows.at(4), "2027-01-10,4,classic,master,");
}

TEST_CASE("leap days and year ends are right in any time zone") {
    Folder folder;
    folder.put("job.yaml", daily("2027-12-31", "2028-03-03"));
    for (const char* zone : {"LINT-14", "AoE12"}) {
        REQUIRE(shell(fmt::format("cd {} && TZ={} $GRIDPRESS build job.yaml", folder / "", zone))
                    .code == 0);
        CHECK_HAS(folder.text_of("out/2028-02-29.pdf"), "Tuesday 29 February 2028");
        CHECK_HAS(folder.text_of("out/2028-01-01.pdf"), "Solution for 31 December");
    }
}

TEST_CASE("a panel has exactly the stated size, from one column up") {
    const auto [lines, width, height] = GENERATE(table<std::string, double, double>(
        {{"width: 1.83in", 46.482, 0},
         {"width: 85mm\nheight: 150mm", 85, 150},
         {"width: 14cm\nlayout: wide\nanswers: {day: same, upside_down: yes}", 140, 0}}));
    Folder folder;
    folder.build(daily("2027-01-04", "2027-01-11", lines));
    for (const char* day : {"04", "08", "09", "11"}) {
        const Size size = pages_of(folder / fmt::format("out/2027-01-{}.pdf", day)).back().size;
        CHECK(size.width.millimetres() == Approx(width).margin(0.001));
        CHECK((height == 0 || size.height.millimetres() == Approx(height).margin(0.001)));
    }
}

TEST_CASE("a panel that is too narrow says what width would do") {
    Folder folder;
    const Run result = folder.try_build(daily("2027-01-04", "2027-01-11", "width: 3cm"));
    CHECK(result.code == 2);
    const Strings words = words_of(result.err);
    folder.build(daily("2027-01-04", "2027-01-11", "width: " + words.at(words.size() - 3) + "mm"));
}

TEST_CASE("files follow the pattern, in every format, and never leave the folder") {
    Folder folder;
    folder.build(daily("2027-01-08", "2027-01-08",
                       "width: 7cm\nfile_names: '{year}/{kind}-{number}'\n"
                       "formats: [pdf, eps, svg, png, tif]\nanswers: {separate: yes}"));
    for (const char* extension : {"pdf", "eps", "svg", "png", "tif"}) {
        CHECK(folder.has(fmt::format("out/2027/sandwich-1.{}", extension)));
        CHECK(folder.has(fmt::format("out/2027/sandwich-1-solution.{}", extension)));
    }
    for (const char* pattern : {"../{date}", "/{date}", "same"}) {
        const std::string line = fmt::format("width: 7cm\nfile_names: '{}'", pattern);
        CHECK(folder.try_build(daily("2027-01-04", "2027-01-05", line)).code == 2);
    }
}

TEST_CASE("a day may have several puzzles") {
    Folder folder;
    folder.build(daily("2027-01-03", "2027-01-04",
                       "width: 12cm\nspecial: {2027-01-03: [{level: easy}, {level: hard}]}"));
    CHECK_HAS(folder.text_of("out/2027-01-03.pdf"), "No. 1B");
    CHECK_HAS(folder.read("out/manifest.json"), "No. 1B Solution for 3 January");
}

}  // namespace gridpress::test
