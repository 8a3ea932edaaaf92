#include "output/printed.hpp"

#include <map>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

#include "core/cancellation.hpp"
#include "output/content_reader.hpp"
#include "output/pdf_values.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;
using PageNumbers = std::map<QPDFObjGen, int>;

std::string text_of(Object value) {
    return value.isString() ? value.getUTF8Value() : "";
}

Strings pdf_x_faults(QPDF& pdf) {
    const Object info = pdf.getTrailer().getKey("/Info");
    Object intents = pdf.getRoot().getKey("/OutputIntents");
    const Object intent = intents.isArray() && intents.getArrayNItems() == 1
                              ? intents.getArrayItem(0)
                              : Object::newNull();
    const std::initializer_list<std::pair<bool, const char*>> demands{
        {pdf.getPDFVersion() == "1.3", "version 1.3"},
        {text_of(pdf_entry(info, "/GTS_PDFXVersion")) == "PDF/X-1:2001", "GTS_PDFXVersion"},
        {text_of(pdf_entry(info, "/GTS_PDFXConformance")) == "PDF/X-1a:2001",
         "GTS_PDFXConformance"},
        {!text_of(pdf_entry(info, "/Title")).empty(), "a title"},
        {!text_of(pdf_entry(info, "/CreationDate")).empty() &&
             !text_of(pdf_entry(info, "/ModDate")).empty(),
         "its dates"},
        {pdf_entry(info, "/Trapped").isName(), "a Trapped flag"},
        {pdf.getTrailer().hasKey("/ID"), "an ID"},
        {!text_of(pdf_entry(intent, "/OutputConditionIdentifier")).empty() &&
             pdf_entry(intent, "/RegistryName").isString(),
         "an output intent"},
        {!pdf.isEncrypted(), "to be unencrypted"},
        {!pdf.getRoot().hasKey("/OpenAction") && !pdf.getRoot().hasKey("/AA"),
         "to have no actions"}};
    Strings faults;
    for (const auto& [met, demand] : demands) {
        if (!met) {
            faults.emplace_back(demand);
        }
    }
    return faults;
}

/// A link with no border and no appearance of its own is the one annotation that shows nothing.
bool is_invisible_link(Object annotation) {
    if (!pdf_entry(annotation, "/Subtype").isNameAndEquals("/Link") || annotation.hasKey("/AP")) {
        return false;
    }
    Object border = annotation.getKey("/Border");
    Object width = annotation.hasKey("/BS") ? pdf_entry(annotation.getKey("/BS"), "/W")
                   : border.isArray() && border.getArrayNItems() > 2 ? border.getArrayItem(2)
                                                                     : Object::newNull();
    return width.isNumber() && width.getNumericValue() == 0;
}

std::optional<Rect> rect_on_sheet(Object box, const Object::Rectangle& sheet) {
    if (!box.isRectangle()) {
        return std::nullopt;
    }
    const Object::Rectangle found = box.getArrayAsRectangle();
    return Rect{pt(found.llx - sheet.llx), pt(sheet.ury - found.ury), pt(found.urx - found.llx),
                pt(found.ury - found.lly)};
}

PrintedLink link_of(Object annotation, const Object::Rectangle& sheet, const PageNumbers& numbers) {
    PrintedLink link{.bounds = rect_on_sheet(annotation.getKey("/Rect"), sheet).value_or(Rect()),
                     .address = text_of(pdf_entry(annotation.getKey("/A"), "/URI"))};
    Object target = annotation.getKey("/Dest");
    if (target.isArray() && target.getArrayNItems() > 0) {
        const auto page = numbers.find(target.getArrayItem(0).getObjGen());
        link.page = page == numbers.end() ? 0 : page->second;
    }
    return link;
}

