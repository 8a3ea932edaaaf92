#pragma once

#include <qpdf/QPDF.hh>

#include "output/stand_ins.hpp"
#include "scene/printer.hpp"

namespace gridpress {

/// Gives the pages that Cairo drew their real inks and pictures, in the colours that the printer
/// takes. The work is done as the file is written, so the arguments must live until then.
void replace_stand_ins(QPDF& pdf, const StandIns& stand_ins, const Printer& printer);

}  // namespace gridpress
