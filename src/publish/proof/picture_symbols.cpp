#include "publish/proof/picture_symbols.hpp"

#include <algorithm>
#include <cmath>

#include "config/symbol_choice.hpp"

namespace gridpress {
namespace {

/// In cells: pencil marks are smaller than the first, and a symbol is no smaller than the second.
constexpr double kLargestPencilMark = 0.36;
constexpr double kSmallestSymbol = 0.25;

}  // namespace

bool has_picture_symbols(const ManifestGrid& grid) {
    return grid.drawn_symbols && std::ranges::any_of(grid.symbols, is_picture_symbol);
}

PictureReading read_picture_symbols(const PrintedPage& page, const ManifestGrid& grid,
                                    const GridPlace& place) {
    PictureReading reading{.cells = Strings(static_cast<std::size_t>(place.size) * place.rows)};
    for (const PrintedPaint& paint : page.paints) {
        if (paint.sort != PrintedPaint::Sort::Picture || !place.panel.contains(paint.bounds)) {
            continue;
        }
        const std::string& file = page.pictures.at(paint.picture).name;
        const auto known = std::ranges::find(grid.symbols, file, symbol_file_name);
        const std::string name =
            known == grid.symbols.end() ? "the picture `" + file + "`" : *known;
        const CellPoint spot = place.in_cells(paint.bounds.centre());
        const Cell cell = place.cell_at(spot);
        const CellPoint middle = centre_of(cell, place.size);
        const double breadth = std::max(paint.bounds.width, paint.bounds.height) / place.cell;
        const bool is_centred = std::hypot(spot.x - middle.x, spot.y - middle.y) < 0.05;
        if (spot.y > place.rows) {
            reading.below.push_back(name);
        } else if (grid.role == Role::Puzzle && breadth < kLargestPencilMark) {
            if (known == grid.symbols.end()) {
                continue;
            }
        } else if (is_centred && breadth > kSmallestSymbol && breadth < 0.9) {
            reading.cells[cell] += name;
        } else {
            continue;
        }
        reading.paints.push_back(&paint);
    }
    return reading;
}

}  // namespace gridpress
