#pragma once

#include <vector>

#include "model/figure.hpp"
#include "model/step.hpp"

namespace gridpress {

/// A link of a chain. An end whose digit is 0 is the middle of its cell.
struct DiagramLink {
    Candidate from;
    Candidate to;
    /// A strong link says that one end must be true, and a weak one that one must be false.
    bool is_strong = false;
};

/// A position in a puzzle, with the reason for one step and what follows from it. Where grids
/// overlap it shows one of them, and its cells count within that one.
struct Diagram {
    enum class Layers { Digits, Ships, Both };

    Layers layers = Layers::Digits;
    /// Where several grids overlap, the one that it shows, from 1. Otherwise 0.
    int grid = 0;
    /// A small diagram leaves out clues whose numbers would be too small to print.
    bool has_clues = true;
    /// Rows and columns are labelled `4` in place of `r4` and `c4`.
    bool has_plain_labels = false;
    /// Other labels start with these, which depend on the language.
    std::string row_letter = "r";
    std::string column_letter = "c";

    /// The givens and the digits that were found before the step. It is empty for ships alone.
    Grid digits;
    std::vector<PencilMarks> notes;
    /// The ship and water cells that were found before the step.
    Cells ships;
    Cells water;

    /// The cells to look at have a light tint, and those of the pattern a darker one.
    Cells shaded;
    Cells pattern;
    /// The pencil marks and the written digits that the reason rests on.
    std::vector<Candidate> ringed_notes;
    Cells ringed_digits;
    std::vector<DiagramLink> links;
    /// Each runs from a written digit to the farthest cell that it rules out.
    std::vector<CellPair> rays;

    std::vector<Candidate> placed;
    /// These are among the notes, and have a stroke through them.
    std::vector<Candidate> struck;
    /// These are ruled out too, but have no pencil mark, so their cells have a cross.
    std::vector<Candidate> crossed;
    Cells new_ships;
    Cells new_water;
};

// Where grids overlap, `puzzle` is the one grid that the diagram shows.

/// The puzzle that a diagram's marks are laid on. Its givens are all the digits that are shown.
Puzzle backdrop_of(const Puzzle& puzzle, const Diagram& diagram);

/// Says what a diagram shows that is not true of the puzzle's solution.
Strings untruths_in(const Diagram& diagram, const Puzzle& puzzle);

}  // namespace gridpress
