#include "input/encoding.hpp"

#include <array>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include "core/error.hpp"
#include "core/owned.hpp"
#include "core/strings.hpp"

namespace gridpress {

struct Decoder::Converter {
    Owned<UConverter, ucnv_close> handle;
};

Decoder::Decoder(const std::string& encoding) : converter_(std::make_unique<Converter>()) {
    UErrorCode status = U_ZERO_ERROR;
    // Given a name that is no alias, ICU would look for a file of that name.
    if (ucnv_countAliases(encoding.c_str(), &status) > 0) {
        converter_->handle.reset(ucnv_open(encoding.c_str(), &status));
    }
    if (!converter_->handle) {
        throw Error("unknown encoding `" + excerpt(encoding) + "`",
                    "write a name such as utf-8, windows-1250, macintosh or shift_jis");
    }
    ucnv_setToUCallBack(converter_->handle.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr,
                        nullptr, &status);
}

Decoder::~Decoder() = default;

std::string Decoder::decode(std::string_view bytes, bool is_last) {
    icu::UnicodeString units;
    const char* source = bytes.data();
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (!failed_ && status == U_BUFFER_OVERFLOW_ERROR) {
        std::array<UChar, 1024> room{};
        UChar* end = room.data();
        status = U_ZERO_ERROR;
        ucnv_toUnicode(converter_->handle.get(), &end, room.data() + room.size(), &source,
                       bytes.data() + bytes.size(), nullptr, static_cast<UBool>(is_last), &status);
        units.append(room.data(), static_cast<std::int32_t>(end - room.data()));
        failed_ = U_FAILURE(status) != 0 && status != U_BUFFER_OVERFLOW_ERROR;
    }
    std::string text;
    units.toUTF8String(text);
    return text;
}

std::string wide_encoding_of(std::string_view start) {
    start = start.substr(0, 256);
    const auto length = static_cast<std::int32_t>(start.size());
    UErrorCode status = U_ZERO_ERROR;
    const char* name = ucnv_detectUnicodeSignature(start.data(), length, nullptr, &status);
    Owned<UCharsetDetector, ucsdet_close> detector;
    if (name == nullptr && start.find('\0') != std::string_view::npos) {
        detector.reset(ucsdet_open(&status));
        ucsdet_setText(detector.get(), start.data(), length, &status);
        const UCharsetMatch* match = ucsdet_detect(detector.get(), &status);
        name = match == nullptr ? nullptr : ucsdet_getName(match, &status);
    }
    const std::string found = name == nullptr ? "" : name;
    return found.starts_with("UTF-16") || found.starts_with("UTF-32") ? found : "";
}

bool is_utf8(std::string_view bytes) {
    if (is_ascii(bytes)) {
        return true;
    }
    // With no room for the result, ICU only checks the text and measures it.
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()),
                  &status);
    return status != U_INVALID_CHAR_FOUND;
}

}  // namespace gridpress
