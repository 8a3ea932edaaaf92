#include "output/pdf_colour_space.hpp"

#include <algorithm>

#include <qpdf/Buffer.hh>
#include <qpdf/Pipeline.hh>

#include "core/strings.hpp"
#include "output/pdf_values.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

const Strings& process_plates() {
    static const Strings names{"Cyan", "Magenta", "Yellow", "Black"};
    return names;
}

void note_plate(const std::string& name, PrintedInks& inks) {
    // Crop marks are in `All`, which prints on whatever plates there are.
    if (name == "Black" || name == "All" || name == "None") {
        return;
    }
    if (std::ranges::count(process_plates(), name) > 0) {
        inks.has_process_colour = true;
    } else {
        inks.spots.insert(name);
    }
}

/// Takes a bitmap's samples as they are unpacked, and keeps only their extremes.
class InkMeter : public Pipeline {
public:
    InkMeter(std::size_t plates, bool is_inverted)
        : Pipeline("inks", nullptr), heaviest(plates), flip_(is_inverted ? 255 : 0) {}

    void write(const unsigned char* data, std::size_t length) override {
        int* const tops = heaviest.data();
        const std::size_t plates = heaviest.size();
        for (std::size_t i = 0; i < length; ++i) {
            const int amount = data[i] ^ flip_;
            tops[plate_] = std::max(tops[plate_], amount);
            sum_ += amount;
            if (++plate_ == plates) {
                most = std::max(most, sum_);
                sum_ = 0;
                plate_ = 0;
            }
        }
    }
    void finish() override {}

    std::vector<int> heaviest;
    int most = 0;

private:
    int flip_;
    std::size_t plate_ = 0;
    int sum_ = 0;
};

std::string bytes_of_palette(Object table) {
    if (table.isStream()) {
        return pdf_bytes(table);
    }
    return table.isString() ? table.getStringValue() : "";
}

/// Adds the colours at the ends of a gradient's even fades. Returns false if it has other parts.
bool add_gradient_stops(Object function, std::vector<std::vector<double>>& stops, int depth) {
    if (pdf_entry(function, "/C0").isArray() && pdf_entry(function, "/C1").isArray()) {
        stops.push_back(pdf_numbers(pdf_entry(function, "/C0")));
        stops.push_back(pdf_numbers(pdf_entry(function, "/C1")));
        return true;
    }
    Object parts = pdf_entry(function, "/Functions");
    return depth < 2 && parts.isArray() &&
           std::ranges::all_of(parts.getArrayAsVector(), [&](Object part) {
               return add_gradient_stops(part, stops, depth + 1);
           });
}

}  // namespace

PdfColourSpace::PdfColourSpace(Object space, Object resources) {
    read(space, resources, 0);
}

void PdfColourSpace::read(Object space, Object resources, int depth) {
    constexpr int kDeepestSpace = 4;
    Object head = space.isArray() ? pdf_item(space, 0) : space;
    if (!head.isName() || depth > kDeepestSpace) {
        return;
    }
    const std::string family = head.getName();
    Object first = pdf_item(space, 1);
    if (family == "/ICCBased") {
        const std::string parts = pdf_entry(first, "/N").unparseResolved();
        has_profile_ = true;
        is_rgb_ = parts == "3";
        plates_ = parts == "4" ? process_plates() : Strings();
    } else if (family == "/CalGray" || family == "/CalRGB" || family == "/Lab") {
        has_profile_ = true;
        is_rgb_ = family != "/CalGray";
    } else if (family == "/DeviceRGB") {
        is_rgb_ = true;
    } else if (family == "/DeviceCMYK") {
        plates_ = process_plates();
    } else if (family == "/Separation" || family == "/DeviceN") {
        for (Object name : first.isArray() ? first.getArrayAsVector() : std::vector{first}) {
            plates_.push_back(name.isName() ? name.getName().substr(1) : "None");
        }
    } else if (family == "/Indexed" || family == "/Pattern") {
        read(first, resources, depth + 1);
        palette_ = bytes_of_palette(pdf_item(space, 3));
    } else {
        read(pdf_entry(pdf_entry(resources, "/ColorSpace"), family), resources, depth + 1);
    }
}

bool PdfColourSpace::note_colour(const std::vector<double>& parts, PrintedInks& inks) const {
    if (!palette_.empty()) {
        note_all(inks);
        return true;
    }
    inks.has_rgb = inks.has_rgb || is_rgb_;
    inks.has_profile = inks.has_profile || has_profile_;
    if (plates_.empty()) {
        return parts.empty() || std::ranges::min(parts) < 1;
    }
    double sum = 0;
    for (std::size_t i = 0; i < std::min(parts.size(), plates_.size()); ++i) {
        sum += parts[i];
        if (parts[i] > 0) {
            note_plate(plates_[i], inks);
        }
    }
    inks.most = std::max(inks.most, sum);
    return sum > 0;
}

void PdfColourSpace::note_all(PrintedInks& inks) const {
    inks.has_rgb = inks.has_rgb || is_rgb_;
    inks.has_profile = inks.has_profile || has_profile_;
    if (palette_.empty() || plates_.empty()) {
        for (const std::string& plate : plates_) {
            note_plate(plate, inks);
        }
        return;
    }
    PdfColourSpace base = *this;
    base.palette_.clear();
    std::vector<double> parts;
    for (const unsigned char byte : palette_) {
        parts.push_back(byte / 255.0);
        if (parts.size() == plates_.size()) {
            base.note_colour(parts, inks);
            parts.clear();
        }
    }
}

void PdfColourSpace::note_image(Object image, PrintedInks& inks) const {
    const std::vector<double> decode = pdf_numbers(pdf_entry(image, "/Decode"));
    InkMeter meter(plates_.size(), !decode.empty() && decode[0] == 1);
    const bool is_measured = plates_.size() > 1 && palette_.empty() &&
                             pdf_entry(image, "/BitsPerComponent").unparseResolved() == "8" &&
                             image.pipeStreamData(&meter, 0, qpdf_dl_all);
    if (!is_measured) {
        note_all(inks);
        return;
    }
    inks.has_profile = inks.has_profile || has_profile_;
    inks.most = std::max(inks.most, meter.most / 255.0);
    for (std::size_t i = 0; i < plates_.size(); ++i) {
        if (meter.heaviest[i] > 0) {
            note_plate(plates_[i], inks);
        }
    }
}

void PdfColourSpace::note_gradient(Object function, PrintedInks& inks) const {
    std::vector<std::vector<double>> stops;
    if (!add_gradient_stops(function, stops, 0)) {
        note_all(inks);
        return;
    }
    for (const std::vector<double>& stop : stops) {
        note_colour(stop, inks);
    }
}

}  // namespace gridpress