/// Annotations are shown over the whole of a page's content.
void read_annotations(Object annotations, const Object::Rectangle& sheet,
                      const PageNumbers& numbers, PrintedPage& page) {
    if (!annotations.isArray()) {
        return;
    }
    for (const Object& annotation : annotations.getArrayAsVector()) {
        if (is_invisible_link(annotation)) {
            page.links.push_back(link_of(annotation, sheet, numbers));
            continue;
        }
        if (const auto bounds = rect_on_sheet(pdf_entry(annotation, "/Rect"), sheet)) {
            page.paints.push_back({.sort = PrintedPaint::Sort::Annotation, .bounds = *bounds});
        }
    }
}

/// Nothing outside a page's CropBox or MediaBox is shown or printed.
void check_cropping(Object object, const Object::Rectangle& sheet, PrintedPage& page) {
    for (const std::string key : {"CropBox", "MediaBox"}) {
        const auto box =
            rect_on_sheet(QPDFPageObjectHelper(object).getAttribute("/" + key, false), sheet);
        if (box && page.trim && !box->grown(pt(0.01)).contains(*page.trim)) {
            page.faults.insert("its " + key + " cuts off part of the page");
        }
    }
}

PrintedPage read_page(Object object, int number, const PageNumbers& numbers,
                      SharedObjects& shared) {
    const Object::Rectangle sheet =
        QPDFPageObjectHelper(object).getMediaBox().getArrayAsRectangle();
    PrintedPage page{.number = number,
                     .size = {pt(sheet.urx - sheet.llx), pt(sheet.ury - sheet.lly)},
                     .trim = rect_on_sheet(object.getKey("/TrimBox"), sheet),
                     .bleed = rect_on_sheet(object.getKey("/BleedBox"), sheet),
                     .has_annotations = object.hasKey("/Annots")};
    if (object.hasKey("/Group")) {
        page.faults.insert("it has a transparency group");
    }
    if (object.hasKey("/Rotate") && object.getKey("/Rotate").unparse() != "0") {
        page.faults.insert("it is rotated");
    }
    check_cropping(object, sheet, page);
    read_content(object, sheet, shared, page);
    read_annotations(object.getKey("/Annots"), sheet, numbers, page);
    return page;
}

PrintedFile read_whole(const std::function<void(QPDF&)>& open,
                       const std::function<void(const PrintedFile&, const PrintedPage&)>& visit) {
    PrintedFile file;
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    try {
        open(pdf);
        file.version = pdf.getPDFVersion();
        file.page_count = static_cast<int>(pdf.getAllPages().size());
        file.has_metadata = pdf.getTrailer().hasKey("/Info") || pdf.getRoot().hasKey("/Metadata");
        file.has_bookmarks = pdf.getRoot().hasKey("/Outlines");
        file.pdf_x_faults = pdf_x_faults(pdf);
        PageNumbers numbers;
        for (const Object& page : pdf.getAllPages()) {
            numbers.emplace(page.getObjGen(), numbers.size() + 1);
        }
        SharedObjects shared;
        int number = 0;
        for (const Object& page : pdf.getAllPages()) {
            throw_if_cancelled();
            visit(file, read_page(page, ++number, numbers, shared));
        }
    } catch (const Cancelled&) {
        throw;
    } catch (const QPDFExc& error) {
        file.damage.push_back(error.getMessageDetail());
    } catch (const std::exception& error) {
        file.damage.emplace_back(error.what());
    }
    for (const QPDFExc& warning : pdf.getWarnings()) {
        file.damage.push_back(warning.getMessageDetail());
    }
    return file;
}

}  // namespace

PrintedFile read_printed(const std::filesystem::path& path,
                         const std::function<void(const PrintedFile&, const PrintedPage&)>& visit) {
    return read_whole([&](QPDF& pdf) { pdf.processFile(path.c_str()); }, visit);
}

PrintedFile read_printed_bytes(
    std::string_view bytes,
    const std::function<void(const PrintedFile&, const PrintedPage&)>& visit) {
    return read_whole([&](QPDF& pdf) { pdf.processMemoryFile("file", bytes.data(), bytes.size()); },
                      visit);
}

}  // namespace gridpress
