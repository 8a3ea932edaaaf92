#include "publish/render.hpp"

#include <cmath>

#include <fmt/core.h>

#include "art/grid_art.hpp"
#include "config/looks.hpp"
#include "kinds/judging.hpp"
#include "publish/files.hpp"
#include "publish/web/web_page.hpp"

namespace gridpress {

std::string render(const Puzzle& puzzle, const RenderOptions& options) {
    confirm(puzzle);
    const Printer printer = load_printer(options.printer);
    DrawContext context(load_theme(options.theme).in_black(), printer.least, printer.most_tint);
    const Symbols symbols{puzzle.word ? puzzle.word->letters : Strings()};
    if (options.format == FileFormat::Html) {
        const Wording wording(options.language);
        return WebPageWriter(context, wording, wording.say("untitled"))
            .puzzle({.styled = {puzzle, symbols}}, true);
    }
    const Figure figure = figure_of(puzzle, options.answer ? Role::Answer : Role::Puzzle);

    const Length least =
        grid_metrics(context, figure, least_cell(context, figure, symbols)).size.width;
    if (options.width < least) {
        throw Error(fmt::format("at a width of {} the digits would be under {:g} pt",
                                length_text(options.width), printer.least.type.points()),
                    fmt::format("make it at least {:.0f}mm wide", std::ceil(least.millimetres())));
    }
    const Length cell = cell_to_fit(context, figure, {options.width, options.width * 10});
    Frame frame = draw_grid(context, figure, symbols, grid_metrics(context, figure, cell));
    frame.size.width = options.width;
    const Document document{.title = puzzle.kind + " " + puzzle_id(puzzle),
                            .pages = {Page::plain(std::move(frame))}};
    return encode(options.format, document, 0, printer, options.dpi, build_moment());
}

}  // namespace gridpress
