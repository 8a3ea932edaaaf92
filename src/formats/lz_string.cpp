// The stream is a list of codes, each just wide enough for the dictionary so far and written from
// its lowest bit. Codes 0 and 1 bring in a new character of 8 or 16 bits, 2 ends the stream, and
// the rest are LZW phrases.
#include "formats/lz_string.hpp"

#include <bit>
#include <map>
#include <vector>

#include <fmt/core.h>

#include "core/error.hpp"

namespace gridpress {
namespace {

constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned kEnd = 2;
constexpr unsigned kFirstPhrase = 3;
constexpr std::size_t kMostUnpackedBytes = 1U << 20U;

[[noreturn]] void damaged() {
    throw Error("this link is damaged or cut short", "copy the whole link again");
}

unsigned width_for(std::size_t highest_code) {
    return static_cast<unsigned>(std::bit_width(highest_code));
}

class BitReader {
public:
    explicit BitReader(std::string_view text) : text_(text) {}

    unsigned read(unsigned width) {
        unsigned value = 0;
        for (unsigned bit = 0; bit < width; ++bit, ++position_) {
            const std::size_t six = position_ / 6 < text_.size()
                                        ? kAlphabet.find(text_[position_ / 6])
                                        : std::string_view::npos;
            if (six == std::string_view::npos) {
                damaged();
            }
            value |= static_cast<unsigned>((six >> (5 - position_ % 6)) & 1U) << bit;
        }
        return value;
    }

private:
    std::string_view text_;
    std::size_t position_ = 0;
};

class BitWriter {
public:
    void write(std::size_t value, unsigned width) {
        for (unsigned bit = 0; bit < width; ++bit, ++position_) {
            if (position_ % 6 == 0) {
                sixes_.push_back(0);
            }
            sixes_.back() |= ((value >> bit) & 1U) << (5 - position_ % 6);
        }
    }

    [[nodiscard]] std::string text() const {
        std::string packed;
        for (const std::size_t six : sixes_) {
            packed += kAlphabet[six];
        }
        return packed.append((4 - packed.size() % 4) % 4, '=');
    }

private:
    std::vector<std::size_t> sixes_;
    std::size_t position_ = 0;
};

}  // namespace

std::string lz_pack(std::string_view text) {
    std::map<std::string_view, std::size_t> codes;
    std::size_t next_code = kFirstPhrase;
    BitWriter out;
    // Codes are handed out in the order that the unpacker will hand them out.
    std::size_t length = 0;
    const auto width = [&] { return width_for(next_code - (length == 0 ? 1 : 0)); };
    for (std::size_t start = 0; start < text.size(); start += length) {
        const unsigned bits = width();
        const bool is_new = codes.emplace(text.substr(start, 1), next_code).second;
        next_code += is_new ? 1 : 0;
        if (length > 0) {
            codes.emplace(text.substr(start - length, length + 1), next_code++);
        }
        length = 1;
        while (start + length < text.size() && codes.contains(text.substr(start, length + 1))) {
            ++length;
        }
        out.write(is_new ? 0 : codes.at(text.substr(start, length)), bits);
        if (is_new) {
            out.write(static_cast<unsigned char>(text[start]), 8);
        }
    }
    out.write(kEnd, width());
    return out.text();
}

std::string lz_unpack(std::string_view packed) {
    BitReader in(packed);
    std::vector<std::u16string> phrases(kFirstPhrase);
    std::string text;
    std::u16string previous;
    while (true) {
        // The compressor's dictionary is one phrase ahead of this one, except at the start.
        std::size_t code = in.read(width_for(phrases.size() - (previous.empty() ? 1 : 0)));
        if (code == kEnd) {
            return text;
        }
        if (code < kEnd) {
            const unsigned character = in.read(code == 0 ? 8 : 16);
            code = phrases.size();
            phrases.emplace_back(1, static_cast<char16_t>(character));
        }
        if (code > phrases.size() || (code == phrases.size() && previous.empty())) {
            damaged();
        }
        const std::u16string phrase =
            code < phrases.size() ? phrases[code] : previous + previous[0];
        if (!previous.empty()) {
            phrases.push_back(previous + phrase[0]);
        }
        for (const unsigned unit : phrase) {
            text += unit < 0x80 ? std::string(1, static_cast<char>(unit))
                                : fmt::format("\\u{:04x}", unit);
        }
        previous = phrase;
        if (text.size() > kMostUnpackedBytes) {
            throw Error("this link unpacks to more than the limit of 1 MB",
                        "check that it is a puzzle's link");
        }
    }
}

}  // namespace gridpress
