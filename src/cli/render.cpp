#include "publish/render.hpp"

#include <fmt/core.h>

#include "cli/read_options.hpp"
#include "kinds/judging.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

Imported chosen_puzzle(const Arguments& arguments, Console& console) {
    const std::string file = arguments.text("FILE");
    const std::uint64_t number = arguments.whole("--number", 1, 1'000'000'000, 1);
    Imported chosen;
    std::uint64_t count = 0;
    const auto choose = [&](const Puzzle& puzzle, const SourceLocation& place) {
        if (++count == number) {
            chosen = {puzzle, place};
        }
    };
    read_puzzle_file(file, choose, arguments, console);
    if (count < number) {
        throw Error(fmt::format("there is no puzzle number {}", number),
                    fmt::format("choose from 1 to {}", count), {file});
    }
    if (count > 1 && !arguments.has("--number")) {
        console.note(fmt::format("{}: drawing the first of {} puzzles; --number chooses another",
                                 file, count));
    }
    return chosen;
}

int render_one(const Arguments& arguments, Console& console) {
    const std::filesystem::path output = arguments.text("--output");
    if (!output.has_extension()) {
        throw Error("the output's name does not say its format",
                    "end it with .png, .pdf, .svg, .eps, .tif or .html");
    }
    const FileFormat format = parse_file_format(output.extension().string().substr(1));
    const bool is_page = format == FileFormat::Html;
    if (!is_page && !arguments.has("--width")) {
        throw Error("--width is missing", "add the width of the artwork, such as --width 7cm");
    }
    if (is_page && arguments.has("--answer")) {
        throw Error("--answer does not apply to a web page",
                    "leave it out; the page has a Solve button");
    }
    RenderOptions options{format, is_page ? Length() : parse_length(arguments.text("--width")),
                          std::nullopt, arguments.has("--answer")};
    if (arguments.has("--dpi")) {
        options.dpi = static_cast<int>(arguments.whole("--dpi", 30, 4800, 0));
    }
    options.language = arguments.text("--language", options.language);
    options.theme = arguments.text("--theme", options.theme);
    options.printer = arguments.text("--printer", options.printer);

    const Imported chosen = chosen_puzzle(arguments, console);
    const Judgement result = at_place(chosen.place, [&] {
        return judge(chosen.puzzle, default_levels(), is_page ? Grading::Full : Grading::Skip);
    });
    if (!result.fault.empty()) {
        throw Error("this puzzle is not sound: " + result.fault,
                    "nothing was drawn; correct the puzzle first", chosen.place,
                    Fault::FailedCheck);
    }
    write_file(output, render(result.puzzle, options));
    return 0;
}

}  // namespace

Command render_command() {
    return with_read_options(
        {"render",
         "Draw one puzzle, or its answer, at an exact size",
         {puzzle_file_option(Option::Need::Required),
          {"-o,--output", "OUT", "A .png, .pdf, .svg, .eps, .tif or playable .html file",
           Option::Need::Required},
          {"--width", "LENGTH",
           "The width, including any clues around the grid, such as 7cm (not for HTML)"},
          {"--dpi", "N", "The resolution of a PNG (default: 300) or a TIFF (default: 1200)"},
          {"--answer", "", "Draw the solution"},
          {"--number", "N", "Which of the file's puzzles to draw (default: the first)"},
          {"--language", "L", "For HTML: en (the default), fr, it, pl, de or es"},
          {"--theme", "T", "A theme's name or file (default: modern)"},
          {"--printer", "P",
           "Keep lines and type large enough for this printer (default: office)"}},
         {"gridpress render puzzle.sdk -o puzzle.png --width 7cm --dpi 300",
          "gridpress render puzzle.sdk -o answer.pdf --width 4cm --answer --printer newsprint"},
         render_one});
}

}  // namespace gridpress
