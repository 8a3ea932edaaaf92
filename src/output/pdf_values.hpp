#pragma once

#include <string>
#include <vector>

#include <qpdf/QPDFObjectHandle.hh>

#include "scene/length.hpp"

namespace gridpress {

/// These read the values of a PDF that any program may have written, so a value may have any type.

/// Returns null for a missing item, and for anything that is not an array.
QPDFObjectHandle pdf_item(QPDFObjectHandle array, int index);
/// Returns null for a missing key, and for anything that is not a dictionary or a stream.
QPDFObjectHandle pdf_entry(QPDFObjectHandle object, const std::string& key);
/// Returns the numbers in an array, or none.
std::vector<double> pdf_numbers(QPDFObjectHandle array);
/// Returns the bytes of a stream, with any lossless compression undone.
std::string pdf_bytes(QPDFObjectHandle stream);
/// The box must already be measured from the top of the sheet.
Rect pdf_rect(const QPDFObjectHandle::Rectangle& box);

}  // namespace gridpress
