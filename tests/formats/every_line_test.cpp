// No reader drops a line without a word. Each fixture is changed at random, and must then be
// refused, or read in a way that shows the change.
#include <algorithm>

#include "core/random.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// Each fixture's lines, in the order of the files' names.
std::vector<Strings> fixture_lines() {
    Strings paths;
    for (const auto& entry :
         std::filesystem::directory_iterator(source_path("tests/fixtures/puzzles"))) {
        paths.push_back(entry.path().string());
    }
    std::sort(paths.begin(), paths.end());
    std::vector<Strings> files;
    for (const std::string& path : paths) {
        files.push_back(split(replaced(file_text(path), "\r", ""), '\n'));
    }
    return files;
}

std::string with_line_added(Strings lines, const std::string& line, Random& random) {
    lines.insert(lines.begin() + random.below(static_cast<int>(lines.size()) + 1), line);
    return joined(lines, "\n");
}

/// Nothing if the text is refused. A refusal must name its line.
std::optional<std::vector<Puzzle>> accepted(const std::string& text) {
    try {
        return puzzles_in(text);
    } catch (const Error& error) {
        CHECK(error.place().line > 0);
        return std::nullopt;
    }
}

std::string number_list(const std::string& cells) {
    return "[" + joined(characters_of(replaced(cells, ".", "0")), ", ") + "]";
}

}  // namespace

TEST_CASE("a puzzle added anywhere in any file is read or refused") {
    Random random(15);
    int times_read = 0;
    for (const Strings& lines : fixture_lines()) {
        const std::size_t count = puzzles_in(joined(lines, "\n")).size();
        for (int round = 0; round < 24; ++round) {
            const Grid givens = dealt("classic", "easy", 9, round % 4).givens;
            const std::string cells = grid_text(givens);
            const std::string text = with_line_added(
                lines,
                random.pick(Strings{cells, "7,Monday," + cells, "No. 7 " + cells,
                                    number_list(cells),
                                    ":0000:1:" + cells + ":::", "https://example.org/?p=" + cells}),
                random);
            INFO(text);
            if (const auto puzzles = accepted(text)) {
                ++times_read;
                CHECK(puzzles->size() == count + 1);
                CHECK(std::any_of(puzzles->begin(), puzzles->end(),
                                  [&](const Puzzle& puzzle) { return puzzle.givens == givens; }));
            }
        }
    }
    CHECK(times_read > 100);
}

TEST_CASE("a damaged puzzle, a clue or a rule added anywhere in any file is refused") {
    Random random(16);
    const std::string cells = grid_text(dealt("classic", "easy").givens);
    for (const Strings& lines : fixture_lines()) {
        for (int round = 0; round < 40; ++round) {
            std::string mistyped = cells;
            mistyped[random.below(81)] = random.pick(std::string_view("lOS?/"));
            const std::string text = with_line_added(
                lines,
                random.pick(Strings{mistyped, cells.substr(1 + random.below(50)), cells + "5",
                                    replaced(cells, ".", "?"), "https://sudokupad.app/a1b2c3",
                                    "K = 17", "12 r1c1 r1c2", "6 12 15 17 19 29 0 33 7",
                                    "Both diagonals must hold each digit once"}),
                random);
            INFO(text);
            CHECK_FALSE(accepted(text));
        }
    }
}

TEST_CASE("a doubled line never turns a puzzle into another") {
    int times_read = 0;
    for (const Strings& lines : fixture_lines()) {
        const Strings ids = ids_of(puzzles_in(joined(lines, "\n")));
        for (std::size_t i = 0; i < lines.size(); ++i) {
            Strings more = lines;
            more.insert(more.begin() + static_cast<int>(i), lines[i]);
            INFO(joined(more, "\n"));
            if (const auto puzzles = accepted(joined(more, "\n"))) {
                ++times_read;
                Strings found = ids_of(*puzzles);
                found.erase(std::unique(found.begin(), found.end()), found.end());
                CHECK(found == ids);
            }
        }
    }
    CHECK(times_read > 50);
}

}  // namespace gridpress::test
