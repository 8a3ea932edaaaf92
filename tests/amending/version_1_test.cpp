// What the first release stored must rebuild with the same puzzles and numbers, for ever.
#include "catalogue/database.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

/// The first release headed a daily's solution by its date alone, and by a letter if the day had
/// several: "Solution for 3 May (B)" for what is now "No. 12B Solution for 3 May".
std::string as_first_labelled(const ManifestGrid& grid) {
    const std::string number = "No. " + std::to_string(grid.number);
    if (grid.role != Role::Answer || !grid.label.starts_with(number)) {
        return grid.label;
    }
    const std::string rest = grid.label.substr(number.size());
    return rest.starts_with(' ') ? rest.substr(1) : rest.substr(2) + " (" + rest.front() + ")";
}

/// The first release made no proof sheets.
Strings first_placings(const std::string& manifest) {
    Strings lines = placings(manifest, as_first_labelled);
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("proof.pdf "); });
    return lines;
}

std::string fixture(const std::string& name) {
    return source_path("tests/fixtures/version-1/" + name);
}

void copy_fixture(const std::string& name, const Folder& folder) {
    fs::copy(fixture(name), folder / "", fs::copy_options::recursive);
}

Run rebuild(const Folder& folder, Strings more = {}, const std::string& job = "job.yaml") {
    more.insert(more.begin(), {"build", folder / job});
    Run result = run(more);
    INFO(result.err);
    REQUIRE(result.code == 0);
    return result;
}

void edit_job(Folder& folder, const std::string& from, const std::string& to) {
    REQUIRE(folder.read("job.yaml").find(from) != std::string::npos);
    folder.put("job.yaml", replaced(folder.read("job.yaml"), from, to));
}

}  // namespace

TEST_CASE("a version 1 publication rebuilds with the same puzzles and numbers") {
    const std::string name = GENERATE("book", "class", "daily");
    Folder folder;
    copy_fixture(name, folder);
    const std::string state =
        GENERATE("beside its output", "catalogue alone", "locked", "default levels changed");
    CAPTURE(name, state);
    if (state == "catalogue alone") {
        fs::remove_all(folder / "out");
    } else if (state == "locked") {
        REQUIRE(run({"lock", folder / "job.yaml"}).code == 0);
    } else if (state == "default levels changed") {
        Database(folder / "catalogue.db", Database::Access::Write)
            .run(
                "UPDATE puzzles SET recipe = replace(replace(recipe, 'rungs 1-1', 'rungs 1-2'), "
                "'givens 36-40', 'givens 35-41')");
    }
    const std::string stored =
        fixture(name == "daily" ? "daily/january-manifest.json" : name + "/out/manifest.json");
    for (int build = 0; build < 2; ++build) {
        CHECK_HAS(rebuild(folder).err, "dealt 0 new");
        CHECK(first_placings(folder / "out/manifest.json") == first_placings(stored));
    }
    if (name == "daily") {
        rebuild(folder, {"--from", "2031-02-01", "--to", "2031-02-04"});
        CHECK(first_placings(folder / "out/manifest.json") ==
              first_placings(fixture("daily/out/manifest.json")));
    }
}

TEST_CASE("a version 1 daily carries on, renamed or without its catalogue") {
    Folder folder;
    copy_fixture("daily", folder);
    std::string job = "job.yaml";
    const std::string state = GENERATE("as it was", "renamed", "catalogue lost");
    CAPTURE(state);
    if (state == "renamed") {
        job = "harbour.yaml";
        fs::rename(folder / "job.yaml", folder / job);
    } else if (state == "catalogue lost") {
        fs::remove(folder / "catalogue.db");
    }
    folder.put(job, folder.read(job) + "  sun: {size: 6}\n");
    rebuild(folder, {"--from", "2031-02-05", "--to", "2031-02-05", "-o", folder / "out"}, job);
    const PanelFacts panel = Desk(folder / "out").panels().at("2031-02-05");
    CHECK(panel.number == 9);
    CHECK(panel.answers ==
          grids_in(fixture("daily/out"), "2031-02-04.pdf", Role::Puzzle).at("No. 8"));
    CHECK_HAS(joined(first_placings(folder / "out/manifest.json"), "\n"), "ABCDEFGHI");
}

TEST_CASE("panels that a version 1 manifest no longer lists are still ours") {
    Folder folder;
    copy_fixture("daily", folder);
    for (const char* name : {"2031-01-28.pdf", "2031-01-29.pdf", "2031-01-28.png"}) {
        folder.put(std::string("out/") + name, "as the first release left it");
    }
    edit_job(folder, "width:", "skip: [2031-01-28]\nwidth:");
    rebuild(folder);
    CHECK_FALSE(folder.has("out/2031-01-28.pdf"));
    CHECK(folder.has("out/set-aside/1/2031-01-28.png"));
    CHECK_FALSE(folder.has("out/set-aside/1/2031-01-29.pdf"));
}

TEST_CASE("a version 1 class keeps its sheets when a pupil joins at the first rebuild") {
    Folder folder;
    copy_fixture("class", folder);
    edit_job(folder, "[Alder,", "[Acacia, Alder,");
    edit_job(folder, "Birch, 5]", "Birch, Elm]");
    rebuild(folder);
    auto sheets = grids_in(folder / "out", "sheets.pdf", Role::Puzzle);
    sheets.erase("Acacia");
    CHECK(sheets == grids_in(fixture("class/out"), "sheets.pdf", Role::Puzzle));
}

TEST_CASE("a version 1 book deals again only what its job now asks differently") {
    Folder folder;
    copy_fixture("book", folder);
    edit_job(folder, "givens: 38-40", "givens: 39-40");
    CHECK_HAS(rebuild(folder).err, "dealt 2 new: 2 x breakfast");
}

}  // namespace gridpress::test
