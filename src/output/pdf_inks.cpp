#include "output/pdf_inks.hpp"

#include <cmath>

#include <fmt/format.h>
#include <qpdf/Pipeline.hh>

#include "core/strings.hpp"
#include "output/content_tokens.hpp"
#include "output/pdf_values.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

/// PDF has no exponents, which `{:g}` would write for a smaller number than this leaves.
std::string share_text(double share) {
    return fmt::format("{:g}", std::round(share * 1000) / 1000);
}

std::string plates_text(const Ink::Cmyk& plates) {
    return joined({share_text(plates[0]), share_text(plates[1]), share_text(plates[2]),
                   share_text(plates[3])},
                  " ");
}

std::string resource_name(const Ink::Spot& spot) {
    return "/" + replaced(spot.name(), " ", "");
}

/// Rewrites Cairo's RGB colours, and drops its settings of full opacity.
std::string with_inks(std::string_view content, const StandIns& stand_ins, PdfInks& inks) {
    using Sort = ContentToken::Sort;
    std::string rewritten;
    rewritten.reserve(content.size());
    const char* copied_to = content.begin();
    const char* operands = content.begin();
    ContentTokens tokens(content);
    for (ContentToken token = tokens.next(); token.sort != Sort::End; token = tokens.next()) {
        if (token.sort != Sort::Operator) {
            continue;
        }
        const bool is_colour = token.raw == "rg" || token.raw == "RG";
        if (is_colour || token.raw == "gs") {
            rewritten.append(copied_to, operands);
            copied_to = token.raw.end();
        }
        if (is_colour) {
            ContentTokens parts({operands, token.raw.begin()});
            const Rgb colour{parts.next().number(), parts.next().number(), parts.next().number()};
            rewritten += ' ';
            rewritten += inks.operators(stand_ins.ink_of(colour), token.raw == "RG");
        }
        operands = token.raw.end();
    }
    return rewritten.append(copied_to, content.end());
}

}  // namespace

std::string PdfInks::operators(const Ink& ink, bool stroking) {
    const Ink printed = converter_.printed(ink);
    if (const auto* spot = printed.as<Ink::Spot>()) {
        return fmt::format("{} {} {:.3f} {}", resource_name(*spot), stroking ? "CS" : "cs",
                           spot->tint, stroking ? "SCN" : "scn");
    }
    if (const auto* plates = printed.as<Ink::Cmyk>()) {
        return plates_text(*plates) + (stroking ? " K" : " k");
    }
    const Rgb look = printed.on_screen();
    if (!printed.is_grey()) {
        return fmt::format("{:.6f} {:.6f} {:.6f} {}", look.red, look.green, look.blue,
                           stroking ? "RG" : "rg");
    }
    if (printer_.pdf_x) {
        return "0 0 0 " + share_text(1 - look.red) + (stroking ? " K" : " k");
    }
    return share_text(look.red) + (stroking ? " G" : " g");
}

void PdfInks::add_colour_space(const Ink& ink, Object spaces) {
    const auto* spot = ink.as<Ink::Spot>();
    if (spot == nullptr || !printer_.takes_spot_inks) {
        return;
    }
    const Object fade =
        Object::parse(fmt::format("<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [{}] >>",
                                  plates_text(converter_.plates_of_solid(*spot))));
    spaces.replaceKey(
        resource_name(*spot),
        Object::newArray({Object::newName("/Separation"), Object::newName("/" + spot->name()),
                          Object::newName("/DeviceCMYK"), fade}));
}

Object PdfInks::colour_space(ColourModel model) {
    if (model == ColourModel::Grey) {
        return Object::newName("/DeviceGray");
    }
    if (model != ColourModel::BlackAndSpot) {
        return Object::newName(model == ColourModel::Rgb ? "/DeviceRGB" : "/DeviceCMYK");
    }
    if (two_ink_space_) {
        return *two_ink_space_;
    }
    const Ink ink = Ink::spot(converter_.inks().spot);
    const Ink::Spot& spot = *ink.as<Ink::Spot>();
    const Ink::Cmyk solid = converter_.plates_of_solid(spot);
    // For a device without the spot ink, this turns the tints of black and of that ink into CMYK.
    const std::string program = fmt::format(
        "{{dup {} mul exch dup {} mul exch dup {} mul exch {} mul 5 -1 roll add "
        "dup 1 gt {{pop 1}} if}}",
        share_text(solid[0]), share_text(solid[1]), share_text(solid[2]), share_text(solid[3]));
    Object function = Object::newStream(&pdf_);
    function.replaceDict(
        Object::parse("<< /FunctionType 4 /Domain [0 1 0 1] /Range [0 1 0 1 0 1 0 1] >>"));
    function.replaceStreamData(program, Object::newNull(), Object::newNull());
    const Object names = Object::newArray(
        std::vector{Object::newName("/Black"), Object::newName("/" + spot.name())});
    // A program that makes plates looks here for the spot ink by itself.
    Object spaces = Object::newDictionary();
    add_colour_space(ink, spaces);
    const Object colorants =
        Object::newDictionary({{"/" + spot.name(), spaces.getKey(resource_name(spot))}});
    two_ink_space_ = pdf_.makeIndirectObject(
        Object::newArray({Object::newName("/DeviceN"), names, Object::newName("/DeviceCMYK"),
                          function, Object::newDictionary({{"/Colorants", colorants}})}));
    return *two_ink_space_;
}

void PdfInks::replace_stand_ins(Object page, const StandIns& stand_ins) {
    if (!page_spaces_) {
        page_spaces_ = Object::newDictionary();
        for (const Ink& ink : stand_ins.inks()) {
            add_colour_space(ink, *page_spaces_);
        }
    }
    // A page is rewritten only as the file is written, so that one page is unpacked at a time.
    const auto provide = [this, &stand_ins, drawn = page.getKey("/Contents")](Pipeline* out) {
        out->writeString(with_inks(pdf_bytes(drawn), stand_ins, *this));
        out->finish();
    };
    Object contents = Object::newStream(&pdf_);
    contents.replaceStreamData(provide, Object::newNull(), Object::newNull());
    page.replaceKey("/Contents", contents);
    if (!page_spaces_->getKeys().empty()) {
        page.getKey("/Resources").replaceKey("/ColorSpace", *page_spaces_);
    }
}

}  // namespace gridpress
