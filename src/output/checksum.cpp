#include "output/checksum.hpp"

#include <glib.h>

#include "core/owned.hpp"

namespace gridpress {

std::string sha256_of(std::string_view bytes) {
    const Owned<gchar, g_free> digits(g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, bytes.empty() ? "" : bytes.data(), std::ssize(bytes)));
    return digits.get();
}

std::string sha256_of_file(const std::filesystem::path& file) {
    const Owned<GMappedFile, g_mapped_file_unref> mapped(
        g_mapped_file_new(file.c_str(), FALSE, nullptr));
    if (!mapped) {
        return {};
    }
    return sha256_of(
        {g_mapped_file_get_contents(mapped.get()), g_mapped_file_get_length(mapped.get())});
}

}  // namespace gridpress
