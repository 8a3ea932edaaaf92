#pragma once

#include <map>
#include <string>

#include <qpdf/QPDFObjectHandle.hh>

namespace gridpress {

/// A PDF font, as far as reading text back needs it.
struct PrintedFont {
    explicit PrintedFont(QPDFObjectHandle font);

    std::string name;
    bool embedded = false;
    std::size_t bytes_per_code = 1;
    /// Widths are in ems.
    std::map<unsigned, double> widths;
    double default_width = 0;
    std::map<unsigned, std::string> texts;
};

}  // namespace gridpress
