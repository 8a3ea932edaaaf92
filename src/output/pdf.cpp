// Cairo draws the pages; one pass through qpdf then makes them what a printer accepts.
#include <algorithm>
#include <cmath>
#include <mutex>

#include <cairo-pdf.h>
#include <fmt/chrono.h>
#include <qpdf/Pipeline.hh>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "core/cancellation.hpp"
#include "output/encode.hpp"
#include "output/painter.hpp"
#include "output/pdf_inks.hpp"
#include "output/pdf_pictures.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

std::string drawn_by_cairo(const Document& document, const Printer& printer, StandIns& stand_ins) {
    std::string file;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &file, 1, 1));
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    for (const Page& page : document.pages) {
        throw_if_cancelled();
        // Cairo clips a page to whole points, which would cut off a border at its very edge. So it
        // gets a larger sheet, with the page at the bottom left, where PDF measures from.
        const Size size = page.frame.size;
        Frame sheet{
            .size = {pt(std::ceil(size.width.points())), pt(std::ceil(size.height.points()))}};
        sheet.place(page.frame, {{}, sheet.size.height - size.height});
        cairo_pdf_surface_set_size(surface.get(), sheet.size.width.points(),
                                   sheet.size.height.points());
        stand_ins.start_page(page.is_cover);
        paint(sheet, surface.get(), Medium::Vector, 1,
              InkConverter(document.inks_of(page), printer), &stand_ins);
        cairo_surface_show_page(surface.get());
    }
    finish(surface.get());
    return file;
}

Object real(Length length) {
    return Object::newReal(length.points(), 3);
}

/// PDF measures up from the bottom of the page.
Object box_of(const Rect& rect, const Page& page) {
    const Length height = page.frame.size.height;
    return Object::newArray({real(rect.left), real(height - rect.bottom()), real(rect.right()),
                             real(height - rect.top)});
}

Object destination(const Object& page) {
    return Object::newArray({page, Object::newName("/Fit")});
}

/// An address in a PDF is plain ASCII.
Object action_opening(const std::string& address) {
    std::string plain;
    for (const unsigned char byte : address) {
        plain += byte > ' ' && byte < 0x7F ? std::string(1, static_cast<char>(byte))
                                           : fmt::format("%{:02X}", byte);
    }
    return Object::newDictionary(
        {{"/S", Object::newName("/URI")}, {"/URI", Object::newString(plain)}});
}

void add_links(QPDF& pdf, const Document& document) {
    // A long book has tens of thousands of links, so they share every value that they can.
    Object pattern = Object::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    std::vector<Object> pages = pdf.getAllPages();
    std::vector<Object> destinations;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        if (!document.pages[i].is_cover) {
            destinations.push_back(destination(pages[i]));
        }
    }

    for (std::size_t i = 0; i < pages.size(); ++i) {
        const Page& page = document.pages[i];
        if (!page.has_links) {
            continue;
        }
        std::vector<Object> links;
        each_item(page.frame, {}, [&](const Item& item, const Placement& placement) {
            const auto* link = std::get_if<Link>(&item);
            if (link == nullptr) {
                return;
            }
            Object annotation = Object::newDictionary(pattern.getDictAsMap());
            annotation.replaceKey("/Rect", box_of(placement.of(link->rect), page));
            if (link->address.empty()) {
                annotation.replaceKey("/Dest", destinations.at(link->page - 1));
            } else {
                annotation.replaceKey("/A", action_opening(link->address));
            }
            links.push_back(pdf.makeIndirectObject(annotation));
        });
        if (!links.empty()) {
            pages[i].replaceKey("/Annots", Object::newArray(links));
        }
    }
}

void add_bookmarks(QPDF& pdf, const Document& document) {
    Object outlines = pdf.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
    std::vector<Object> entries;
    for (std::size_t i = 0; i < document.pages.size(); ++i) {
        if (document.pages[i].bookmark.empty()) {
            continue;
        }
        Object entry = pdf.makeIndirectObject(
            Object::newDictionary({{"/Title", Object::newUnicodeString(document.pages[i].bookmark)},
                                   {"/Parent", outlines},
                                   {"/Dest", destination(pdf.getAllPages()[i])}}));
        if (!entries.empty()) {
            entry.replaceKey("/Prev", entries.back());
            entries.back().replaceKey("/Next", entry);
        }
        entries.push_back(entry);
    }
    if (entries.empty()) {
        return;
    }
    outlines.replaceKey("/First", entries.front());
    outlines.replaceKey("/Last", entries.back());
    outlines.replaceKey("/Count", Object::newInteger(static_cast<long long>(entries.size())));
    pdf.getRoot().replaceKey("/Outlines", outlines);
}

