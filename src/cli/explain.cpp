#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "formats/extent_text.hpp"
#include "formats/record.hpp"
#include "kinds/judging.hpp"
#include "kinds/position.hpp"
#include "output/whole_file.hpp"
#include "publish/sentences.hpp"
#include "publish/sources.hpp"
#include "publish/teaching/explanation_pdf.hpp"

namespace gridpress {
namespace {

constexpr std::size_t kMostDrawn = 100;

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

/// Reads the digits that a reader has written, which may be set out in rows.
Grid position_from_text(const Puzzle& puzzle, std::string_view text) {
    if (!puzzle.has_digits()) {
        throw Error(fmt::format("{} puzzles have no digits for --from to give", puzzle.kind),
                    "leave --from out");
    }
    Grid position = parse_extent(joined(words_of(text), ""), puzzle, "--from");
    expect_true_position(puzzle, position);
    return position;
}

void check_drawing_options(const Arguments& arguments) {
    if (!arguments.has("--output")) {
        if (arguments.has("--page")) {
            throw Error("--page is the size of a PDF, and none is asked for", "add -o FILE.pdf");
        }
        return;
    }
    if (!lowered(arguments.text("--output")).ends_with(".pdf")) {
        throw Error("`explain` draws its steps only as a PDF",
                    "end the name with .pdf; for text, leave -o out");
    }
    if (arguments.has("--json")) {
        throw Error("--json and -o ask for two different outputs", "leave one of them out");
    }
}

int explain(const Arguments& arguments, Console& console) {
    const Levels levels = levels_with(arguments.text("--levels"));
    const Wording wording(arguments.text("--language", "en"));
    check_drawing_options(arguments);
    const Size page = parse_size(arguments.text("--page", "a4"));
    std::vector<Explanation> drawn;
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
        Grid position = result.puzzle.givens;
        if (arguments.has("--from")) {
            position = at_place(
                place, [&] { return position_from_text(result.puzzle, arguments.text("--from")); });
        }
        const Path path =
            arguments.has("--from") ? path_from(result.puzzle, position) : path_of(result.puzzle);
        if (path.steps.empty() && !path.needs.beyond()) {
            console.note("every cell is filled in, and rightly");
        }
        if (arguments.has("--output")) {
            if (drawn.size() == kMostDrawn) {
                throw Error(fmt::format("one PDF explains at most {} puzzles", kMostDrawn),
                            "split the file", place);
            }
            drawn.push_back({result.puzzle, position, path});
            return;
        }
        Strings sentences;
        for (const Step& step : path.steps) {
            sentences.push_back(sentence_for(step, result.puzzle, wording));
        }
        console.print(arguments.has("--json")
                          ? explanation_text(result.puzzle, path, sentences) + "\n"
                          : as_text(result.puzzle, place, path, sentences, wording));
    };
    read_puzzle_file(arguments.text("FILE"), explain_one, arguments, console);
    if (code == 0 && !drawn.empty()) {
        write_file(arguments.text("--output"), explanation_pdf(drawn, wording, page));
    }
    return code;
}

}  // namespace

Command explain_command() {
    return with_read_options(
        {"explain",
         "Show how to solve puzzles, step by step",
         {puzzle_file_option(Option::Need::Required),
          {"--from", "GRID",
           "Start from a reader's position: the givens and the digits written since"},
          {"-o,--output", "FILE.pdf", "Draw the turning points among the steps"},
          {"--page", "SIZE", "The PDF's page, such as letter (default: a4)"},
          {"--json", "", "Write each step's cells and digits too"},
          {"--language", "L", "en (the default), fr, it, pl, de or es"},
          levels_option()},
         {"gridpress explain puzzle.sdk", "gridpress explain puzzle.sdk -o steps.pdf",
          "gridpress generate --kind sandwich | gridpress explain - --language fr"},
         explain});
}

}  // namespace gridpress
