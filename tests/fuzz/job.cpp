#include "config/job.hpp"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridpress;
    const std::string text(data, data + size);
    // A job names other files; without these characters it can name none outside its empty folder.
    if (text.find_first_of("/\\") != std::string::npos) {
        return -1;
    }
    try {
        TextFile file("empty/job.yaml", text, Legacy::Refuse);
        read_job(file, {}, {});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
