#pragma once

#include <string>
#include <vector>

#include "scene/frame.hpp"

namespace gridpress {

/// The white panel that a barcode stands on, with the clear margins that a scanner needs.
constexpr Size kBarcodePanel{inch(2), inch(1.2)};
/// An EAN-13 has this many bars, and is this many of its narrowest bars wide.
constexpr int kBarcodeBars = 30;
constexpr int kBarcodeModules = 95;

/// Both figures are in modules.
struct Bar {
    int start = 0;
    int width = 0;
};

struct IsbnSymbol {
    /// All 13, even if the ISBN was given in its older form.
    std::string digits;
    std::vector<Bar> bars;
};

/// Takes an ISBN as it was typed. Throws an Error if it is none, or its check digit is wrong.
IsbnSymbol isbn_symbol(const std::string& isbn);

/// Draws the bars at their nominal size in black on white, with the ISBN above and its digits
/// below.
Frame draw_isbn_barcode(const std::string& isbn, const FontFile& face);

}  // namespace gridpress
