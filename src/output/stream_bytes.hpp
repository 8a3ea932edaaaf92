#pragma once

#include <string>

#include <qpdf/Buffer.hh>
#include <qpdf/QPDFObjectHandle.hh>

namespace gridpress {

/// The bytes of a PDF stream, with its compression undone.
inline std::string unpacked_bytes(QPDFObjectHandle stream) {
    const std::shared_ptr<Buffer> data = stream.getStreamData();
    return {data->getBuffer(), data->getBuffer() + data->getSize()};
}

}  // namespace gridpress
