#include "publish/cover/motif.hpp"

#include <algorithm>

#include "art/grid_art.hpp"

namespace gridpress {
namespace {

constexpr double kDigitSize = 0.68;

void add_grid_lines(const Canvas& canvas, const MotifLook& look, Length cell, int columns, int rows,
                    Frame& frame) {
    const Motif& motif = canvas.copy.motif;
    const Length scale = std::min(cell, canvas.units(11));
    Lines light{.weight = canvas.context.weight(scale * 0.018),
                .ink = look.paper.towards(look.lines, 0.55)};
    Lines heavy{.weight = std::max(light.weight * 2.6, scale * look.box_line), .ink = look.lines};
    for (int column = 0; column <= columns; ++column) {
        (column % motif.box_columns == 0 ? heavy : light)
            .segments.push_back({{cell * column, {}}, {cell * column, frame.size.height}});
    }
    for (int row = 0; row <= rows; ++row) {
        (row % motif.box_rows == 0 ? heavy : light)
            .segments.push_back({{{}, cell * row}, {frame.size.width, cell * row}});
    }
    frame.add(light);
    frame.add(heavy);
}

void add_boxes(const Motif& motif, const MotifLook& look, Length cell, int columns, int rows,
               Frame& frame) {
    for (int row = 0; row < rows; row += motif.box_rows) {
        for (int column = 0; column < columns; column += motif.box_columns) {
            const std::size_t step = look.boxes.size() > 2 ? 2 : 1;
            const std::size_t turn = row / motif.box_rows * step + column / motif.box_columns;
            frame.add(Block{
                {cell * column, cell * row, cell * std::min(motif.box_columns, columns - column),
                 cell * std::min(motif.box_rows, rows - row)},
                look.boxes[turn % look.boxes.size()]});
        }
    }
}

}  // namespace

Frame draw_motif(const Canvas& canvas, const MotifLook& look, Length cell, int columns, int rows,
                 const Rect& safe) {
    const Motif& motif = canvas.copy.motif;
    Frame frame{.size = {cell * columns, cell * rows}};
    frame.add(Block{{{}, {}, frame.size.width, frame.size.height}, look.paper});
    std::vector<Ink> tiles = look.tiles;
    if (motif.is_picture) {
        tiles = {look.digits};
    } else if (!look.boxes.empty()) {
        add_boxes(motif, look, cell, columns, rows, frame);
    }
    std::size_t givens = 0;
    for (int index = 0; index < columns * rows; ++index) {
        const int row = index / columns;
        const Rect rect{cell * (index % columns), cell * row, cell, cell};
        const int digit =
            motif.givens[row % motif.size * motif.size + index % columns % motif.size];
        if (digit == 0 || !safe.contains(rect.grown(-cell * 0.2))) {
            continue;
        }
        Ink ink = look.digits;
        if (!tiles.empty()) {
            const Ink tile = tiles[givens++ % tiles.size()];
            frame.add(Block{rect, tile});
            ink = contrast_of(ink, tile) >= 3 ? ink : text_on(tile);
        }
        canvas.context.type().centre(frame, std::to_string(digit),
                                     canvas.context.style(Face::Given, cell * kDigitSize, ink),
                                     rect.centre());
    }
    add_grid_lines(canvas, look, cell, columns, rows, frame);
    return frame;
}

Frame draw_showpiece(const Canvas& canvas, const MotifLook& look, Size room) {
    if (canvas.copy.showpiece && room.height > canvas.units(34)) {
        if (auto card = draw_puzzle_card(canvas.context, *canvas.copy.showpiece, room)) {
            return std::move(*card);
        }
    }
    // A wide and shallow room takes fewer bands of boxes, in larger cells.
    const Motif& motif = canvas.copy.motif;
    const Length least = std::max(canvas.context.least().type / 0.8, canvas.units(4.6));
    for (int rows = motif.size; rows > 0; rows -= motif.box_rows) {
        for (int columns = motif.size; columns >= rows; columns -= motif.box_columns) {
            const Length cell = std::min(room.width / columns, room.height / rows);
            if (cell >= least) {
                return draw_motif(canvas, look, cell, columns, rows,
                                  {{}, {}, room.width, room.height});
            }
        }
    }
    return {};
}

std::optional<Frame> draw_puzzle_card(DrawContext& context, const ShownPuzzle& puzzle, Size room) {
    const Length padding = std::min(room.width, room.height) * 0.04;
    if (padding <= Length()) {
        return std::nullopt;
    }
    const Length cell =
        cell_to_fit(context, puzzle.figure, {room.width - padding * 2, room.height - padding * 2});
    if (cell < least_cell(context, puzzle.figure, puzzle.symbols)) {
        return std::nullopt;
    }
    const GridMetrics metrics = grid_metrics(context, puzzle.figure, cell);
    Frame card{.size = {metrics.size.width + padding * 2, metrics.size.height + padding * 2}};
    card.add(Block{{{}, {}, card.size.width, card.size.height}, Ink::white()});
    card.place(draw_grid(context, puzzle.figure, puzzle.symbols, metrics), {padding, padding});
    return card;
}

}  // namespace gridpress
