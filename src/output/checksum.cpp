#include "output/checksum.hpp"

#include <fstream>

#include <glib.h>

#include "core/owned.hpp"

namespace gridpress {

Sha256::Sha256() : state_(Owned<GChecksum, g_checksum_free>(g_checksum_new(G_CHECKSUM_SHA256))) {}

void Sha256::add(std::string_view bytes) {
    g_checksum_update(static_cast<GChecksum*>(state_.get()),
                      reinterpret_cast<const guchar*>(bytes.data()), std::ssize(bytes));
}

std::string Sha256::digits() {
    return g_checksum_get_string(static_cast<GChecksum*>(state_.get()));
}

std::string sha256_of(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.digits();
}

std::string sha256_of_file(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) {
        return "";
    }
    std::ifstream stream(file, std::ios::binary);
    Sha256 hash;
    for (std::string piece(1U << 16U, '\0'); stream.good();) {
        stream.read(piece.data(), std::ssize(piece));
        hash.add(std::string_view(piece).substr(0, stream.gcount()));
    }
    return stream.eof() ? hash.digits() : "";
}

}  // namespace gridpress
