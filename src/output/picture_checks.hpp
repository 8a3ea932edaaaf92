#pragma once

#include "output/printed.hpp"
#include "scene/ink.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// Says why a supplied page is the wrong size for the page that it fills, or nothing if it fits.
/// `artwork` is its size with its own bleed.
std::string page_size_fault(Size trim, Size artwork, Size page);

/// How some inks that were read back go beyond the job's, or break the printer's rules.
Strings ink_faults(const PrintedInks& found, const JobInks& inks, const Printer& printer);

/// How a page's pictures and supplied pages do. Each fault starts with the name of its file.
Strings picture_faults(const PrintedPage& page, const JobInks& inks, const Printer& printer);

}  // namespace gridpress
