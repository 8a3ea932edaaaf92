#include "input/pictures/pdf_file.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <qpdf/Buffer.hh>
#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "input/pictures/pdf_render.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;
using PdfBox = Object::Rectangle;

constexpr std::size_t kMostSuppliedPages = 2000;
constexpr std::size_t kMostUnpackedBytes = 256U << 20U;

[[noreturn]] void refuse_damaged(const std::string& cause) {
    throw Error("this PDF is damaged: " + cause, "export it again from the program that made it");
}

[[noreturn]] void refuse_encrypted() {
    throw Error("this PDF is encrypted", "export it again with no password or restrictions");
}

/// Takes the data of one stream, and stops one that unpacks to a size that no page needs.
class UnpackedLimit : public Pipeline {
public:
    UnpackedLimit() : Pipeline("limit", nullptr) {}

    void write(const unsigned char* /*data*/, std::size_t length) override {
        size_ += length;
        if (is_passed()) {
            throw std::runtime_error("too much data");
        }
    }
    void finish() override {}
    [[nodiscard]] bool is_passed() const { return size_ > kMostUnpackedBytes; }

private:
    std::size_t size_ = 0;
};

/// qpdf warns of each stream that it cannot unpack.
void unpack_streams(QPDF& pdf) {
    for (Object object : pdf.getAllObjects()) {
        if (!object.isStream()) {
            continue;
        }
        UnpackedLimit limit;
        object.pipeStreamData(&limit, nullptr, 0, qpdf_dl_specialized);
        if (limit.is_passed()) {
            throw Error("a part of this PDF is past the limit of 256 MB when unpacked",
                        "export it again with its pictures at 300 dpi");
        }
    }
}

void check_sound(QPDF& pdf) {
    const std::vector<QPDFExc> warnings = pdf.getWarnings();
    for (const QPDFExc& warning : warnings) {
        // Apple's programs list unused objects in this way, and the file is whole.
        if (warning.getMessageDetail().find("object has offset 0") == std::string::npos) {
            refuse_damaged(warning.getMessageDetail());
        }
    }
}

/// The list of hidden layers belongs to the whole file, so on our page they would show.
void check_layers(QPDF& pdf) {
    Object settings = pdf.getRoot().getKey("/OCProperties").getKeyIfDict("/D");
    Object hidden = settings.getKeyIfDict("/OFF");
    if ((hidden.isArray() && hidden.getArrayNItems() > 0) ||
        settings.getKeyIfDict("/BaseState").isNameAndEquals("/OFF")) {
        throw Error("this PDF has hidden layers", "export it again without layers");
    }
}

/// Word processors write black as RGB, which a press would make from four inks.
class GreyFilter : public Object::TokenFilter {
public:
    void handleToken(const QPDFTokenizer::Token& token) override {
        if (token.getType() != QPDFTokenizer::tt_word) {
            operands_ += token.getRawValue();
            return;
        }
        const std::string& word = token.getValue();
        const Strings parts = word == "rg" || word == "RG"
                                  ? words_of(replaced(replaced(operands_, "\n", " "), "\r", " "))
                                  : Strings();
        if (parts.size() == 3 && parts[0] == parts[1] && parts[1] == parts[2]) {
            write(" " + parts[0] + (word == "rg" ? " g" : " G"));
        } else {
            write(operands_ + word);
        }
        operands_.clear();
    }
    void handleEOF() override { write(operands_); }

private:
    std::string operands_;
};

/// Returns the part of `outer` that lies in `box`, if that is given.
PdfBox cut_to(Object box, const PdfBox& outer) {
    if (!box.isRectangle()) {
        return outer;
    }
    const PdfBox own = box.getArrayAsRectangle();
    return {std::max(own.llx, outer.llx), std::max(own.lly, outer.lly),
            std::min(own.urx, outer.urx), std::min(own.ury, outer.ury)};
}

