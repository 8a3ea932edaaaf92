#include "output/pdf_values.hpp"

#include <qpdf/Buffer.hh>

namespace gridpress {

QPDFObjectHandle pdf_item(QPDFObjectHandle array, int index) {
    return array.isArray() && index < array.getArrayNItems() ? array.getArrayItem(index)
                                                             : QPDFObjectHandle::newNull();
}

QPDFObjectHandle pdf_entry(QPDFObjectHandle object, const std::string& key) {
    QPDFObjectHandle dictionary = object.isStream() ? object.getDict() : object;
    return dictionary.isDictionary() ? dictionary.getKey(key) : QPDFObjectHandle::newNull();
}

std::vector<double> pdf_numbers(QPDFObjectHandle array) {
    std::vector<double> numbers;
    for (int i = 0; pdf_item(array, i).isNumber(); ++i) {
        numbers.push_back(array.getArrayItem(i).getNumericValue());
    }
    return numbers;
}

std::string pdf_bytes(QPDFObjectHandle stream) {
    const std::shared_ptr<Buffer> data = stream.getStreamData(qpdf_dl_specialized);
    return {reinterpret_cast<const char*>(data->getBuffer()), data->getSize()};
}

Rect pdf_rect(const QPDFObjectHandle::Rectangle& box) {
    return {pt(box.llx), pt(box.lly), pt(box.urx - box.llx), pt(box.ury - box.lly)};
}

}  // namespace gridpress
