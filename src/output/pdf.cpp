// Cairo draws the pages; one pass through qpdf then makes them what a printer accepts.
#include <algorithm>
#include <cmath>
#include <iterator>

#include <cairo-pdf.h>
#include <fmt/chrono.h>
#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "core/strings.hpp"
#include "output/colour.hpp"
#include "output/encode.hpp"
#include "output/painter.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

std::string drawn_by_cairo(const Document& document) {
    std::string file;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &file, 1, 1));
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    for (const Page& page : document.pages) {
        // Cairo clips a page to whole points, which would cut off a border at its very edge. So it
        // gets a larger sheet, with the page at the bottom left, where PDF measures from.
        const Size size = page.frame.size;
        Frame sheet{
            .size = {pt(std::ceil(size.width.points())), pt(std::ceil(size.height.points()))}};
        sheet.place(page.frame, {{}, sheet.size.height - size.height});
        cairo_pdf_surface_set_size(surface.get(), sheet.size.width.points(),
                                   sheet.size.height.points());
        paint(sheet, surface.get(), Medium::Vector, 1);
        cairo_surface_show_page(surface.get());
    }
    finish(surface.get());
    return file;
}

/// Rewrites Cairo's RGB colours, and drops its settings of full opacity.
class InkFilter : public Object::TokenFilter {
public:
    explicit InkFilter(const Printer& printer) : printer_(printer) {}

    void handleToken(const QPDFTokenizer::Token& token) override {
        if (token.getType() != QPDFTokenizer::tt_word) {
            operands_ += token.getRawValue();
            return;
        }
        const std::string& word = token.getValue();
        if (word == "rg" || word == "RG") {
            write(" " + colour(word == "RG"));
        } else if (word != "gs") {
            write(operands_ + word);
        }
        operands_.clear();
    }

    void handleEOF() override { write(operands_); }

private:
    [[nodiscard]] std::string colour(bool stroking) const {
        const Strings parts = words_of(operands_);
        const auto part = [&](std::size_t i) { return parse_decimal(parts.at(i)).value_or(0); };
        const Ink ink{part(0), part(1), part(2)};
        if (printer_.pdf_x) {
            const auto plates = separated(ink, printer_.cover.ink_limit);
            const auto text = [&](std::size_t i) { return std::round(plates[i] * 1000) / 1000; };
            return fmt::format("{:g} {:g} {:g} {:g} {}", text(0), text(1), text(2), text(3),
                               stroking ? "K" : "k");
        }
        if (ink.red == ink.green && ink.green == ink.blue) {
            return parts[0] + (stroking ? " G" : " g");
        }
        return joined(parts, " ") + (stroking ? " RG" : " rg");
    }

    const Printer& printer_;
    std::string operands_;
};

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

void add_links(QPDF& pdf, const Document& document) {
    // A long book has tens of thousands of links, so they share every value that they can.
    Object pattern = Object::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    std::vector<Object> pages = pdf.getAllPages();
    std::vector<Object> destinations;
    std::ranges::transform(pages, std::back_inserter(destinations), destination);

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
            annotation.replaceKey("/Dest", destinations.at(link->page - 1));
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
        fmt::format("D:{:%Y%m%d%H%M%S}Z", fmt::gmtime(moment.time_since_epoch().count())));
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

/// Cairo would leave a picture in RGB, so it goes in here, under what Cairo drew.
void add_backdrop(QPDF& pdf, const Backdrop& backdrop, const Page& page, const Printer& printer) {
    const Picture& picture = backdrop.picture;
    std::string samples(picture.pixels.begin(), picture.pixels.end());
    if (printer.pdf_x) {
        samples.clear();
        for (std::size_t i = 0; i < picture.pixels.size(); i += 3) {
            const Ink ink{picture.pixels[i] / 255.0, picture.pixels[i + 1] / 255.0,
                          picture.pixels[i + 2] / 255.0};
            for (const double plate : separated(ink, printer.cover.ink_limit)) {
                samples += static_cast<char>(std::lround(plate * 255));
            }
        }
    }
    Object image = Object::newStream(&pdf);
    image.replaceDict(Object::parse(
        fmt::format("<< /Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 "
                    "/ColorSpace {} >>",
                    picture.width, picture.height, printer.pdf_x ? "/DeviceCMYK" : "/DeviceRGB")));
    image.replaceStreamData(samples, Object::newNull(), Object::newNull());

    const Rect& rect = backdrop.rect;
    const double scale =
        std::max(rect.width.points() / picture.width, rect.height.points() / picture.height);
    const double bottom = (page.frame.size.height - rect.bottom()).points();
    const std::string drawing = fmt::format(
        "q {:.3f} {:.3f} {:.3f} {:.3f} re W n {:.3f} 0 0 {:.3f} {:.3f} {:.3f} cm /Backdrop Do Q\n",
        rect.left.points(), bottom, rect.width.points(), rect.height.points(),
        picture.width * scale, picture.height * scale,
        rect.centre().x.points() - picture.width * scale / 2,
        bottom + (rect.height.points() - picture.height * scale) / 2);
    Object object = pdf.getAllPages().front();
    object.getKey("/Resources")
        .replaceKey("/XObject", Object::newDictionary({{"/Backdrop", image}}));
    object.addPageContents(Object::newStream(&pdf, drawing), true);
}

}  // namespace

std::string encode_pdf(const Document& document, const Printer& printer, Moment moment) {
    const std::string drawn = drawn_by_cairo(document);
    QPDF pdf;
    pdf.processMemoryFile("pages", drawn.data(), drawn.size());
    for (std::size_t i = 0; i < document.pages.size(); ++i) {
        const Page& page = document.pages[i];
        Object object = pdf.getAllPages().at(i);
        object.removeKey("/Group");
        object.getKey("/Resources").removeKey("/ExtGState");
        object.replaceKey("/MediaBox",
                          box_of({{}, {}, page.frame.size.width, page.frame.size.height}, page));
        object.replaceKey("/BleedBox", box_of(page.bleed, page));
        object.replaceKey("/TrimBox", box_of(page.trim, page));
        object.getKey("/Contents").addTokenFilter(std::make_shared<InkFilter>(printer));
    }
    if (printer.navigation) {
        add_links(pdf, document);
        add_bookmarks(pdf, document);
    }
    if (document.backdrop) {
        add_backdrop(pdf, *document.backdrop, document.pages.front(), printer);
    }
    set_info(pdf, document, printer, moment);

    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    if (printer.pdf_x) {
        writer.forcePDFVersion("1.3");
    }
    writer.write();
    const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(bytes->getBuffer()), bytes->getSize()};
}

}  // namespace gridpress
