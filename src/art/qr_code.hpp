#pragma once

#include <string>

#include "scene/frame.hpp"

namespace gridpress {

/// Black squares, large enough for a phone to read from newsprint. The frame has the clear margin
/// that a scanner needs.
Frame draw_qr_code(const std::string& text, Length square = mm(0.42));

}  // namespace gridpress
