#pragma once

#include "output/printed.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// Returns a cover without the words of its barcode, if it has one whose bars spell the digits
/// under them. Those words have a size and a place that the barcode's standard sets.
PrintedPage without_barcode_text(PrintedPage cover);

/// Holds a cover to the interior that it is for: its size, its folds and its barcode's space.
/// `text` has the bounds of each letter, measured from the trim.
Strings cover_faults(Size trim, const std::vector<Rect>& text, Size page, int pages,
                     const Printer& printer);

}  // namespace gridpress
