#include "workbench/images.hpp"

#include <algorithm>

#include "art/grid_art.hpp"
#include "config/looks.hpp"
#include "kinds/judging.hpp"
#include "output/encode.hpp"

namespace gridpress::workbench {

std::string png_of(Frame frame, const Rect& shown, int dpi, const JobInks& inks) {
    constexpr double kMostPixelsASide = 4000;
    Frame part{.size = shown.size()};
    part.place(std::move(frame), {-shown.left, -shown.top});
    const auto most =
        static_cast<int>(kMostPixelsASide / std::max(shown.width, shown.height).inches());
    return encode_png(part, std::max(1, std::min(dpi, most)), inks);
}

GridImage grid_image(const Puzzle& puzzle, Role role) {
    constexpr int kDpi = 150;
    const Printer printer = load_printer("office");
    DrawContext context(load_theme("modern").in_black(), printer.least, printer.most_tint);
    const Figure figure = figure_of(puzzle, role);
    const Length cell =
        std::max(least_cell(context, figure, {}), cell_to_fit(context, figure, {mm(160), mm(400)}));
    const GridMetrics metrics = grid_metrics(context, figure, cell);
    const Rect whole{{}, {}, metrics.size.width, metrics.size.height};
    return {png_of(draw_grid(context, figure, {}, metrics), whole, kDpi), metrics.size,
            metrics.cells};
}

}  // namespace gridpress::workbench
