#pragma once

#include <regex>
#include <string>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "support/support.hpp"

namespace gridpress::test {

/// A PDF that a test changes in memory and then saves over its file. Pages count from 1.
class EditedPdf {
public:
    void open(const std::string& path) {
        path_ = path;
        bytes_ = file_text(path);
        pdf_.processMemoryFile("good", bytes_.data(), bytes_.size());
    }
    void save() { QPDFWriter(pdf_, path_.c_str()).write(); }

    QPDF& pdf() { return pdf_; }
    QPDFObjectHandle page(int number) { return pdf_.getAllPages().at(number - 1); }

    std::string content(int number) {
        const auto data = page(number).getKey("/Contents").getStreamData();
        return {reinterpret_cast<const char*>(data->getBuffer()), data->getSize()};
    }
    void set_content(int number, const std::string& text) {
        page(number).replaceKey("/Contents", QPDFObjectHandle::newStream(&pdf_, text));
    }
    /// Replaces the first match, which there must be.
    void edit(int number, const std::string& pattern, const std::string& replacement) {
        const std::string before = content(number);
        const std::string after = std::regex_replace(before, std::regex(pattern), replacement,
                                                     std::regex_constants::format_first_only);
        REQUIRE(after != before);
        set_content(number, after);
    }

private:
    std::string path_;
    std::string bytes_;
    QPDF pdf_;
};

}  // namespace gridpress::test
