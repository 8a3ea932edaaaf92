#include "input/class_list.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridpress;
    try {
        TextFile file("fuzz", std::string(data, data + size), Legacy::Windows1252);
        for (const std::string& name :
             read_class_list(file, size % 4 == 0 ? Strings{"2"} : Strings{})) {
            if (name.empty() || !is_utf8(name)) {
                std::abort();
            }
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
