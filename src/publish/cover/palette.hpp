#pragma once

#include "scene/ink.hpp"

namespace gridpress {

/// Takes a colour that is written as 0xRRGGBB.
Ink colour_of(unsigned hex);

/// Returns WCAG's ratio, from 1 for equal lightness to 21 for black and white.
double contrast_of(const Ink& one, const Ink& other);
/// Whether white type reads better on it than dark type does.
bool is_dark(const Ink& ink);
/// Returns the same hue at a lightness from 0 for black to 1 for white.
Ink at_lightness(const Ink& ink, double lightness);
/// Returns the same hue, lighter by `step`, or darker if that is negative.
Ink lightened(const Ink& ink, double step);
/// Returns `ink`, made only as much lighter or darker as it must be to show on `ground`.
Ink legible_on(const Ink& ground, const Ink& ink, double least_contrast = 3);
/// Returns white for a dark ground, and a deep shade of its own hue for a pale one.
Ink text_on(const Ink& ground);

/// The colours that follow from a cover's two.
struct Palette {
    Palette(const Ink& colour, const Ink& wanted_accent);

    Ink ground;
    /// These two can be read on the ground.
    Ink text;
    Ink accent;
    /// The accent as it was given, for shapes.
    Ink bright;
    /// A dark shade of the ground, which can be read on white.
    Ink deep;
    /// A shade a little way from the ground towards the text.
    Ink quiet;

    /// Returns the accent for a shape, which needs less contrast than words do.
    [[nodiscard]] Ink tile() const { return legible_on(ground, bright, 1.3); }
};

}  // namespace gridpress
