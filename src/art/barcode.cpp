#include "art/barcode.hpp"

#include <algorithm>
#include <cmath>

#include <zint.h>

#include "core/error.hpp"
#include "core/owned.hpp"
#include "core/strings.hpp"
#include "text/typesetter.hpp"

namespace gridpress {
namespace {

constexpr Length kModule = mm(0.33);
constexpr int kModulesADigit = 7;
/// Each half's digits start at these modules. The guard bars stand before, between and after them.
constexpr int kLeftHalf = 3;
constexpr int kRightHalf = 50;
constexpr int kHalf = 6 * kModulesADigit;

bool is_guard(const Bar& bar) {
    const auto is_in = [&](int half) { return bar.start >= half && bar.start < half + kHalf; };
    return !is_in(kLeftHalf) && !is_in(kRightHalf);
}

/// The first digit has no bars of its own, and stands to the left of them all.
double middle_of_digit(int index) {
    if (index == 0) {
        return -5;
    }
    return (index <= 6 ? kLeftHalf : kRightHalf) + ((index - 1) % 6 + 0.5) * kModulesADigit;
}

std::string without_separators(const std::string& isbn) {
    std::string characters = replaced(isbn, "x", "X");
    std::erase_if(characters, [](char own) { return own != 'X' && (own < '0' || own > '9'); });
    return characters;
}

/// Where the hyphens go depends on the publisher's range, so only those that were typed are kept.
std::string caption_of(const std::string& isbn, const std::string& digits) {
    const std::string typed = joined(words_of(replaced(isbn, "-", " ")), "-");
    return "ISBN " + (replaced(typed, "-", "") == digits && typed.size() <= 17 ? typed : digits);
}

}  // namespace

IsbnSymbol isbn_symbol(const std::string& isbn) {
    const std::string characters = without_separators(isbn);
    const Owned<zint_symbol, ZBarcode_Delete> code(ZBarcode_Create());
    code->symbology = BARCODE_ISBNX;
    const int outcome = ZBarcode_Encode_and_Buffer_Vector(
        code.get(), reinterpret_cast<const unsigned char*>(characters.c_str()), 0, 0);
    if (outcome >= ZINT_ERROR) {
        throw Error("`" + excerpt(isbn) + "` cannot be made into a barcode",
                    "check its digits; an ISBN of 13 starts with 978 or 979");
    }
    std::vector<const zint_vector_rect*> boxes;
    for (const zint_vector_rect* box = code->vector->rectangles; box != nullptr; box = box->next) {
        boxes.push_back(box);
    }
    std::ranges::sort(boxes, {}, &zint_vector_rect::x);
    IsbnSymbol symbol{.digits = reinterpret_cast<const char*>(code->text)};
    // The first bar is one module wide.
    const zint_vector_rect& first = *boxes.at(0);
    for (const zint_vector_rect* box : boxes) {
        symbol.bars.push_back({static_cast<int>(std::lround((box->x - first.x) / first.width)),
                               static_cast<int>(std::lround(box->width / first.width))});
    }
    return symbol;
}

Frame draw_isbn_barcode(const std::string& isbn, const FontFile& face) {
    const IsbnSymbol symbol = isbn_symbol(isbn);
    FontSet fonts;
    fonts.faces.fill(face);
    Typesetter type(fonts);

    Frame frame{.size = kBarcodePanel};
    frame.add(Block{{{}, {}, kBarcodePanel.width, kBarcodePanel.height}, Ink::white()});
    const Frame caption = type.line(caption_of(isbn, symbol.digits), {Face::Code, pt(7.5)});
    frame.place(caption, {(kBarcodePanel.width - caption.size.width) / 2, mm(2.2)});

    const Length left = (kBarcodePanel.width - kModule * (kBarcodeModules - 4)) / 2;
    const Length top = mm(5.8);
    const Length height = mm(19.4);
    for (const Bar& bar : symbol.bars) {
        const Length descent = is_guard(bar) ? kModule * 5 : Length();
        frame.add(Block{{left + kModule * bar.start, top, kModule * bar.width, height + descent},
                        Ink::black()});
    }
    for (int index = 0; index < std::ssize(symbol.digits); ++index) {
        type.centre(frame, symbol.digits.substr(index, 1), {Face::Code, pt(9)},
                    {left + kModule * middle_of_digit(index), top + height + mm(1.7)});
    }
    return frame;
}

}  // namespace gridpress
