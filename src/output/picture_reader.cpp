#include "output/picture_reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <qpdf/QPDFTokenizer.hh>

#include "core/cancellation.hpp"
#include "output/pdf_colour_space.hpp"
#include "output/pdf_pictures.hpp"
#include "output/pdf_values.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;
using Box = Object::Rectangle;

const Box kUnitSquare{0, 0, 1, 1};
const Box kEverywhere{-1e9, -1e9, 1e9, 1e9};
/// Anything that is joined to this is left as it was.
const Box kNowhere{1e9, 1e9, -1e9, -1e9};

Box shared_by(const Box& one, const Box& other) {
    return {std::max(one.llx, other.llx), std::max(one.lly, other.lly),
            std::min(one.urx, other.urx), std::min(one.ury, other.ury)};
}

Box joined_to(const Box& one, const Box& other) {
    return {std::min(one.llx, other.llx), std::min(one.lly, other.lly),
            std::max(one.urx, other.urx), std::max(one.ury, other.ury)};
}

QPDFMatrix own_matrix(Object form) {
    Object matrix = pdf_entry(form, "/Matrix");
    return matrix.isMatrix() ? QPDFMatrix(matrix.getArrayAsMatrix()) : QPDFMatrix();
}

struct PictureColour {
    PdfColourSpace space;
    std::vector<double> parts{0};
    Object pattern = Object::newNull();
};

struct PictureState {
    QPDFMatrix matrix;
    /// The bounds of the clip.
    Box clip = kEverywhere;
    PictureColour fill;
    PictureColour stroke;
};

/// What has been found in one picture so far.
struct Findings {
    PrintedPicture picture;
    Box inked = kNowhere;
    std::set<QPDFObjGen> patterns;
    /// Forms that show one another many times over could keep us reading for ever.
    int forms_left = 100'000;
};

/// Follows the operators of one form for what they use. Text is taken to lie nowhere.
class FormReader : public Object::TokenFilter {
public:
    FormReader(Object resources, PictureState state, Findings& findings, int depth)
        : resources_(resources),
          state_(std::move(state)),
          findings_(findings),
          picture_(findings.picture),
          depth_(depth) {}

    void handleToken(const QPDFTokenizer::Token& token) override {
        const std::string& value = token.getValue();
        const QPDFTokenizer::token_type_e type = token.getType();
        if (type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real) {
            std::from_chars(value.data(), value.data() + value.size(), numbers_.emplace_back());
        } else if (type == QPDFTokenizer::tt_name) {
            name_ = value;
        } else if (type == QPDFTokenizer::tt_bad) {
            picture_.faults.insert("its content is damaged");
        } else if (type == QPDFTokenizer::tt_word) {
            on_state(value);
            on_colour(value);
            on_path(value);
            numbers_.clear();
            name_.clear();
        }
    }

    void read_object(Object object) {
        if (pdf_entry(object, "/Subtype").isNameAndEquals("/Image") && object.isStream()) {
            read_image(object);
        } else {
            read_form(object);
        }
    }

private:
    Object resource(const std::string& sort) {
        return pdf_entry(pdf_entry(resources_, sort), name_);
    }

    void on_state(const std::string& word) {
        if (word == "q") {
            saved_.push_back(state_);
        } else if (word == "Q" && !saved_.empty()) {
            state_ = saved_.back();
            saved_.pop_back();
        } else if (word == "cm" && numbers_.size() == 6) {
            state_.matrix.concat(
                {numbers_[0], numbers_[1], numbers_[2], numbers_[3], numbers_[4], numbers_[5]});
        } else if (word == "gs") {
            read_settings(resource("/ExtGState"));
        } else if (word == "Do") {
            read_object(resource("/XObject"));
        } else if (word == "sh") {
            read_gradient(resource("/Shading"));
            add_ink_in(state_.clip);
        } else if (word == "Tf") {
            read_font(resource("/Font"));
        } else if (word == "Tj" || word == "TJ" || word == "'" || word == "\"") {
            paint(state_.fill, kNowhere);
        }
    }

    void on_colour(const std::string& word) {
        static const std::map<std::string, std::string> devices{
            {"g", "/DeviceGray"}, {"G", "/DeviceGray"}, {"rg", "/DeviceRGB"},
            {"RG", "/DeviceRGB"}, {"k", "/DeviceCMYK"}, {"K", "/DeviceCMYK"}};
        PictureColour& colour = word[0] >= 'a' ? state_.fill : state_.stroke;
        if (const auto device = devices.find(word); device != devices.end()) {
            colour = {PdfColourSpace(Object::newName(device->second), resources_), numbers_};
        } else if (word == "cs" || word == "CS") {
            colour = {PdfColourSpace(Object::newName(name_), resources_), {}};
        } else if (word == "sc" || word == "SC" || word == "scn" || word == "SCN") {
            colour.parts = numbers_;
            colour.pattern = resource("/Pattern");
        }
    }

