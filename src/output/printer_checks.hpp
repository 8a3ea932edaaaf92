#pragma once

#include "output/printed.hpp"
#include "scene/ink.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// What a PDF is to its printer, which decides the rules that apply.
enum class Part { Interior, Cover, Sheets, Panel };

/// How a whole file breaks the printer's rules, if it does.
Strings file_faults(const PrintedFile& file, const Printer& printer, Part part);
/// How one page does.
Strings page_faults(const PrintedFile& file, const PrintedPage& page, const Printer& printer,
                    const JobInks& inks, Part part);

}  // namespace gridpress
