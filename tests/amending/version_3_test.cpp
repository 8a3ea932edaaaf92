// What was stored with a catalogue of version 3 must rebuild with the same puzzles and numbers.
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

}  // namespace

TEST_CASE("a version 3 publication rebuilds with the same puzzles and numbers") {
    // The book and the daily each had a puzzle replaced, and were then locked.
    const std::string name = GENERATE("book", "class", "daily");
    const std::string state = GENERATE("beside its output", "catalogue alone");
    CAPTURE(name, state);
    const std::string stored = source_path("tests/fixtures/version-3/" + name);
    Folder folder;
    fs::copy(stored, folder / "", fs::copy_options::recursive);
    if (state == "catalogue alone") {
        fs::remove_all(folder / "out");
    }
    for (int build = 0; build < 2; ++build) {
        const Run rebuilt = run({"build", folder / "job.yaml"});
        INFO(rebuilt.err);
        REQUIRE(rebuilt.code == 0);
        CHECK_HAS(rebuilt.err, "dealt 0 new");
        CHECK(placings(folder / "out/manifest.json") == placings(stored + "/out/manifest.json"));
    }
}

}  // namespace gridpress::test
