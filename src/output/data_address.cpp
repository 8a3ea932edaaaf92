#include "output/data_address.hpp"

#include <fmt/core.h>
#include <glib.h>

#include "core/owned.hpp"

namespace gridpress {

std::string data_address(std::string_view media_type, std::string_view bytes) {
    const Owned<gchar, g_free> encoded(
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()));
    return fmt::format("data:{};base64,{}", media_type, encoded.get());
}

}  // namespace gridpress
