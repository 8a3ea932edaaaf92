#pragma once

#include "output/printed.hpp"
#include "scene/ink.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// Says why a supplied page is the wrong size for the page that it fills, or nothing if it fits.
/// `artwork` is its size with its own bleed.
std::string page_size_fault(Size trim, Size artwork, Size page);

/// Says how inks that were read back go beyond the job's, or break the printer's rules.
Strings ink_faults(const PrintedInks& found, const JobInks& inks, const Printer& printer);

/// Returns the faults of a page's pictures and supplied pages. Each starts with its file's name.
Strings picture_faults(const PrintedPage& page, const JobInks& inks, const Printer& printer);

}  // namespace gridpress
