#pragma once

#include "art/grid_art.hpp"

/// The geometry of marks, without ink. Drawing paints it, and preflight looks for it in the file.
namespace gridpress {

/// A line through some places, in cells.
using Stroke = std::vector<CellPoint>;

/// What the pen follows for a line of any style, and how heavy the pen is, in cells.
Stroke stroke_of(const LineMark& line);
double pen_weight_of(const LineMark& line);

Shape badge_shape(const BadgeMark& badge, const GridMetrics& metrics);

/// The white patch that a sign lies on.
struct SignPatch {
    Shape shape;
    bool is_outlined = false;
};

/// A V could be taken for a greater-than sign, so where a figure has both, letters are framed.
bool frames_letters(const Figure& figure);
SignPatch patch_of(const SignMark& sign, bool framed_letters, const GridMetrics& metrics);
std::vector<Stroke> strokes_of(const SignMark& sign, bool framed_letters, int size);

/// The shaft and the head of a label's arrow.
std::vector<Stroke> arrow_of(const DiagonalLabel& label, int size);
CellPoint number_place_of(const DiagonalLabel& label, int size);

/// Whether some digits stand inside rings.
bool has_rings(const Figure& figure);
/// Whether dots or signs lie on the lines between cells.
bool has_edge_marks(const Figure& figure);
/// Whether ships share their cells with the marks of other rules.
bool has_marks_on_ships(const Figure& figure);

}  // namespace gridpress
