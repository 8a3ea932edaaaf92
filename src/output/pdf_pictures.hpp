#pragma once

#include <exception>
#include <functional>
#include <map>
#include <memory>

#include <qpdf/QPDF.hh>

#include "output/pdf_inks.hpp"
#include "output/stand_ins.hpp"

namespace gridpress {

/// The key under which a picture in our PDFs says whose it is, so that preflight can name its file.
constexpr const char* kPictureLabel = "/GridpressPicture";

/// Puts the real pictures in place of their stand-ins. A bitmap is decoded and converted only as
/// its turn comes to be written, so this and its arguments must live until the PDF has been.
class PdfPictures {
public:
    PdfPictures(QPDF& pdf, const StandIns& stand_ins, PdfInks& inside, PdfInks& cover);

    /// The version of PDF that the supplied pages need.
    [[nodiscard]] const std::string& least_version() const { return least_version_; }
    /// qpdf rewords an error from a picture's file. This throws it again as it was, if there is
    /// one.
    void rethrow_failure() const;

private:
    QPDFObjectHandle object_for(const PictureUse& use, Size largest);
    QPDFObjectHandle outlines_form(const PictureUse& use, PdfInks& inks);
    QPDFObjectHandle supplied_form(const SuppliedPage& page);
    QPDFObjectHandle bitmap(const PictureUse& use, Size largest, PdfInks& inks);
    QPDFObjectHandle image(const std::string& entries, const char* filter,
                           std::function<void(Pipeline*)> write);

    QPDF& pdf_;
    PdfInks& inside_;
    PdfInks& cover_;
    std::map<const std::string*, QPDF> supplied_files_;
    std::string least_version_ = "1.4";
    std::exception_ptr failure_;
};

}  // namespace gridpress
