// Runs what the manual shows. A fenced block with a file name after its language is saved under
// that name; each `gridpress` line of a `sh` block is run, in the order of the page.
#include <regex>
#include <set>

#include <fmt/core.h>

#include "formats/json.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

Strings pages() {
    Strings found{source_path("README.md"), source_path("CONTRIBUTING.md"),
                  source_path("samples/README.md")};
    for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            found.push_back(entry.path());
        }
    }
    return found;
}

/// The first group of each match.
Strings matches(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    Strings found;
    for (std::sregex_iterator match(text.begin(), text.end(), expression);
         match != std::sregex_iterator(); ++match) {
        found.push_back(match->str(1));
    }
    return found;
}

/// A page without its fenced blocks.
std::string prose_of(const std::string& page) {
    const Strings parts = split(replaced(file_text(page), "```", "\f"), '\f');
    std::string prose = "\n";
    for (std::size_t i = 0; i < parts.size(); i += 2) {
        prose += parts[i];
    }
    return prose;
}

/// The names by which links reach a page's headings.
std::set<std::string> anchors_of(const std::string& page) {
    const std::regex punctuation("[^a-z0-9_ -]");
    std::set<std::string> anchors;
    for (const std::string& heading : matches(prose_of(page), "\n#+ ([^\n]+)")) {
        anchors.insert(replaced(std::regex_replace(lowered(heading), punctuation, ""), " ", "-"));
    }
    return anchors;
}

void collect_keys(const Json& schema, std::set<std::string>& keys) {
    if (schema.contains("properties")) {
        for (const auto& property : schema["properties"].items()) {
            keys.insert(property.key());
        }
    }
    if (schema.is_structured()) {
        for (const Json& part : schema) {
            collect_keys(part, keys);
        }
    }
}

}  // namespace

TEST_CASE("the commands and files in the manual work") {
    int commands = 0;
    for (const std::string& page : pages()) {
        Folder folder;
        const Strings parts = split(replaced(file_text(page), "```", "\f"), '\f');
        for (std::size_t i = 1; i < parts.size(); i += 2) {
            const Strings lines = split(parts[i], '\n');
            const Strings fence = words_of(lines[0]);
            if (fence.size() == 2) {
                folder.put(fence[1], parts[i].substr(lines[0].size() + 1));
            }
            for (const std::string& line : lines) {
                if (fence != Strings{"sh"} || !line.starts_with("gridpress ") ||
                    line.find("--watch") != std::string::npos) {
                    continue;
                }
                const Run result =
                    shell("cd " + folder / "" + " && PATH=$(dirname $GRIDPRESS):$PATH && " + line);
                INFO(page << ": " << line << "\n" << result.out);
                CHECK(result.code == 0);
                ++commands;
            }
        }
    }
    CHECK(commands > 30);
}

TEST_CASE("the manual's links and pictures lead somewhere") {
    for (const std::string& page : pages()) {
        // Markdown that is shown between backticks is an example, not a link.
        const std::string text = std::regex_replace(prose_of(page), std::regex("`[^`\n]*`"), "");
        for (const std::string& link : matches(text, R"re((?:\]\(|src=")([^)":]+)[)"])re")) {
            INFO(page << ": " << link);
            const Strings parts = split(link, '#');
            const fs::path target =
                parts[0].empty() ? fs::path(page) : fs::path(page).parent_path() / parts[0];
            CHECK(fs::exists(target));
            if (parts.size() > 1 && fs::exists(target)) {
                CHECK(anchors_of(target).contains(parts[1]));
            }
        }
    }
}

TEST_CASE("the README lists every page of the manual") {
    const std::string readme = file_text(source_path("README.md"));
    for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            CHECK_HAS(readme, fmt::format("(docs/{})", entry.path().filename().string()));
        }
    }
}

TEST_CASE("the manual names every key of a job, a layout and a theme") {
    std::string manual = file_text(source_path("fonts/README.md"));
    for (const std::string& page : pages()) {
        manual += prose_of(page);
    }
    const Strings words = matches(joined(matches(manual, "`([^`\n]+)`"), " "), "([a-z_-]+)");
    const std::set<std::string> named(words.begin(), words.end());
    std::set<std::string> keys;
    for (const auto& entry : fs::directory_iterator(source_path("templates/schemas"))) {
        collect_keys(Json::parse(file_text(entry.path())), keys);
    }
    CHECK(keys.size() > 100);
    for (const std::string& key : keys) {
        INFO(key);
        CHECK(named.contains(key));
    }
}

}  // namespace gridpress::test
