#pragma once

#include <map>

#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFObjectHandle.hh>

#include "output/printed_picture.hpp"

namespace gridpress {

/// Reads the pictures of a finished PDF. One that many pages show is read once.
class PictureReader {
public:
    /// Whether an XObject is an image, or a form that says whose picture it is and stays within
    /// the unit square. Any other form could hide a grid unnoticed.
    static bool is_picture(QPDFObjectHandle object);

    /// `matrix` takes the unit square to the sheet, as measured from its top left corner.
    PrintedPicture read(QPDFObjectHandle object, const QPDFMatrix& matrix);

private:
    struct Reading {
        /// Its places are on the sheet of its first use.
        PrintedPicture picture;
        QPDFMatrix matrix;
    };
    std::multimap<QPDFObjGen, Reading> known_;
};

}  // namespace gridpress
