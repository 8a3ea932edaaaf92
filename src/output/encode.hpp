#pragma once

#include <chrono>
#include <string>

#include "output/file_store.hpp"
#include "scene/document.hpp"
#include "scene/printer.hpp"

/// Each function returns the bytes of one file.
namespace gridpress {

using Moment = std::chrono::sys_seconds;

/// Now, or SOURCE_DATE_EPOCH when that is set.
Moment build_moment();

/// Opaque, with fonts embedded, in the colours and with the metadata that the printer wants.
/// Greys are black ink alone.
std::string encode_pdf(const Document& document, const Printer& printer, Moment moment);
/// Hands over the same file in pieces, so that it never lies in memory whole.
void write_pdf(const Document& document, const Printer& printer, Moment moment,
               const ByteSink& sink);

/// The file is grey unless the frame has colour, and its resolution is recorded.
std::string encode_png(const Frame& frame, int dpi, const JobInks& inks = {});
/// The file has one bit a pixel, in Group 4. Tints, colours and pictures are hatched.
std::string encode_tiff(const Frame& frame, int dpi);
/// SVG has only RGB, so CMYK and spot inks are written as they look.
std::string encode_svg(const Frame& frame, const JobInks& inks = {});
/// Its bounding box is the frame, not the ink.
std::string encode_eps(const Frame& frame, Moment moment, const JobInks& inks = {},
                       const Printer& printer = {});

/// Returns the resolution of a TIFF for which none is stated: 1,200 dpi, or 600 for a large page.
int usual_tiff_dpi(Size size);
/// Throws an Error that names the highest possible resolution if a bitmap would be too large.
void check_bitmap_size(Size size, int dpi);

}  // namespace gridpress
