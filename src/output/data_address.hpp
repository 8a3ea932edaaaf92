#pragma once

#include <string>
#include <string_view>

namespace gridpress {

/// A `data:` address that holds a whole file, so that a web page needs nothing beside it.
std::string data_address(std::string_view media_type, std::string_view bytes);

}  // namespace gridpress
