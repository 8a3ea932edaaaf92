#include <map>
#include <regex>

#include "kinds/registry.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

/// Calls `visit(folder, file, text)` for each file of src/.
void each_source(
    const std::function<void(const std::string&, const std::string&, const std::string&)>& visit) {
    for (const auto& entry : fs::recursive_directory_iterator(source_path("src"))) {
        const fs::path name = fs::relative(entry.path(), source_path("src"));
        if (entry.is_regular_file() && name.has_parent_path()) {
            visit(name.begin()->string(), name.string(), file_text(entry.path()));
        }
    }
}

}  // namespace

TEST_CASE("a folder includes only the folders below it") {
    const std::map<std::string, std::string> allowed{{"core", ""},
                                                     {"model", "core"},
                                                     {"engine", "core model"},
                                                     {"verify", "core model"},
                                                     {"kinds", "core model engine verify"},
                                                     {"input", "core scene"},
                                                     {"formats", "core model input"},
                                                     {"catalogue", "core model"},
                                                     {"scene", "core"},
                                                     {"text", "core scene"},
                                                     {"art", "core model scene text"},
                                                     {"content", "core input scene text"},
                                                     {"layout", "core scene text content"},
                                                     {"output", "core scene"},
                                                     {"config", "core model input scene"}};
    each_source([&](const std::string& folder, const std::string& file, const std::string& text) {
        for (const std::string& line : split(text, '\n')) {
            if (!line.starts_with("#include \"") || folder == "cli") {
                continue;
            }
            const std::string used = split(split(line, '"')[1], '/')[0];
            INFO(file << " includes " << used);
            if (folder == "publish" || folder == "pipeline") {
                CHECK(used != "cli");
                CHECK((used != "pipeline" || folder == "pipeline"));
            } else {
                CHECK_HAS(" " + folder + " " + allowed.at(folder) + " ", " " + used + " ");
            }
        }
    });
}

TEST_CASE("nothing outside kinds/ compares a kind's name") {
    const std::regex comparison("kind(\\(\\))? [!=]= \"");
    each_source([&](const std::string& folder, const std::string& file, const std::string& text) {
        INFO(file);
        CHECK((folder == "kinds" || !std::regex_search(text, comparison)));
    });
}

}  // namespace gridpress::test
