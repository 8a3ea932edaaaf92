// Runs what the manual shows. A fenced block with a file name after its language is saved under
// that name; each `gridpress` line of a `sh` block is run, in the order of the page.
#include <regex>

#include "support/support.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

Strings pages() {
    Strings found{source_path("README.md")};
    for (const auto& entry : fs::directory_iterator(source_path("docs"))) {
        if (entry.path().extension() == ".md") {
            found.push_back(entry.path());
        }
    }
    return found;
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

TEST_CASE("the manual's links lead somewhere") {
    const std::regex link(R"(\]\(([^)#:]+)(#[^)]*)?\))");
    for (const std::string& page : pages()) {
        // Markdown that is shown between backticks is an example, not a link.
        const std::string text = std::regex_replace(file_text(page), std::regex("`[^`\n]*`"), "");
        for (std::sregex_iterator match(text.begin(), text.end(), link);
             match != std::sregex_iterator(); ++match) {
            INFO(page << ": " << match->str(1));
            CHECK(fs::exists(fs::path(page).parent_path() / match->str(1)));
        }
    }
}

}  // namespace gridpress::test
