#include "art/qr_code.hpp"

#include <qrencode.h>

#include "core/error.hpp"
#include "core/owned.hpp"

namespace gridpress {

Frame draw_qr_code(const std::string& text, Length square) {
    constexpr int kMargin = 4;
    const Owned<QRcode, QRcode_free> code(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M));
    if (!code) {
        throw Error("this address is too long for a QR code", "shorten `url`");
    }
    const int width = code->width;
    const auto is_dark = [&](int row, int column) {
        return column < width && (code->data[row * width + column] & 1U) != 0;
    };
    Frame frame{.size = {square * (width + 2 * kMargin), square * (width + 2 * kMargin)}};
    for (int row = 0; row < width; ++row) {
        for (int start = 0; start < width; ++start) {
            int end = start;
            while (is_dark(row, end)) {
                ++end;
            }
            if (end > start) {
                frame.add(Block{{square * (start + kMargin), square * (row + kMargin),
                                 square * (end - start), square},
                                Ink::black()});
            }
            start = end;
        }
    }
    return frame;
}

}  // namespace gridpress
