#include "output/checksum.hpp"

#include <glib.h>

#include "core/owned.hpp"
#include "output/file_store.hpp"

namespace gridpress {

std::string sha256_of(std::string_view bytes) {
    const Owned<gchar, g_free> digits(g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, bytes.empty() ? "" : bytes.data(), std::ssize(bytes)));
    return digits.get();
}

std::string sha256_of_file(const std::filesystem::path& file) {
    const std::optional<FileBytes> content = bytes_of_file(file);
    return content ? sha256_of(content->bytes) : "";
}

}  // namespace gridpress