void set_info(QPDF& pdf, const Document& document, const Printer& printer, Moment moment) {
    pdf.getTrailer().removeKey("/Info");
    if (!printer.metadata && !printer.pdf_x) {
        return;
    }
    const Object date = Object::newString(
        fmt::format("D:{:%Y%m%d%H%M%S}+00'00'", fmt::gmtime(moment.time_since_epoch().count())));
    Object info = Object::newDictionary({{"/Title", Object::newUnicodeString(document.title)},
                                         {"/Creator", Object::newString("gridpress")},
                                         {"/CreationDate", date},
                                         {"/ModDate", date}});
    if (!document.author.empty()) {
        info.replaceKey("/Author", Object::newUnicodeString(document.author));
    }
    if (printer.pdf_x) {
        info.replaceKey("/GTS_PDFXVersion", Object::newString("PDF/X-1:2001"));
        info.replaceKey("/GTS_PDFXConformance", Object::newString("PDF/X-1a:2001"));
        info.replaceKey("/Trapped", Object::newName("/False"));
        Object intent = Object::parse(
            "<< /Type /OutputIntent /S /GTS_PDFX /RegistryName (http://www.color.org) >>");
        intent.replaceKey("/OutputConditionIdentifier",
                          Object::newString(printer.output_condition));
        pdf.getRoot().replaceKey("/OutputIntents", Object::newArray(std::vector{intent}));
    } else if (!document.language.empty()) {
        pdf.getRoot().replaceKey("/Lang", Object::newString(document.language));
    }
    pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));
}

/// With a cover in front, a viewer's page numbers would be one more than the printed ones.
void add_page_labels(QPDF& pdf, const Document& document) {
    if (document.pages.size() > 1 && document.pages.front().is_cover) {
        pdf.getRoot().replaceKey("/PageLabels",
                                 Object::parse("<< /Nums [0 << /S /r >> 1 << /S /D >>] >>"));
    }
}

/// Cairo describes its fonts with keys that came after the versions of PDF that we write.
void remove_later_font_keys(Object page) {
    Object fonts = page.getKey("/Resources").getKey("/Font");
    for (const std::string& name :
         fonts.isDictionary() ? fonts.getKeys() : std::set<std::string>()) {
        Object font = fonts.getKey(name);
        if (font.hasKey("/DescendantFonts")) {
            font = font.getKey("/DescendantFonts").getArrayItem(0);
        }
        if (font.hasKey("/FontDescriptor")) {
            font.getKey("/FontDescriptor").removeKey("/FontFamily");
        }
    }
}

/// zlib's usual level takes twice as long over our pages, to make them a little smaller.
void choose_quick_compression() {
    constexpr int kLevel = 3;
    static std::once_flag chosen;
    std::call_once(chosen, Pl_Flate::setCompressionLevel, kLevel);
}

class SinkPipeline : public Pipeline {
public:
    explicit SinkPipeline(const ByteSink& sink) : Pipeline("file", nullptr), sink_(sink) {}

    void write(const unsigned char* data, std::size_t length) override {
        sink_({reinterpret_cast<const char*>(data), length});
    }
    void finish() override {}

private:
    const ByteSink& sink_;
};

}  // namespace

std::string encode_pdf(const Document& document, const Printer& printer, Moment moment) {
    std::string file;
    write_pdf(document, printer, moment, [&](std::string_view bytes) { file += bytes; });
    return file;
}

void write_pdf(const Document& document, const Printer& printer, Moment moment,
               const ByteSink& sink) {
    choose_quick_compression();
    StandIns stand_ins(StandIns::For::InksAndPictures);
    const std::string drawn = drawn_by_cairo(document, printer, stand_ins);
    QPDF pdf;
    pdf.processMemoryFile("pages", drawn.data(), drawn.size());
    PdfInks inside(pdf, document.inks, printer);
    PdfInks cover(pdf, document.inks.for_cover(), printer);
    for (std::size_t i = 0; i < document.pages.size(); ++i) {
        const Page& page = document.pages[i];
        Object object = pdf.getAllPages().at(i);
        object.removeKey("/Group");
        object.getKey("/Resources").removeKey("/ExtGState");
        object.replaceKey("/MediaBox",
                          box_of({{}, {}, page.frame.size.width, page.frame.size.height}, page));
        object.replaceKey("/BleedBox", box_of(page.bleed, page));
        object.replaceKey("/TrimBox", box_of(page.trim, page));
        remove_later_font_keys(object);
        (page.is_cover ? cover : inside).replace_stand_ins(object, stand_ins);
    }
    PdfPictures pictures(pdf, stand_ins, inside, cover);
    if (printer.navigation) {
        add_links(pdf, document);
        add_bookmarks(pdf, document);
        add_page_labels(pdf, document);
    }
    set_info(pdf, document, printer, moment);

    SinkPipeline file(sink);
    QPDFWriter writer(pdf);
    writer.setOutputPipeline(&file);
    writer.setMinimumPDFVersion(pictures.least_version());
    writer.setDeterministicID(true);
    if (printer.pdf_x) {
        writer.forcePDFVersion("1.3");
    }
    writer.registerProgressReporter(std::make_shared<QPDFWriter::FunctionProgressReporter>(
        [](int /*percent*/) { throw_if_cancelled(); }));
    try {
        writer.write();
    } catch (const std::exception&) {
        pictures.rethrow_failure();
        throw;
    }
}

}  // namespace gridpress
