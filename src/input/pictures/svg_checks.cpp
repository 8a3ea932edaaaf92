#include "input/pictures/svg_checks.hpp"

#include <algorithm>

#include <glib.h>
#include <pugixml.hpp>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "input/pictures/bitmap_file.hpp"

namespace gridpress {
namespace {

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

[[noreturn]] void refuse_reference(std::string_view target) {
    throw Error("this SVG refers to `" + excerpt(target) + "`, which lies outside it",
                "embed what it refers to, or save it as a PNG; no other file or address is opened");
}

void check_embedded_picture(std::string_view address) {
    std::string bytes(address.substr(address.find(',') + 1));
    gsize length = 0;
    if (bytes.size() > 1) {
        g_base64_decode_inplace(bytes.data(), &length);
    }
    bytes.resize(length);
    if (!is_png(bytes) && !is_jpeg(bytes)) {
        throw Error("this SVG holds a picture that is not a PNG or a JPEG",
                    "save the whole of it as a PNG");
    }
    decode_bitmap(bytes);
}

void check_style(std::string_view text) {
    const std::string lower = lowered(text);
    if (const std::size_t at = lower.find("@import"); at != std::string::npos) {
        refuse_reference(text.substr(at, text.find(';', at) - at));
    }
    for (std::size_t at = lower.find("url("); at != std::string::npos;
         at = lower.find("url(", at)) {
        at = std::min(text.find_first_not_of(" \t\r\n'\"", at + 4), text.size());
        const std::string_view target = text.substr(at, text.find_first_of("'\")", at) - at);
        if (!target.starts_with('#') && !target.starts_with("data:")) {
            refuse_reference(target);
        }
    }
}

void check_attributes(const pugi::xml_node& element) {
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        const std::string_view value = trimmed(attribute.value());
        if (without_prefix(attribute.name()) != "href") {
            check_style(value);
        } else if (value.starts_with("data:")) {
            check_embedded_picture(value);
        } else if (!value.starts_with('#') && without_prefix(element.name()) != "a") {
            refuse_reference(value);
        }
    }
}

bool has_words(const pugi::xml_node& element) {
    return !element
                .find_node(
                    [](const pugi::xml_node& node) { return !trimmed(node.value()).empty(); })
                .empty();
}

/// Drawing programs name the SVG standard's own DTD and a few plain entities, which are harmless.
void check_entities(std::string_view doctype) {
    const Strings declarations = split(doctype, '<');
    for (const std::string& declaration : declarations) {
        const bool is_external = declaration.find("SYSTEM") != std::string::npos ||
                                 declaration.find("PUBLIC") != std::string::npos;
        if (declaration.starts_with("!ENTITY") && is_external) {
            refuse_reference(declaration.substr(1, declaration.find('>') - 1));
        }
    }
}

class SvgChecker : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        constexpr int kDeepest = 200;
        if (depth() > kDeepest) {
            throw Error("this SVG is past the limit of 200 groups within one another",
                        "ungroup its parts, or save it as a PNG");
        }
        const std::string_view name = without_prefix(node.name());
        if (node.type() == pugi::node_doctype) {
            check_entities(node.value());
        } else if (name == "xml-stylesheet") {
            refuse_reference(node.value());
        } else if (without_prefix(node.parent().name()) == "style") {
            check_style(node.value());
        } else if ((name == "text" || name == "flowRoot") && has_words(node)) {
            throw Error("this SVG has text that depends on the fonts of the computer",
                        "convert its text to outlines: in Inkscape, Path > Object to Path");
        }
        check_attributes(node);
        return true;
    }
};

}  // namespace

void check_svg(const std::string& bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype | pugi::parse_pi);
    if (!result) {
        throw Error("this picture cannot be read: " + lowered(result.description()),
                    "the file is damaged or cut short, so save or copy it again");
    }
    if (without_prefix(document.document_element().name()) != "svg") {
        throw Error("this picture cannot be read: it is not a PNG, a JPEG or an SVG",
                    "it may be a web page that was saved in place of the picture");
    }
    SvgChecker checker;
    document.traverse(checker);
}

}  // namespace gridpress
