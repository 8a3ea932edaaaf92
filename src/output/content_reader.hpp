#pragma once

#include <map>

#include <qpdf/QPDFObjectHandle.hh>

#include "output/picture_reader.hpp"
#include "output/printed.hpp"
#include "output/printed_font.hpp"

namespace gridpress {

/// Fonts and pictures are shared between pages, so each is read once.
struct SharedObjects {
    std::map<QPDFObjGen, PrintedFont> fonts;
    PictureReader pictures;
};

/// Follows a page's drawing operators and notes in `printed` what they put on paper.
/// `sheet` is the page's media box.
void read_content(QPDFObjectHandle page, const QPDFObjectHandle::Rectangle& sheet,
                  SharedObjects& shared, PrintedPage& printed);

}  // namespace gridpress
