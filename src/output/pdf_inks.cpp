#include "output/pdf_inks.hpp"

#include <cmath>
#include <map>

#include <fmt/format.h>
#include <qpdf/Buffer.hh>
#include <qpdf/Pl_Buffer.hh>
#include <qpdf/Pl_Flate.hh>

#include "core/cancellation.hpp"
#include "core/strings.hpp"
#include "output/colour.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

template <typename Plates>
std::string plates_text(const Plates& plates) {
    const auto text = [&](std::size_t i) { return std::round(plates[i] * 1000.0) / 1000; };
    return fmt::format("{:g} {:g} {:g} {:g}", text(0), text(1), text(2), text(3));
}

std::string resource_name(const Ink::Spot& spot) {
    return "/" + replaced(spot.name(), " ", "");
}

/// Rewrites Cairo's RGB colours, and drops its settings of full opacity.
class InkFilter : public Object::TokenFilter {
public:
    InkFilter(const StandIns& stand_ins, const Printer& printer)
        : stand_ins_(stand_ins), printer_(printer) {}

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
        const Ink ink = stand_ins_.ink_of({part(0), part(1), part(2)});
        if (const auto* spot = ink.as<Ink::Spot>()) {
            return fmt::format("{} {} {:.3f} {}", resource_name(*spot), stroking ? "CS" : "cs",
                               spot->tint, stroking ? "SCN" : "scn");
        }
        if (const auto* plates = ink.as<Ink::Cmyk>()) {
            return plates_text(*plates) + (stroking ? " K" : " k");
        }
        const Rgb look = ink.on_screen();
        if (printer_.pdf_x) {
            return plates_text(separated(look, printer_.cover.ink_limit)) +
                   (stroking ? " K" : " k");
        }
        if (ink.is_grey()) {
            return parts[0] + (stroking ? " G" : " g");
        }
        return fmt::format("{:.6f} {:.6f} {:.6f} {}", look.red, look.green, look.blue,
                           stroking ? "RG" : "rg");
    }

    const StandIns& stand_ins_;
    const Printer& printer_;
    std::string operands_;
};

Object spot_colour_spaces(const StandIns& stand_ins) {
    Object spaces = Object::newDictionary();
    for (const Ink& ink : stand_ins.inks()) {
        const auto* spot = ink.as<Ink::Spot>();
        if (spot == nullptr) {
            continue;
        }
        const Object fade = Object::parse(
            fmt::format("<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [{}] >>",
                        plates_text(plates_of_solid(*spot))));
        spaces.replaceKey(
            resource_name(*spot),
            Object::newArray({Object::newName("/Separation"), Object::newName("/" + spot->name()),
                              Object::newName("/DeviceCMYK"), fade}));
    }
    return spaces;
}

std::vector<std::uint8_t> samples_of(const Image& image, const Printer& printer) {
    std::vector<std::uint8_t> pixels = image.picture->pixels();
    if (!image.is_grey && !printer.pdf_x) {
        return pixels;
    }
    std::vector<std::uint8_t> samples;
    samples.reserve(pixels.size() / 3 * (image.is_grey ? 1 : 4));
    for (std::size_t i = 0; i < pixels.size(); i += 3) {
        if (image.is_grey) {
            samples.push_back(grey_of_pixel(&pixels[i]));
            continue;
        }
        const Rgb look{pixels[i] / 255.0, pixels[i + 1] / 255.0, pixels[i + 2] / 255.0};
        for (const double plate : separated(look, printer.cover.ink_limit)) {
            samples.push_back(static_cast<std::uint8_t>(std::lround(plate * 255)));
        }
    }
    return samples;
}

/// The samples are compressed at once, so that only one picture at a time lies unpacked.
Object picture_object(QPDF& pdf, const Image& image, const Printer& printer) {
    const std::vector<std::uint8_t> samples = samples_of(image, printer);
    Pl_Buffer packed("picture");
    Pl_Flate packer("picture", &packed, Pl_Flate::a_deflate);
    packer.write(samples.data(), samples.size());
    packer.finish();

    const char* colour_space = printer.pdf_x ? "/DeviceCMYK" : "/DeviceRGB";
    Object object = Object::newStream(&pdf);
    object.replaceDict(Object::parse(
        fmt::format("<< /Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 "
                    "/ColorSpace {} >>",
                    image.picture->width, image.picture->height,
                    image.is_grey ? "/DeviceGray" : colour_space)));
    object.replaceStreamData(packed.getBufferSharedPointer(), Object::newName("/FlateDecode"),
                             Object::newNull());
    return object;
}

}  // namespace

void replace_stand_ins(QPDF& pdf, const StandIns& stand_ins, const Printer& printer) {
    Object spaces = spot_colour_spaces(stand_ins);
    // A picture is stored once, however many pages show it.
    std::map<int, Object> pictures;
    for (Object page : pdf.getAllPages()) {
        page.getKey("/Contents").addTokenFilter(std::make_shared<InkFilter>(stand_ins, printer));
        Object resources = page.getKey("/Resources");
        if (!spaces.getKeys().empty()) {
            resources.replaceKey("/ColorSpace", spaces);
        }
        if (!resources.hasKey("/XObject")) {
            continue;
        }
        Object shown = resources.getKey("/XObject");
        for (const std::string& name : shown.getKeys()) {
            const int width = shown.getKey(name).getDict().getKey("/Width").getIntValueAsInt();
            if (!pictures.contains(width)) {
                throw_if_cancelled();
                pictures.emplace(width, picture_object(pdf, stand_ins.image_of(width), printer));
            }
            shown.replaceKey(name, pictures.at(width));
        }
    }
}

}  // namespace gridpress
