#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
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
        const Path path = path_of(result.puzzle);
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
          {"--json", "", "Write each step's cells and digits too"},
          {"--language", "L", "en (the default), fr, it, pl, de or es"},
          levels_option()},
         {"gridpress explain puzzle.sdk",
          "gridpress generate --kind sandwich | gridpress explain - --language fr"},
         explain});
}

}  // namespace gridpress
