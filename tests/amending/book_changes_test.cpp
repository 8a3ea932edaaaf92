#include <fmt/format.h>

#include "support/book_pages.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

std::string book_of(int easy, int medium, const std::string& more = "") {
    return fmt::format(
        "product: book\nseed: 1\nsections: [{{level: easy, count: {}}}, {{level: medium, count: "
        "{}}}]\n{}",
        easy, medium, more);
}

}  // namespace

TEST_CASE("one more puzzle goes to the end of its section") {
    Folder folder;
    folder.build(book_of(20, 2));
    Strings before = ids_of(folder.printed());
    folder.build(book_of(21, 2));
    const std::vector<Puzzle> after = folder.printed();
    before.insert(before.begin() + 20, puzzle_id(after[20]));
    CHECK(ids_of(after) == before);
    CHECK(after[20].grade.value().effort >= after[19].grade.value().effort);
}

TEST_CASE("a locked book keeps every number, and additions follow its last section") {
    Folder folder;
    folder.build(book_of(4, 4));
    const Strings before = ids_of(folder.printed());
    REQUIRE(run({"lock", folder / "out.yaml"}).code == 0);
    CHECK_HAS(folder.build(book_of(5, 4, "title: Second printing")).err, "as No. 9");
    const Strings longer = ids_of(folder.printed());
    CHECK(starts_with_all(longer, before));
    CHECK(folder.printed().at(8).level == "easy");
    for (const std::string& job : {book_of(3, 4), replaced(book_of(5, 4), "seed: 1", "seed: 2"),
                                   std::string("product: book\nseed: 1\nsections: [{level: medium, "
                                               "count: 4}, {level: easy, count: 5}]")}) {
        const Run result = folder.try_build(job);
        CHECK(result.code == 2);
        CHECK_HAS(result.err, "locked");
    }
    CHECK_HAS(run({"replace", folder / "out.yaml", "1"}).err, "if this is for a new edition");
    REQUIRE(run({"unlock", folder / "out.yaml"}).code == 0);
    folder.build(book_of(5, 4));
    CHECK(ids_of(folder.printed()) == longer);
    folder.build(book_of(5, 4), "out", {"--renumber"});
    CHECK(folder.printed().at(4).level == "easy");
}

TEST_CASE("a replacement is of like effort, moves no number, and the rejected one never returns") {
    Folder folder;
    folder.build(book_of(3, 8));
    const std::vector<Puzzle> before = folder.printed();
    const Strings command =
        GENERATE(true, false)
            ? Strings{"replace", folder / "out.yaml", "7"}
            : Strings{"catalogue", "forget", "out", "--only", "7", "-c", folder / ""};
    REQUIRE(run(command).code == 0);
    folder.build(book_of(3, 8));
    std::vector<Puzzle> after = folder.printed();
    CHECK(after[6].family != before[6].family);
    CHECK(after[6].grade.value().effort == Approx(before[6].grade.value().effort).epsilon(0.05));
    after[6] = before[6];
    CHECK(after == before);
    folder.build(book_of(3, 1));
    folder.build(book_of(3, 12));
    CHECK(std::ranges::count(ids_of(folder.printed()), puzzle_id(before[6])) == 0);
}

TEST_CASE("two jobs from `new book` that share a catalogue are two publications") {
    Folder folder;
    Strings families;
    for (const std::string name : {"one", "two", "one", "two"}) {
        std::filesystem::create_directories(folder / name);
        const Run result =
            run({"build", folder.put(name + "/job.yaml", book_of(2, 1, "catalogue: ../all.db"))});
        REQUIRE(result.code == 0);
        for (const Puzzle& puzzle : folder.printed(name + "/out")) {
            families.push_back(puzzle.family);
        }
    }
    CHECK(all_differ({families.begin(), families.begin() + 6}));
    CHECK(std::equal(families.begin(), families.begin() + 6, families.begin() + 6));
    CHECK_HAS(run({"catalogue", "list", "-c", folder / "all.db"}).out, "two ");
}

TEST_CASE("a renamed book keeps its puzzles, unless it is retitled as the next volume") {
    Folder folder;
    folder.build(book_of(2, 1, "title: One"), "first");
    std::filesystem::remove(folder / "first.yaml");
    CHECK_HAS(folder.build(book_of(2, 1, "title: One"), "renamed").err,
              "carries on the publication `first`");
    CHECK(folder.printed("renamed") == folder.printed("first"));
    std::filesystem::remove(folder / "renamed.yaml");
    CHECK_HAS(folder.build(book_of(2, 1, "title: One\nsubtitle: Volume 2"), "second").err,
              "starts a new publication");
    CHECK(folder.printed("second").at(0).family != folder.printed("first").at(0).family);
}

TEST_CASE("a change to any term of a house level deals again") {
    const auto job = [](const std::string& terms) {
        return "product: book\nseed: 1\nsections: [{kind: battleship, level: own, count: 1}]\n"
               "levels: {battleship: {own: {" +
               terms + "}}}";
    };
    Folder folder;
    folder.build(job("givens: 38, fleet: counts"));
    for (const char* terms : {"givens: 38, fleet: lines", "givens: 36, fleet: lines",
                              "givens: 36, fleet: lines, symmetry: mirror"}) {
        CHECK_HAS(folder.build(job(terms)).err, "dealt 1 new");
    }
}

TEST_CASE("one book is made for two printers") {
    Folder folder;
    folder.build(
        book_of(2, 2,
                "parts: {notes: 14}\ncover: {back: Our words}\n"
                "editions: {kdp: {printer: kdp}, ingram: {printer: ingram, cover: {spine: 4mm}}}"));
    CHECK(folder.printed("out/kdp") == folder.printed("out/ingram"));
    CHECK(read_manifest(folder / "out/ingram/manifest.json").printer == "ingram");
    CHECK_HAS(folder.text_of("out/ingram/cover.pdf"), "Our words");
    CHECK_HAS(
        folder.build(book_of(2, 2, "parts: {notes: 14}\neditions: {kdp: {printer: kdp}}")).err,
        "set aside");
    CHECK_FALSE(folder.has("out/ingram"));
    CHECK(folder.has("out/set-aside/1/ingram/interior.pdf"));
}

TEST_CASE("a reprint from puzzles.jsonl does not gain the how-to example") {
    Folder folder;
    folder.build(book_of(2, 1));
    folder.build("product: book\nsections: [{file: out/puzzles.jsonl, order: file}]", "again");
    CHECK(ids_of(folder.printed("again")) == ids_of(folder.printed()));
}

}  // namespace gridpress::test