/// Returns the matrix that turns a page upright and measures it in points.
QPDFMatrix upright_matrix(QPDFPageObjectHelper& page) {
    Object unit = page.getAttribute("/UserUnit", false);
    Object turn = page.getAttribute("/Rotate", false);
    QPDFMatrix matrix;
    if (unit.isNumber()) {
        matrix.scale(unit.getNumericValue(), unit.getNumericValue());
    }
    // A page is turned clockwise, and a matrix the other way.
    matrix.rotatex90(turn.isInteger() ? (360 - turn.getIntValueAsInt() % 360) % 360 : 0);
    return matrix;
}

/// Adds to `plain` a page that shows only `page`, as a form, and returns its picture.
Picture add_plain_page(QPDFPageObjectHelper& page, QPDF& plain) {
    const int number = static_cast<int>(plain.getAllPages().size()) + 1;
    const PdfBox sheet = cut_to(page.getCropBox(), page.getMediaBox().getArrayAsRectangle());
    const PdfBox bleed = cut_to(page.getBleedBox(), sheet);
    const PdfBox stated_trim = cut_to(page.getTrimBox(), bleed);
    QPDFMatrix matrix = upright_matrix(page);
    const PdfBox artwork = matrix.transformRectangle(bleed);
    const PdfBox trim = matrix.transformRectangle(stated_trim);
    const Size size{pt(artwork.urx - artwork.llx), pt(artwork.ury - artwork.lly)};
    const Size trim_size{pt(trim.urx - trim.llx), pt(trim.ury - trim.lly)};
    if (stated_trim.urx <= stated_trim.llx || stated_trim.ury <= stated_trim.lly ||
        std::min(trim_size.width, trim_size.height) < pt(1) ||
        std::max(size.width, size.height) > inch(200)) {
        throw Error(
            fmt::format("page {} of this PDF has no size, or is past the limit of 200 inches",
                        number),
            "export it again at the size at which it is printed");
    }
    matrix.e = -artwork.llx;
    matrix.f = -artwork.lly;

    // Preflight finds a bitmap by its name among the resources, which an inline one lacks.
    page.externalizeInlineImages();
    Object form = page.getFormXObjectForPage(false);
    // Many programs give each page a transparency group whether it has transparency or not.
    form.getDict().removeKey("/Group");
    form.getDict().replaceKey("/BBox", Object::newArray(bleed));
    form.getDict().replaceKey("/Matrix", Object::newArray(matrix));

    Object shown = Object::parse("<< /Type /Page /Resources << /XObject << >> >> >>");
    shown.getKey("/Resources")
        .getKey("/XObject")
        .replaceKey("/Artwork", plain.copyForeignObject(form));
    shown.replaceKey("/MediaBox",
                     Object::newArray(PdfBox(0, 0, size.width.points(), size.height.points())));
    shown.replaceKey("/Contents", Object::newStream(&plain, "/Artwork Do"));
    plain.addPage(plain.makeIndirectObject(shown), false);

    Picture picture = vector_picture(trim_size);
    picture.has_transparency = true;
    picture.supplied = {.number = number,
                        .artwork = {pt(artwork.llx - trim.llx), pt(trim.ury - artwork.ury),
                                    size.width, size.height}};
    return picture;
}

bool is_opaque(Object settings) {
    const auto is_solid = [&](const char* key) {
        return !settings.getKey(key).isNumber() || settings.getKey(key).getNumericValue() >= 1;
    };
    return is_solid("/CA") && is_solid("/ca") && !settings.getKey("/SMask").isDictionary() &&
           (!settings.hasKey("/BM") || settings.getKey("/BM").isNameAndEquals("/Normal"));
}

