#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "scene/ink.hpp"

namespace gridpress {

/// Vector art as paths of flat, opaque colour. It is measured from its top left corner, in units
/// of its own.
struct Outlines {
    struct Step {
        enum class Sort { Move, Line, Curve, Close };
        Sort sort = Sort::Close;
        /// The x and y of each point: one for a move or a line, and three for a curve.
        std::vector<double> numbers;
    };
    struct Path {
        std::vector<Step> steps;
        bool even_odd = false;
    };
    struct Pen {
        /// It applies to the pen and to its path, since a stretched pen is not round.
        std::array<double, 6> matrix{1, 0, 0, 1, 0, 0};
        double width = 1;
        /// These two have the numbers that PDF and Cairo both give them.
        int cap = 0;
        int join = 0;
        double miter_limit = 10;
        std::vector<double> dashes;
        double dash_offset = 0;

        /// Returns its width, raised if need be so that it draws a line of `least` units.
        [[nodiscard]] double width_for(double least) const;
    };
    struct Paint {
        Path path;
        Rgb colour;
        /// Without a pen, the path is filled.
        std::optional<Pen> pen;
        std::vector<std::shared_ptr<const Path>> clips;
    };

    double width = 0;
    double height = 0;
    std::vector<Paint> paints;

    /// Whether it has a line that is thinner than `least` units.
    [[nodiscard]] bool has_line_under(double least) const;
};

}  // namespace gridpress
