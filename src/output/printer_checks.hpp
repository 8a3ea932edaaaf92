#pragma once

#include "output/printed.hpp"
#include "scene/ink.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// What a PDF is to its printer, which decides the rules that apply.
enum class Part { Interior, Cover, Sheets, Panel };

/// Returns a sentence for each of the printer's rules that the file as a whole breaks.
Strings file_faults(const PrintedFile& file, const Printer& printer, Part part);
/// Returns a sentence for each rule that one page breaks.
Strings page_faults(const PrintedFile& file, const PrintedPage& page, const Printer& printer,
                    const JobInks& inks, Part part);

}  // namespace gridpress