/// PDF/X-1a is PDF 1.3. This removes the later keys that programs write even when they change
/// nothing. Settings of full opacity stay in a file that has others, which they undo.
void remove_idle_keys(QPDF& plain) {
    std::vector<Object> all_settings;
    for (Object object : plain.getAllObjects()) {
        if (object.isDictionaryOfType("/FontDescriptor")) {
            for (const char* key : {"/FontFamily", "/FontStretch", "/FontWeight"}) {
                object.removeKey(key);
            }
        }
        Object resources = object.isStream() ? object.getDict().getKey("/Resources") : object;
        if (!resources.isDictionary() || !resources.getKey("/ExtGState").isDictionary()) {
            continue;
        }
        for (auto& entry : resources.getKey("/ExtGState").getDictAsMap()) {
            if (entry.second.isDictionary()) {
                all_settings.push_back(entry.second);
            }
        }
    }
    if (!std::ranges::all_of(all_settings, is_opaque)) {
        return;
    }
    for (Object settings : all_settings) {
        for (const char* key : {"/CA", "/ca", "/BM", "/SMask", "/AIS", "/TK"}) {
            settings.removeKey(key);
        }
    }
}

std::shared_ptr<const std::string> written_plain(QPDF& plain, const std::string& version) {
    remove_idle_keys(plain);
    for (Object object : plain.getAllObjects()) {
        if (object.isFormXObject()) {
            object.addTokenFilter(std::make_shared<GreyFilter>());
        }
        if (object.isStream()) {
            object.getDict().removeKey("/Metadata");
            object.getDict().removeKey("/PieceInfo");
        }
    }
    QPDFWriter writer(plain);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.setMinimumPDFVersion(version);
    writer.write();
    const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
    return std::make_shared<const std::string>(reinterpret_cast<const char*>(bytes->getBuffer()),
                                               bytes->getSize());
}

std::vector<Picture> pictures_of(QPDF& pdf) {
    if (pdf.isEncrypted()) {
        refuse_encrypted();
    }
    QPDFPageDocumentHelper document(pdf);
    const std::size_t count = pdf.getAllPages().size();
    if (count == 0 || count > kMostSuppliedPages) {
        throw Error(fmt::format("this PDF has {} pages; the limit is from 1 to 2,000", count),
                    "export only the pages that you want");
    }
    unpack_streams(pdf);
    check_sound(pdf);
    check_layers(pdf);
    QPDFAcroFormDocumentHelper(pdf).generateAppearancesIfNeeded();
    document.flattenAnnotations(an_print);

    QPDF plain;
    plain.emptyPDF();
    plain.setSuppressWarnings(true);
    std::vector<Picture> pictures;
    for (QPDFPageObjectHelper& page : document.getAllPages()) {
        pictures.push_back(add_plain_page(page, plain));
    }
    const std::shared_ptr<const std::string> file = written_plain(plain, pdf.getPDFVersion());
    check_sound(pdf);
    check_sound(plain);
    for (Picture& picture : pictures) {
        picture.supplied->file = file;
        picture.pixels = [page = *picture.supplied](PixelSize wanted) {
            return rendered_page(page, wanted);
        };
    }
    return pictures;
}

}  // namespace

bool is_pdf(std::string_view bytes) {
    // Readers allow this much before the header.
    return bytes.substr(0, 1024).find("%PDF-") != std::string_view::npos;
}

std::vector<Picture> pdf_pictures(const std::string& bytes) {
    if (!is_pdf(bytes)) {
        throw Error("this is not a PDF",
                    "export it as one; changing the end of its name is not enough");
    }
    try {
        QPDF pdf;
        pdf.setSuppressWarnings(true);
        pdf.processMemoryFile("PDF", bytes.data(), bytes.size());
        return pictures_of(pdf);
    } catch (const Error&) {
        throw;
    } catch (const QPDFExc& failure) {
        if (failure.getErrorCode() == qpdf_e_password) {
            refuse_encrypted();
        }
        refuse_damaged(failure.getMessageDetail());
    } catch (const std::exception& failure) {
        refuse_damaged(failure.what());
    }
}

}  // namespace gridpress
