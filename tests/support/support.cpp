#include "support/support.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include <sys/wait.h>

#include "cli/command.hpp"
#include "formats/reader.hpp"
#include "kinds/dealing.hpp"

namespace gridpress::test {

namespace fs = std::filesystem;

Run run(const Strings& words) {
    std::ostringstream out;
    std::ostringstream err;
    Console console(out, err, false);
    const int code = run_command(gridpress_command(), words, console);
    return {code, out.str(), err.str()};
}

Run shell(const std::string& command) {
    const fs::path program = fs::read_symlink("/proc/self/exe").parent_path() / "gridpress";
    setenv("GRIDPRESS", program.c_str(), 1);
    std::FILE* pipe = popen(("exec 2>&1; " + command).c_str(), "r");
    Run result;
    for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) {
        result.out += static_cast<char>(byte);
    }
    const int status = pclose(pipe);
    result.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return result;
}

Folder::Folder() {
    std::string pattern = (fs::temp_directory_path() / "gridpress-test-XXXXXX").string();
    path_ = mkdtemp(pattern.data());
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Folder::put(const std::string& name, const std::string& text) {
    std::ofstream(path_ / name, std::ios::binary) << text;
    return *this / name;
}

std::string Folder::read(const std::string& name) const {
    return file_text(*this / name);
}

bool Folder::has(const std::string& name) const {
    return fs::exists(path_ / name);
}

Run Folder::try_build(const std::string& job, const std::string& name, const Strings& more) {
    Strings words{"build", put(name + ".yaml", job), "-o", *this / name};
    words.insert(words.end(), more.begin(), more.end());
    return run(words);
}

Run Folder::build(const std::string& job, const std::string& name, const Strings& more) {
    Run result = try_build(job, name, more);
    INFO(job << result.err);
    REQUIRE(result.code == 0);
    return result;
}

std::vector<Puzzle> Folder::printed(const std::string& name) const {
    Strings lines = split(read(name + "/puzzles.jsonl"), '\n');
    std::erase_if(lines,
                  [](const std::string& line) { return line.ends_with("\"example\":true}"); });
    return puzzles_in(joined(lines, "\n"));
}

std::string Folder::text_of(const std::string& pdf, int page) const {
    const std::string number = std::to_string(page);
    const Run text =
        shell("pdftotext -raw -f " + number + " -l " + number + " " + *this / pdf + " -");
    REQUIRE(text.code == 0);
    std::string words = joined(words_of(replaced(text.out, "\f", " ")), " ");
    // Poppler gives a ligature as one character, where a reader sees its letters.
    for (const auto& [ligature, letters] :
         {std::pair{"ﬀ", "ff"}, {"ﬁ", "fi"}, {"ﬂ", "fl"}, {"ﬃ", "ffi"}, {"ﬄ", "ffl"}}) {
        words = replaced(words, ligature, letters);
    }
    return words;
}

std::string source_path(const std::string& name) {
    return GRIDPRESS_SOURCE "/" + name;
}

std::string file_text(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    INFO(path);
    REQUIRE(file.is_open());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<Puzzle> puzzles_in(const std::string& text) {
    std::vector<Puzzle> puzzles;
    TextFile file("in", text, Legacy::Windows1252);
    read_puzzles(file,
                 [&](const Puzzle& puzzle, const SourceLocation&) { puzzles.push_back(puzzle); });
    return puzzles;
}

Strings ids_of(const std::vector<Puzzle>& puzzles) {
    Strings ids(puzzles.size());
    std::transform(puzzles.begin(), puzzles.end(), ids.begin(), puzzle_id);
    return ids;
}

bool all_differ(Strings texts) {
    std::sort(texts.begin(), texts.end());
    return std::adjacent_find(texts.begin(), texts.end()) == texts.end();
}

std::string as_utf16(const std::string& ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) {
        bytes += {letter, '\0'};
    }
    return bytes;
}

const Levels& shipped_levels() {
    static const Levels levels = default_levels();
    return levels;
}

Puzzle dealt(const std::string& kind, const std::string& level, int size, int index) {
    return deal(shipped_levels().find(kind, size, level), shipped_levels(), 2027, index);
}

std::string refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.report();
    }
    return "";
}

std::ostream& operator<<(std::ostream& stream, const Has& has) {
    return stream << '"' << has.text.substr(0, 1500) << "\" has \"" << has.part << '"';
}

}  // namespace gridpress::test