    void on_path(const std::string& word) {
        if (word == "re" && numbers_.size() == 4) {
            numbers_[2] += numbers_[0];
            numbers_[3] += numbers_[1];
            path_ = joined_to(path_, state_.matrix.transformRectangle(
                                         {numbers_[0], numbers_[1], numbers_[2], numbers_[3]}));
        } else if (word.size() == 1 && std::string_view("mlcvy").find(word) != std::string::npos) {
            for (std::size_t i = 0; i + 1 < numbers_.size(); i += 2) {
                Box point{};
                state_.matrix.transform(numbers_[i], numbers_[i + 1], point.llx, point.lly);
                path_ = joined_to(path_, {point.llx, point.lly, point.llx, point.lly});
            }
        } else if (word == "W" || word == "W*") {
            state_.clip = shared_by(state_.clip, path_);
        } else if (word.size() == 1 || word[1] == '*') {
            end_path(word[0]);
        }
    }

    void end_path(char act) {
        const bool fills = std::string_view("fFbB").find(act) != std::string::npos;
        const bool strokes = std::string_view("sSbB").find(act) != std::string::npos;
        if (fills) {
            paint(state_.fill, path_);
        }
        if (strokes) {
            paint(state_.stroke, path_);
        }
        if (fills || strokes || act == 'n') {
            path_ = kNowhere;
        }
    }

    void paint(const PictureColour& colour, const Box& area) {
        Object pattern = colour.pattern;
        if (pattern.isStream() && findings_.patterns.insert(pattern.getObjGen()).second) {
            read_form(pattern);
        }
        read_gradient(pdf_entry(pattern, "/Shading"));
        if (colour.space.note_colour(colour.parts, picture_.inks)) {
            add_ink_in(area);
        }
    }

    void add_ink_in(const Box& area) {
        const Box shown = shared_by(area, state_.clip);
        if (shown.llx <= shown.urx && shown.lly <= shown.ury) {
            findings_.inked = joined_to(findings_.inked, shown);
        }
    }

    void read_gradient(Object shading) {
        if (!shading.isNull()) {
            PdfColourSpace(pdf_entry(shading, "/ColorSpace"), resources_)
                .note_gradient(pdf_entry(shading, "/Function"), picture_.inks);
        }
    }

    void read_settings(Object settings) {
        const auto is_faint = [&](const char* key) {
            Object opacity = pdf_entry(settings, key);
            return opacity.isNumber() && opacity.getNumericValue() < 1;
        };
        Object blend = pdf_entry(settings, "/BM");
        const bool blends = !blend.isNull() && !blend.isNameAndEquals("/Normal") &&
                            !blend.isNameAndEquals("/Compatible");
        if (is_faint("/CA") || is_faint("/ca") || blends ||
            pdf_entry(settings, "/SMask").isDictionary()) {
            picture_.has_transparency = true;
        }
    }

    void read_font(Object font) {
        // The glyphs of this sort of font are drawings in the file.
        if (pdf_entry(font, "/Subtype").isNameAndEquals("/Type3")) {
            return;
        }
        Object parts = pdf_entry(font, "/DescendantFonts");
        Object descriptor =
            pdf_entry(parts.isArray() && parts.getArrayNItems() > 0 ? parts.getArrayItem(0) : font,
                      "/FontDescriptor");
        for (const char* key : {"/FontFile", "/FontFile2", "/FontFile3"}) {
            if (Object file = pdf_entry(descriptor, key); file.isStream()) {
                picture_.needs_later_pdf = picture_.needs_later_pdf ||
                                           pdf_entry(file, "/Subtype").isNameAndEquals("/OpenType");
                return;
            }
        }
        Object name = pdf_entry(font, "/BaseFont");
        picture_.faults.insert(name.isName() ? "the font " + name.unparseResolved().substr(1) +
                                                   " is not embedded"
                                             : "it uses a font that is not in the file");
    }

