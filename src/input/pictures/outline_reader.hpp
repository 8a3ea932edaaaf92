#pragma once

#include <memory>
#include <string>

#include "scene/outlines.hpp"

namespace gridpress {

/// Reads the one page of a PDF that Cairo wrote. Returns null if it has anything but flat, opaque
/// paths: a gradient, a pattern, a bitmap or transparency.
std::shared_ptr<const Outlines> outlines_in_pdf(const std::string& pdf, double width,
                                                double height);

}  // namespace gridpress
