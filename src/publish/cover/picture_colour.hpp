#pragma once

#include "scene/ink.hpp"
#include "scene/picture.hpp"

namespace gridpress {

/// Returns the mean of a picture's opaque parts, or white if it has none.
Ink mean_colour(const Picture& picture);
/// Returns the same for the part of it that lies in `area` when it is printed in `place`.
Ink mean_colour(const Picture& picture, const Rect& place, const Rect& area);

}  // namespace gridpress
