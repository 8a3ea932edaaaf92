#pragma once

#include <map>

#include <qpdf/QPDFObjectHandle.hh>

#include "output/printed.hpp"
#include "output/printed_font.hpp"

namespace gridpress {

/// Fonts are shared between pages, so each is read once.
using FontCache = std::map<QPDFObjGen, PrintedFont>;

/// Follows a page's drawing operators and notes in `printed` what they put on paper.
/// `sheet` is the page's media box.
void read_content(QPDFObjectHandle page, const QPDFObjectHandle::Rectangle& sheet, FontCache& fonts,
                  PrintedPage& printed);

}  // namespace gridpress
