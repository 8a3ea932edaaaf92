#include "output/pdf_values.hpp"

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

Rect pdf_rect(const QPDFObjectHandle::Rectangle& box) {
    return {pt(box.llx), pt(box.lly), pt(box.urx - box.llx), pt(box.ury - box.lly)};
}

}  // namespace gridpress
