#pragma once

#include "model/figure.hpp"
#include "scene/frame.hpp"

/// The page gets only bitmaps, so that nothing in a user's picture can run in it.
namespace gridpress::workbench {

/// A part of a frame. The resolution is lowered if the image would be too large for a screen.
std::string png_of(Frame frame, const Rect& shown, int dpi, const JobInks& inks = {});

struct GridImage {
    std::string png;
    Size size;
    Rect cells;
};

/// One grid by itself. It need not be sound.
GridImage grid_image(const Puzzle& puzzle, Role role);

}  // namespace gridpress::workbench
