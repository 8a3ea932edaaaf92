#pragma once

#include <string>
#include <string_view>

/// The lz-string packing in Base64 that f-puzzles links use.
namespace gridpress {

/// The text must be ASCII.
std::string lz_pack(std::string_view text);
/// Characters beyond ASCII come back as JSON's escapes. Throws for damaged data.
std::string lz_unpack(std::string_view packed);

}  // namespace gridpress
