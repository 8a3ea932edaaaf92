#pragma once

#include "config/wording.hpp"
#include "model/puzzle.hpp"
#include "model/step.hpp"
#include "scene/length.hpp"

namespace gridpress {

/// A graded puzzle and the steps to show of it.
struct Explanation {
    Puzzle puzzle;
    /// The givens, and any digits that a reader has written. The path starts from these.
    Grid position;
    Path path;
};

/// Returns the bytes of a PDF that lists every step of some puzzles, and draws the turning points.
/// Throws an Error unless the PDF passes preflight.
std::string explanation_pdf(const std::vector<Explanation>& explanations, const Wording& wording,
                            Size page);

}  // namespace gridpress
