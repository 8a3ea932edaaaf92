#include "output/printed_font.hpp"

#include <qpdf/QUtil.hh>

#include "output/content_tokens.hpp"
#include "output/pdf_values.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

constexpr unsigned kLastCode = 0xFFFF;

unsigned code_of(const std::string& bytes) {
    unsigned code = 0;
    for (const char byte : bytes) {
        code = code * 256 + static_cast<unsigned char>(byte);
    }
    return code;
}

/// Reads the single codes and plain ranges of a ToUnicode map.
std::map<unsigned, std::string> read_unicode_map(std::string_view map) {
    using Sort = ContentToken::Sort;
    std::map<unsigned, std::string> texts;
    std::vector<std::string> strings;
    ContentTokens tokens(map);
    for (ContentToken token = tokens.next(); token.sort != Sort::End; token = tokens.next()) {
        if (token.sort == Sort::String) {
            strings.push_back(token.text());
        }
        if (token.sort != Sort::Operator) {
            continue;
        }
        for (std::size_t i = 0; token.raw == "endbfchar" && i + 1 < strings.size(); i += 2) {
            texts[code_of(strings[i])] = QUtil::utf16_to_utf8(strings[i + 1]);
        }
        for (std::size_t i = 0; token.raw == "endbfrange" && i + 2 < strings.size(); i += 3) {
            const unsigned first = code_of(strings[i]);
            const unsigned last = std::min(code_of(strings[i + 1]), kLastCode);
            for (unsigned code = first; code <= last; ++code) {
                texts[code] = QUtil::toUTF8((code_of(strings[i + 2]) + code - first) & kLastCode);
            }
        }
        strings.clear();
    }
    return texts;
}

void add_widths(std::map<unsigned, double>& widths, unsigned code, Object list) {
    for (Object width : list.getArrayAsVector()) {
        widths[code++] = width.getNumericValue() / 1000;
    }
}

void read_cid_widths(std::map<unsigned, double>& widths, std::vector<Object> entries) {
    for (std::size_t i = 0; i + 1 < entries.size(); i += 2) {
        const unsigned first = entries[i].getUIntValueAsUInt();
        if (entries[i + 1].isArray()) {
            add_widths(widths, first, entries[i + 1]);
            continue;
        }
        const unsigned last = std::min(entries[i + 1].getUIntValueAsUInt(), kLastCode);
        for (unsigned code = first; code <= last; ++code) {
            widths[code] = entries.at(i + 2).getNumericValue() / 1000;
        }
        ++i;
    }
}

}  // namespace

PrintedFont::PrintedFont(Object font) : name(font.getKey("/BaseFont").unparse()) {
    if (Object map = font.getKey("/ToUnicode"); map.isStream()) {
        texts = read_unicode_map(pdf_bytes(map));
    }
    if (font.hasKey("/DescendantFonts")) {
        font = font.getKey("/DescendantFonts").getArrayItem(0);
        bytes_per_code = 2;
        default_width = 1;
        if (font.hasKey("/W")) {
            read_cid_widths(widths, font.getKey("/W").getArrayAsVector());
        }
    } else if (font.hasKey("/Widths")) {
        add_widths(widths, font.getKey("/FirstChar").getUIntValueAsUInt(), font.getKey("/Widths"));
    }
    Object descriptor = font.getKey("/FontDescriptor");
    for (const char* key : {"/FontFile", "/FontFile2", "/FontFile3"}) {
        embedded = embedded || (descriptor.isDictionary() && descriptor.getKey(key).isStream());
    }
}

}  // namespace gridpress
