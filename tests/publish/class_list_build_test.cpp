// A class list's groups, encodings and scripts, from the job to the printed sheet.
#include "support/support.hpp"

namespace gridpress::test {
namespace {

constexpr const char* kClassJob =
    "product: worksheet\nseed: 3\ncatalogue: none\npupils: class.csv\n"
    "sections: [{size: 6, level: easy}]\n";

std::string levels_printed(const Folder& folder) {
    Strings levels;
    for (const Puzzle& puzzle : folder.printed()) {
        levels.push_back(puzzle.level);
    }
    return joined(levels, " ");
}

}  // namespace

TEST_CASE("a column gives groups by their names, or levels") {
    Folder folder;
    folder.put("class.csv", "Name,Set\nAda,Red\nBen,Starter\nCyd,Blue\nDee,red\nEli,\n");
    const Run result = folder.build(std::string(kClassJob) +
                                    "group_column: set\ngroups:\n- {name: Red, level: gentle}\n"
                                    "- {pupils: Dee, level: medium}\n");
    CHECK(levels_printed(folder) == "gentle starter easy medium easy");
    CHECK_HAS(result.err, "read 5 pupils from column 1 (Name), groups from column 2 (Set)");
    CHECK_HAS(result.err, "group `Blue`: 1 pupil, with the job's own sections");
    CHECK_HAS(folder
                  .try_build(std::string(kClassJob) +
                             "group_column: set\ngroups: [{name: Rad, level: gentle}]\n")
                  .err,
              "did you mean `red`?");
}

TEST_CASE("a group's number is the list's own, and a shared name is refused") {
    Folder folder;
    const auto job_with = [](const std::string& pupils) {
        return std::string(kClassJob) + "groups: [{pupils: [" + pupils + "], level: gentle}]\n";
    };
    folder.put("class.csv", "No.,Name\n2,Ada\n3,Ben\n05,Ada\n");
    folder.build(job_with("3, 5"));
    CHECK(levels_printed(folder) == "easy gentle gentle");
    CHECK_HAS(folder.try_build(job_with("1")).err, "`1` is not in the class list");
    const Run shared = folder.try_build(job_with("ada"));
    CHECK(shared.code == 2);
    CHECK_HAS(shared.err, "`ada` is ambiguous");
    CHECK_HAS(shared.err, "2 or 5");

    folder.put("class.csv", "ID,Name\n7002,Ada\n7001,\"Oak, Ben\"\n7003,Cyd\n7004,Dee\n");
    folder.build(job_with("1, Ben Oak, 7004"), "ids");
    CHECK(folder.printed("ids").at(2).level == "easy");
    CHECK(folder.printed("ids").at(0).level == "gentle");
}

TEST_CASE("a list that is not Unicode is in the code page of the job's language") {
    Folder folder;
    folder.put("class.csv", "\xA3ucja\n");
    folder.build(std::string(kClassJob) + "language: pl\n");
    CHECK_HAS(folder.text_of("out/sheets.pdf"), "Łucja");
    CHECK_HAS(folder.try_build(kClassJob).err, "`encoding`");
    CHECK_HAS(folder.try_build(std::string(kClassJob) + "encoding: klingon\n").err,
              "out.yaml:6: unknown encoding");
}

TEST_CASE("names in other scripts print with no set-up, and read back in their own direction") {
    const Strings names{"أرز سنديان", "אלון ברוש", "नीम पीपल", "มะขาม", "松柏", "さくら", "소나무"};
    Folder folder;
    folder.put("class.csv", joined(names, "\n"));
    folder.build(std::string(kClassJob) + "formats: [pdf, svg, eps]\n");
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (const std::string& word : words_of(names[i])) {
            CHECK_HAS(folder.text_of("out/sheets.pdf", static_cast<int>(i) + 1), word);
            CHECK_HAS(folder.text_of("out/key.pdf"), word);
        }
    }
    const std::string fonts = shell("pdffonts " + folder / "out/sheets.pdf").out;
    for (const char* face : {"CJKsc-Bold", "CJKjp-Bold", "CJKkr-Bold"}) {
        CHECK_HAS(fonts, face);
    }
}

TEST_CASE("a job may choose a face of a collection") {
    Folder folder;
    folder.put("class.csv", "松柏\n");
    folder.build(std::string(kClassJob) + "fonts: [NotoSansCJK-Regular.ttc#3]\n");
    CHECK_HAS(shell("pdffonts " + folder / "out/sheets.pdf").out, "CJKtc-Regular");
    CHECK_HAS(
        folder.try_build(std::string(kClassJob) + "fonts: [NotoSansCJK-Regular.ttc#99]\n").err,
        "no face number 99");
}

}  // namespace gridpress::test
