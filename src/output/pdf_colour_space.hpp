#pragma once

#include <vector>

#include <qpdf/QPDFObjectHandle.hh>

#include "output/printed_picture.hpp"

namespace gridpress {

/// A colour space in a PDF that any program may have written.
class PdfColourSpace {
public:
    /// It is grey.
    PdfColourSpace() = default;
    /// `resources` are where a name that is not that of a device's space is looked up.
    PdfColourSpace(QPDFObjectHandle space, QPDFObjectHandle resources);

    /// Notes what a colour puts on paper, and returns whether that is anything.
    bool note_colour(const std::vector<double>& parts, PrintedInks& inks) const;
    /// Notes the inks of a bitmap in this space.
    void note_image(QPDFObjectHandle image, PrintedInks& inks) const;
    /// Notes the inks of a gradient in this space.
    void note_gradient(QPDFObjectHandle function, PrintedInks& inks) const;

private:
    void read(QPDFObjectHandle space, QPDFObjectHandle resources, int depth);
    /// Notes each ink, for a use whose amounts are not known.
    void note_all(PrintedInks& inks) const;

    /// The name of the ink for each part of a colour. It is empty for grey and RGB.
    std::vector<std::string> plates_;
    bool is_rgb_ = false;
    bool has_profile_ = false;
    /// For an indexed space, the bytes of each of its colours in turn.
    std::string palette_;
};

}  // namespace gridpress
