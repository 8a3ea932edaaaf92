#include "publish/worksheet/tiles.hpp"

#include <algorithm>

#include "publish/worksheet/sheet_parts.hpp"

namespace gridpress {

Frame draw_tiles(DrawContext& context, const StyledPuzzle& styled, Length cell, Length width) {
    const Puzzle& puzzle = styled.puzzle;
    std::vector<Digit> digits;
    for (std::size_t at = 0; at < puzzle.givens.size(); ++at) {
        if (puzzle.givens[at] == 0) {
            digits.push_back(puzzle.solution[at]);
        }
    }
    if (digits.empty()) {
        return {};
    }
    std::ranges::sort(digits);
    const Length side = cell * 0.92;
    const int count = static_cast<int>(digits.size());
    const int most_across = std::max(1, static_cast<int>(width / side));
    const int rows = (count + most_across - 1) / most_across;
    const int across = (count + rows - 1) / rows;
    const Length size = std::min(cell * context.theme().digit_size,
                                 side * 0.8 / widest_symbol(context, styled.symbols));

    Frame frame{.size = {side * across, side * rows}};
    Lines cuts{.weight = context.weight(pt(0.4))};
    for (int i = 0; i < count; ++i) {
        const int row = i / across;
        const Rect tile{side * (i % across), side * row, side, side};
        draw_symbol(context, frame, styled.symbols, digits[i], context.style(Face::Given, size),
                    tile.centre());
        const Point far{tile.right(), tile.bottom()};
        add_dashes(cuts, {far.x, tile.top}, far);
        add_dashes(cuts, {tile.left, far.y}, far);
        if (row == 0) {
            add_dashes(cuts, tile.corner(), {far.x, tile.top});
        }
        if (i % across == 0) {
            add_dashes(cuts, tile.corner(), {tile.left, far.y});
        }
    }
    frame.add(cuts);
    return frame;
}

}  // namespace gridpress
