// The small parsers. Each one is given every input.
#include <cstdint>
#include <cstdlib>
#include <functional>

#include "config/looks.hpp"
#include "config/wording.hpp"
#include "formats/lz_string.hpp"
#include "input/prose.hpp"
#include "model/recipe.hpp"

namespace {

using namespace gridpress;

bool is_refused(const std::function<void()>& parse) {
    try {
        parse();
        return false;
    } catch (const Error&) {
        return true;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string text(data, data + size);
    is_refused([&] { parse_length(text); });
    is_refused([&] { parse_size(text); });
    is_refused([&] { parse_date(text); });
    is_refused([&] { parse_range(text); });
    is_refused([&] { parse_colour(text); });
    is_refused([&] { lz_unpack(text); });
    is_refused([&] {
        TextFile file("fuzz", text, Legacy::Refuse);
        Yaml::load(file);
    });
    is_refused([&] {
        parse_prose(text,
                    {{"fuzz"}, [](const std::string&) { return std::make_shared<Picture>(); }});
    });
    filled_in(text, {{"n", text}});
    for (char& letter : text) {
        letter = static_cast<char>(letter & 0x7F);
    }
    if (lz_unpack(lz_pack(text)) != text) {
        std::abort();
    }
    return 0;
}