    void read_image(Object image) {
        const Box area = state_.matrix.transformRectangle(kUnitSquare);
        if (pdf_entry(image, "/ImageMask").unparseResolved() == "true") {
            paint(state_.fill, area);
        } else {
            PdfColourSpace(pdf_entry(image, "/ColorSpace"), resources_)
                .note_image(image, picture_.inks);
            add_ink_in(area);
        }
        picture_.has_transparency =
            picture_.has_transparency || pdf_entry(image, "/SMask").isStream();
        const std::string filter = pdf_entry(image, "/Filter").unparseResolved();
        picture_.needs_later_pdf = picture_.needs_later_pdf ||
                                   filter.find("/JPXDecode") != std::string::npos ||
                                   filter.find("/JBIG2Decode") != std::string::npos ||
                                   pdf_entry(image, "/BitsPerComponent").unparseResolved() == "16";

        const std::vector<double> pixels = pdf_numbers(
            Object::newArray(std::vector{pdf_entry(image, "/Width"), pdf_entry(image, "/Height")}));
        // Programs stretch a few pixels to draw a rule or a fade.
        constexpr double kFewestPixels = 4;
        if (pixels.size() < 2 || std::ranges::min(pixels) < kFewestPixels) {
            return;
        }
        const QPDFMatrix& matrix = state_.matrix;
        const double dpi = 72 * std::min(pixels[0] / std::hypot(matrix.a, matrix.b),
                                         pixels[1] / std::hypot(matrix.c, matrix.d));
        picture_.least_dpi = std::min(picture_.least_dpi.value_or(dpi), dpi);
    }

    void read_form(Object form) {
        constexpr int kDeepestForm = 30;
        throw_if_cancelled();
        if (!form.isStream()) {
            picture_.faults.insert("it shows a picture that is not in the file");
            return;
        }
        if (depth_ > kDeepestForm || --findings_.forms_left < 0) {
            picture_.faults.insert("it has more parts within parts than preflight can follow");
            return;
        }
        picture_.has_transparency =
            picture_.has_transparency || !pdf_entry(form, "/Group").isNull();
        PictureState inner = state_;
        inner.matrix.concat(own_matrix(form));
        if (Object box = pdf_entry(form, "/BBox"); box.isRectangle()) {
            inner.clip =
                shared_by(inner.clip, inner.matrix.transformRectangle(box.getArrayAsRectangle()));
        }
        Object own = pdf_entry(form, "/Resources");
        FormReader reader(own.isDictionary() ? own : resources_, inner, findings_, depth_ + 1);
        form.filterAsContents(&reader);
    }

    Object resources_;
    PictureState state_;
    std::vector<PictureState> saved_;
    Findings& findings_;
    PrintedPicture& picture_;
    int depth_;
    std::vector<double> numbers_;
    std::string name_;
    Box path_ = kNowhere;
};

PrintedPicture first_reading(Object object, const QPDFMatrix& matrix) {
    Findings findings;
    FormReader(Object::newNull(), {matrix}, findings, 0).read_object(object);
    PrintedPicture& picture = findings.picture;
    picture.bounds = pdf_rect(matrix.transformRectangle(kUnitSquare));
    if (findings.inked.llx <= findings.inked.urx) {
        picture.inked = pdf_rect(findings.inked);
    }
    Object label = pdf_entry(object, kPictureLabel);
    pdf_entry(label, "/File").getValueAsUTF8(picture.name);
    pdf_entry(label, "/Page").getValueAsInt(picture.supplied_page);
    if (const std::vector<double> trim = pdf_numbers(pdf_entry(label, "/Trim")); trim.size() == 4) {
        picture.trim = {pt(trim[2]), pt(trim[3])};
    }
    return picture;
}

}  // namespace

bool PictureReader::is_picture(Object object) {
    if (object.isImage(false)) {
        return true;
    }
    Object box = pdf_entry(object, "/BBox");
    if (!object.isFormXObject() || pdf_entry(object, kPictureLabel).isNull() ||
        !box.isRectangle()) {
        return false;
    }
    const Rect extent = pdf_rect(own_matrix(object).transformRectangle(box.getArrayAsRectangle()));
    return pdf_rect(kUnitSquare).grown(pt(0.0001)).contains(extent);
}

PrintedPicture PictureReader::read(Object object, const QPDFMatrix& matrix) {
    const auto [first, end] = known_.equal_range(object.getObjGen());
    auto known = std::find_if(first, end, [&](const auto& entry) {
        const QPDFMatrix& other = entry.second.matrix;
        return std::abs(other.a - matrix.a) + std::abs(other.b - matrix.b) +
                   std::abs(other.c - matrix.c) + std::abs(other.d - matrix.d) <
               0.001;
    });
    if (known == end) {
        known = known_.emplace(object.getObjGen(), Reading{first_reading(object, matrix), matrix});
    }
    PrintedPicture picture = known->second.picture;
    const auto move = [&](Rect& rect) {
        rect.left += pt(matrix.e - known->second.matrix.e);
        rect.top += pt(matrix.f - known->second.matrix.f);
    };
    move(picture.bounds);
    if (picture.inked) {
        move(*picture.inked);
    }
    return picture;
}

}  // namespace gridpress
