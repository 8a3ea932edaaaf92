#include "scene/outlines.hpp"

#include <algorithm>
#include <cmath>

namespace gridpress {

double Outlines::Pen::width_for(double least) const {
    const double scale = std::sqrt(std::abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
    return scale > 0 ? std::max(width, least / scale) : width;
}

bool Outlines::has_line_under(double least) const {
    return std::ranges::any_of(paints, [&](const Paint& paint) {
        return paint.pen && paint.pen->width_for(least) > paint.pen->width;
    });
}

}  // namespace gridpress
