#pragma once

#include "output/printed.hpp"
#include "scene/ink.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// How some inks that were read back go beyond the job's, or break the printer's rules.
Strings ink_faults(const PrintedInks& found, const JobInks& inks, const Printer& printer);

/// How a page's pictures and supplied pages do. Each fault starts with the name of its file.
Strings picture_faults(const PrintedPage& page, const JobInks& inks, const Printer& printer);

}  // namespace gridpress
