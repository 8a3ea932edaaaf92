#pragma once

#include <array>

#include "core/strings.hpp"
#include "model/figure.hpp"
#include "scene/frame.hpp"

/// Outlines, to which the caller adds ink.
namespace gridpress {

Shape circle(Point centre, Length radius);
Shape rounded_box(const Rect& rect, Length radius);
Shape diamond(Point centre, Length radius);
/// Fills `rect`, with a half circle at each end.
Shape capsule(const Rect& rect);
Shape polyline(const std::vector<Point>& points);
Shape polygon(const std::vector<Point>& points);
/// Fills `rect`, with its corners rounded at one side so that they meet in a half circle.
Shape round_ended(const Rect& rect, Side side);
/// Two wavy lines.
std::array<Shape, 2> waves(Point centre, Length width);
/// A ship from above that fills `rect`: round stern at the left or top, pointed bow at the other
/// end.
Shape hull(const Rect& rect, bool across);

/// The drawings that can stand in for digits, in the order of the digits.
const Strings& picture_names();
/// Drawing number `index`. Solid and hollow ones alternate, so that they stay apart on a photocopy.
Shape picture(int index, Point centre, Length radius, Length weight);

Shape filled(Shape shape, Ink ink);
Shape outlined(Shape shape, Length weight, Ink ink = Ink::black());

}  // namespace gridpress
