#pragma once

#include <optional>
#include <set>
#include <string>

#include "scene/length.hpp"

namespace gridpress {

/// The inks that a page or a picture was found to use.
struct PrintedInks {
    bool has_rgb = false;
    /// Cyan, magenta or yellow.
    bool has_process_colour = false;
    /// Colour that a profile defines, which PDF/X-1a does not allow even when it is grey.
    bool has_profile = false;
    std::set<std::string> spots;
    /// The most that its inks add up to at any point, where 1 is one solid ink.
    double most = 0;

    bool operator==(const PrintedInks&) const = default;
};

/// A bitmap, a drawing or a supplied page, as it is read back from a finished PDF.
struct PrintedPicture {
    /// The name of the file that it came from. It is empty if the PDF does not say.
    std::string name;
    /// Its page in a supplied PDF, or 0.
    int supplied_page = 0;
    /// The trimmed size of a supplied page that is printed whole.
    std::optional<Size> trim;
    /// Where it lies on the sheet, before any clip.
    Rect bounds;
    /// The part of that which is not bare paper.
    std::optional<Rect> inked;
    PrintedInks inks;
    /// Of the coarsest bitmap in it.
    std::optional<double> least_dpi;
    bool has_transparency = false;
    /// It has something that came after PDF 1.3.
    bool needs_later_pdf = false;
    /// What no printer accepts, such as a font that is not embedded.
    std::set<std::string> faults;
};

}  // namespace gridpress
