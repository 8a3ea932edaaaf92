#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gridpress {

constexpr const char* kWindows1252 = "windows-1252";

/// Turns bytes of one encoding into UTF-8, a piece at a time.
class Decoder {
public:
    /// Takes any name that ICU knows, such as `windows-1250` or `Shift_JIS`, and throws for others.
    explicit Decoder(const std::string& encoding);
    ~Decoder();

    /// A character may lie across two pieces. The text stops before the first bytes that the
    /// encoding does not allow, and `failed` is true from then on.
    std::string decode(std::string_view bytes, bool is_last);
    [[nodiscard]] bool failed() const { return failed_; }

private:
    struct Converter;
    std::unique_ptr<Converter> converter_;
    bool failed_ = false;
};

/// The form of UTF-16 or UTF-32 that a file with this start is in. Empty if it is in neither.
std::string wide_encoding_of(std::string_view start);

bool is_utf8(std::string_view bytes);

}  // namespace gridpress
