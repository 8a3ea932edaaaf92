#pragma once

#include "publish/cover/canvas.hpp"

namespace gridpress {

/// How a design draws its sudoku.
struct MotifLook {
    Ink paper = Ink::white();
    Ink lines;
    Ink digits;
    /// The boxes take these in turn. Without any, they have the colour of the paper.
    std::vector<Ink> boxes;
    /// The cells of the givens take these in turn.
    std::vector<Ink> tiles;
    /// The weight of the box lines, as a share of a cell.
    double box_line = 0.075;
};

/// Draws so many columns and rows of the motif, which repeats if it must. Digits that would lie
/// outside `safe` are left out.
Frame draw_motif(const Canvas& canvas, const MotifLook& look, Length cell, int columns, int rows,
                 const Rect& safe);

/// Draws the book's own sort of puzzle as large as the room allows. The frame is empty if even a
/// corner of the motif would be too small to print.
Frame draw_showpiece(const Canvas& canvas, const MotifLook& look, Size room);

/// Draws a puzzle as the book does, on a white card. It gives nothing if the room is too small.
std::optional<Frame> draw_puzzle_card(DrawContext& context, const ShownPuzzle& puzzle, Size room);

}  // namespace gridpress
