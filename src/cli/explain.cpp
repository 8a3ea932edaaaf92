#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "formats/extent_text.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "kinds/position.hpp"
#include "publish/sentences.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

std::string as_text(const Puzzle& puzzle, const SourceLocation& place, const Path& path,
                    const Strings& sentences, const Wording& wording) {
    std::string text =
        fmt::format("{}: {}, {}, {:.1f}\n", place.text(), kind_title(puzzle, wording),
                    wording.level(puzzle.level), puzzle.grade.value_or(Grade()).rating);
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        text += fmt::format("{:>4}. {}\n", i + 1, sentences[i]);
    }
    if (path.needs.beyond()) {
        text += wording.say("hint.beyond") + "\n";
    }
    return text + "\n";
}

/// The steps from the digits that a reader has written, which may be set out in rows.
Path path_from_text(const Puzzle& puzzle, std::string_view text) {
    if (!puzzle.has_digits()) {
        throw Error(fmt::format("{} puzzles have no digits for --from to give", puzzle.kind),
                    "leave --from out");
    }
    const Grid position = parse_extent(joined(words_of(text), ""), puzzle, "--from");
    expect_true_position(puzzle, position);
    return path_from(puzzle, position);
}

int explain(const Arguments& arguments, Console& console) {
    const Levels levels = levels_with(arguments.text("--levels"));
    const Wording wording(arguments.text("--language", "en"));
    int code = 0;
    const auto explain_one = [&](const Puzzle& read, const SourceLocation& place) {
        const Judgement result =
            at_place(place, [&] { return judge(read, levels, Grading::Full); });
        if (!result.fault.empty()) {
            console.note(Error("this puzzle is not sound: " + result.fault,
                               "correct the puzzle, then run `explain` again", place)
                             .report());
            code = static_cast<int>(Fault::FailedCheck);
            return;
        }
        const Path path =
            arguments.has("--from")
                ? at_place(place,
                           [&] { return path_from_text(result.puzzle, arguments.text("--from")); })
                : path_of(result.puzzle);
        if (path.steps.empty() && !path.needs.beyond()) {
            console.note("every cell is filled in, and rightly");
        }
        Strings sentences;
        for (const Step& step : path.steps) {
            sentences.push_back(sentence_for(step, result.puzzle, wording));
        }
        console.print(arguments.has("--json")
                          ? explanation_text(result.puzzle, path, sentences) + "\n"
                          : as_text(result.puzzle, place, path, sentences, wording));
    };
    read_puzzles(arguments.text("FILE"), explain_one, read_options(arguments));
    return code;
}

}  // namespace

Command explain_command() {
    return with_read_options(
        {"explain",
         "Show how to solve puzzles, step by step",
         {{"FILE", "", "Puzzles in any format that gridpress reads; - is standard input",
           Option::Need::Required},
          {"--from", "GRID",
           "Start from a reader's position: the givens and the digits written since"},
          {"--json", "", "Write each step's cells and digits too"},
          {"--language", "L", "en (the default), fr, it, pl, de or es"},
          levels_option()},
         {"gridpress explain puzzle.sdk",
          "gridpress generate --kind sandwich | gridpress explain - --language fr"},
         explain});
}

}  // namespace gridpress
