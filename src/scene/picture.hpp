#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace gridpress {

/// The least resolution at which a picture is printed.
constexpr double kPrintDpi = 300;

/// A picture from a user's file. It is decoded only while it is written, so that a book of many
/// photographs does not hold the pixels of them all.
struct Picture {
    int width = 0;
    int height = 0;
    /// Returns a byte each of red, green and blue for every pixel, row by row from the top.
    /// It throws an Error that names the file if that is damaged.
    std::function<std::vector<std::uint8_t>()> pixels;
};

}  // namespace gridpress
