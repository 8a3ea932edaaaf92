#pragma once

#include <optional>

#include <qpdf/QPDF.hh>

#include "output/ink_converter.hpp"
#include "output/stand_ins.hpp"

namespace gridpress {

/// Writes inks in a PDF, in the colours that the printer takes. Its arguments must outlive it.
class PdfInks {
public:
    PdfInks(QPDF& pdf, const JobInks& inks, const Printer& printer)
        : pdf_(pdf), printer_(printer), converter_(inks, printer) {}

    InkConverter& converter() { return converter_; }
    [[nodiscard]] const Printer& printer() const { return printer_; }

    /// Returns the operators that choose an ink.
    std::string operators(const Ink& ink, bool stroking);
    /// Adds to a dictionary of colour spaces any that those operators name.
    void add_colour_space(const Ink& ink, QPDFObjectHandle spaces);
    QPDFObjectHandle colour_space(ColourModel model);

    /// Gives a page that Cairo drew its real inks. The work is done as the file is written, so this
    /// and `stand_ins` must live until then.
    void replace_stand_ins(QPDFObjectHandle page, const StandIns& stand_ins);

private:
    QPDF& pdf_;
    const Printer& printer_;
    InkConverter converter_;
    std::optional<QPDFObjectHandle> page_spaces_;
    std::optional<QPDFObjectHandle> two_ink_space_;
};

}  // namespace gridpress
