#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "model/levels.hpp"
#include "support/catch.hpp"

namespace gridpress::test {

/// What a command did.
struct Run {
    int code = 0;
    std::string out;
    std::string err;
};

/// The whole program, in this process.
Run run(const Strings& words);
/// A shell command, with its messages in `out` too. `$GRIDPRESS` is the program.
Run shell(const std::string& command);

/// A scratch folder that goes when the test ends.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string put(const std::string& name, const std::string& text);
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const;

    /// Writes NAME.yaml and builds it into the folder NAME.
    Run try_build(const std::string& job, const std::string& name = "out",
                  const Strings& more = {});
    /// The same, and the test stops unless it succeeds.
    Run build(const std::string& job, const std::string& name = "out", const Strings& more = {});
    /// The puzzles of a build, without the how-to examples.
    [[nodiscard]] std::vector<Puzzle> printed(const std::string& name = "out") const;
    /// A PDF's text as poppler reads it, with single spaces. Page 0 is all pages.
    [[nodiscard]] std::string text_of(const std::string& pdf, int page = 0) const;

private:
    std::filesystem::path path_;
};

std::string source_path(const std::string& name);
std::string file_text(const std::string& path);
std::vector<Puzzle> puzzles_in(const std::string& text);
Strings ids_of(const std::vector<Puzzle>& puzzles);
/// Whether no two are equal.
bool all_differ(Strings texts);
std::string as_utf16(const std::string& ascii);

const Levels& shipped_levels();
Puzzle dealt(const std::string& kind, const std::string& level, int size = 9, int index = 0);

/// The message of the error that `work` throws; empty if it throws none.
std::string refusal(const std::function<void()>& work);

}  // namespace gridpress::test

/// Shows both texts when it fails.
#define CHECK_HAS(text, part) CHECK(::gridpress::test::Has{text, part})

namespace gridpress::test {

struct Has {
    std::string text;
    std::string part;

    explicit operator bool() const { return text.find(part) != std::string::npos; }
};
std::ostream& operator<<(std::ostream& stream, const Has& has);

}  // namespace gridpress::test
