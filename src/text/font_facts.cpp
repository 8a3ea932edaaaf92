#include "text/font_facts.hpp"

#include <hb-ot.h>

#include "core/owned.hpp"

namespace gridpress {
namespace {

using Blob = Owned<hb_blob_t, hb_blob_destroy>;
using OpenFace = Owned<hb_face_t, hb_face_destroy>;

OpenFace open_face(const FontFile& file) {
    const Blob bytes(hb_blob_create_from_file(file.path.c_str()));
    return OpenFace(hb_face_create(bytes.get(), file.index));
}

}  // namespace

bool is_variable(const FontFile& file) {
    return hb_ot_var_has_data(open_face(file).get()) != 0;
}

bool forbids_embedding(const FontFile& file) {
    // OpenType keeps the bits in `fsType`, the fifth 16-bit field of the OS/2 table.
    constexpr unsigned kOffset = 8;
    constexpr unsigned kUsageBits = 0x000EU;
    constexpr unsigned kRestricted = 0x0002U;
    constexpr unsigned kNoSubsetting = 0x0100U;
    constexpr unsigned kBitmapsOnly = 0x0200U;

    const OpenFace face = open_face(file);
    const Blob table(hb_face_reference_table(face.get(), hb_tag_from_string("OS/2", -1)));
    unsigned length = 0;
    const char* data = hb_blob_get_data(table.get(), &length);
    if (length < kOffset + 2) {
        return false;
    }
    const unsigned bits = static_cast<unsigned char>(data[kOffset]) * 256U +
                          static_cast<unsigned char>(data[kOffset + 1]);
    // Where an old font sets several usage bits, the least restrictive holds.
    return (bits & kUsageBits) == kRestricted || (bits & (kNoSubsetting | kBitmapsOnly)) != 0;
}

}  // namespace gridpress
