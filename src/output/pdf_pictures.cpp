#include "output/pdf_pictures.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <qpdf/Pl_Flate.hh>
#include <turbojpeg.h>

#include "core/cancellation.hpp"
#include "core/error.hpp"
#include "core/owned.hpp"
#include "output/pixel_conversion.hpp"
#include "scene/outlines.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;

/// A photograph is reduced only as far as this, which is more than any press can show.
constexpr double kAmpleDpi = 450;

void write_deflated(const std::vector<std::uint8_t>& bytes, Pipeline* file) {
    Pl_Flate packer("picture", file, Pl_Flate::a_deflate);
    packer.write(bytes.data(), bytes.size());
    packer.finish();
}

void write_jpeg(const Pixels& pixels, Pipeline* file) {
    constexpr int kQuality = 95;
    const bool is_grey = pixels.model == ColourModel::Grey;
    const Owned<void, tjDestroy> writer(tjInitCompress());
    unsigned char* bytes = nullptr;
    unsigned long length = 0;
    const int status =
        tjCompress2(writer.get(), pixels.samples.data(), pixels.size.width, 0, pixels.size.height,
                    is_grey ? TJPF_GRAY : TJPF_RGB, &bytes, &length,
                    is_grey ? TJSAMP_GRAY : TJSAMP_444, kQuality, TJFLAG_ACCURATEDCT);
    const Owned<unsigned char, tjFree> jpeg(bytes);
    if (status != 0) {
        throw Error(std::string("a photograph cannot be stored: ") + tjGetErrorStr2(writer.get()),
                    "scale it down");
    }
    file->write(jpeg.get(), length);
    file->finish();
}

/// Returns a bit for each pixel, which is set where the page shows through.
std::vector<std::uint8_t> clear_bits(const Pixels& pixels) {
    const std::size_t width = pixels.size.width;
    const std::size_t row_bytes = (width + 7) / 8;
    std::vector<std::uint8_t> bits(row_bytes * pixels.size.height);
    for (std::size_t i = 0; i < pixels.opacity.size(); ++i) {
        if (pixels.opacity[i] == 0) {
            bits[i / width * row_bytes + i % width / 8] |= 0x80U >> (i % width % 8);
        }
    }
    return bits;
}

std::string path_operators(const Outlines::Path& path) {
    constexpr std::array kOperators{"m", "l", "c", "h"};
    std::string text;
    for (const Outlines::Step& step : path.steps) {
        text += fmt::format("{:.3f} {}\n", fmt::join(step.numbers, " "),
                            kOperators.at(static_cast<std::size_t>(step.sort)));
    }
    return text;
}

std::string pen_operators(const Outlines::Pen& pen, double least_line) {
    return fmt::format("{:.6f} cm {:.4f} w {} J {} j {:.3f} M [{:.3f}] {:.3f} d\n",
                       fmt::join(pen.matrix, " "), pen.width_for(least_line), pen.cap, pen.join,
                       pen.miter_limit, fmt::join(pen.dashes, " "), pen.dash_offset);
}

/// Like an image, the form fills the unit square. `is_from_top` says where its contents start.
Object unit_form(QPDF& pdf, const std::string& contents, double width, double height,
                 bool is_from_top) {
    Object form = Object::newStream(&pdf);
    form.replaceDict(Object::parse(fmt::format(
        "<< /Type /XObject /Subtype /Form /BBox [0 0 {:.4f} {:.4f}] "
        "/Matrix [{:.12f} 0 0 {:.12f} 0 {}] /Resources << >> >>",
        width, height, 1 / width, (is_from_top ? -1 : 1) / height, is_from_top ? 1 : 0)));
    form.replaceStreamData(contents, Object::newNull(), Object::newNull());
    return form;
}

Object label_of(const PictureUse& use) {
    const Picture& picture = *use.picture;
    Object label = Object::newDictionary({{"/File", Object::newUnicodeString(picture.name)}});
    if (!picture.supplied) {
        return label;
    }
    label.replaceKey("/Page", Object::newInteger(picture.supplied->number));
    if (use.is_whole_page) {
        const Size trim = picture.natural_size();
        label.replaceKey("/Trim", Object::newArray(Object::Rectangle(0, 0, trim.width.points(),
                                                                     trim.height.points())));
    }
    return label;
}

}  // namespace

PdfPictures::PdfPictures(QPDF& pdf, const StandIns& stand_ins, PdfInks& inside, PdfInks& cover)
    : pdf_(pdf), inside_(inside), cover_(cover) {
    std::map<int, Object> objects;
    for (Object page : pdf.getAllPages()) {
        Object shown = page.getKey("/Resources").getKey("/XObject");
        if (!shown.isDictionary()) {
            continue;
        }
        for (const std::string& name : shown.getKeys()) {
            const int width = shown.getKey(name).getDict().getKey("/Width").getIntValueAsInt();
            if (!objects.contains(width)) {
                const StandIns::ShownPicture& picture = stand_ins.picture_of(width);
                objects.emplace(width, object_for(picture.use, picture.largest));
            }
            shown.replaceKey(name, objects.at(width));
        }
    }
}

void PdfPictures::rethrow_failure() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

Object PdfPictures::object_for(const PictureUse& use, Size largest) {
    PdfInks& inks = use.is_on_cover ? cover_ : inside_;
    Object object;
    if (use.picture->supplied) {
        object = supplied_form(*use.picture->supplied);
    } else {
        object = use.picture->outlines ? outlines_form(use, inks) : bitmap(use, largest, inks);
    }
    object.getDict().replaceKey(kPictureLabel, label_of(use));
    return object;
}

Object PdfPictures::outlines_form(const PictureUse& use, PdfInks& inks) {
    const Outlines& outlines = *use.picture->outlines;
    Object spaces = Object::newDictionary();
    std::string contents;
    for (const Outlines::Paint& paint : outlines.paints) {
        contents += "q\n";
        for (const auto& clip : paint.clips) {
            contents += path_operators(*clip) + (clip->even_odd ? "W* n\n" : "W n\n");
        }
        const Ink ink = inks.converter().nearest_ink(paint.colour);
        inks.add_colour_space(ink, spaces);
        contents += inks.operators(ink, paint.pen.has_value()) + "\n";
        if (paint.pen) {
            contents +=
                pen_operators(*paint.pen, use.least_line) + path_operators(paint.path) + "S";
        } else {
            contents += path_operators(paint.path) + (paint.path.even_odd ? "f*" : "f");
        }
        contents += " Q\n";
    }
    Object form = unit_form(pdf_, contents, outlines.width, outlines.height, true);
    form.getDict().getKey("/Resources").replaceKey("/ColorSpace", spaces);
    return form;
}

Object PdfPictures::supplied_form(const SuppliedPage& page) {
    const auto [entry, is_new] = supplied_files_.try_emplace(page.file.get());
    QPDF& file = entry->second;
    if (is_new) {
        file.setSuppressWarnings(true);
        file.processMemoryFile("supplied", page.file->data(), page.file->size());
        least_version_ = std::max(least_version_, file.getPDFVersion());
    }
    Object source = file.getAllPages().at(page.number - 1);
    const Object artwork =
        pdf_.copyForeignObject(source.getKey("/Resources").getKey("/XObject").getKey("/Artwork"));
    // A form takes over the colours and the pen of the page, and the artwork expects a fresh
    // page's.
    Object form = unit_form(pdf_, "0 g 0 G 1 w 0 J 0 j 10 M [] 0 d /Artwork Do",
                            page.artwork.width.points(), page.artwork.height.points(), false);
    form.getDict()
        .getKey("/Resources")
        .replaceKey("/XObject", Object::newDictionary({{"/Artwork", artwork}}));
    return form;
}

Object PdfPictures::bitmap(const PictureUse& use, Size largest, PdfInks& inks) {
    const Picture& picture = *use.picture;
    const PixelSize whole = picture.is_vector() ? pixels_for(largest, kRenderingDpi)
                                                : PixelSize{picture.width, picture.height};
    const double ample = std::max(kAmpleDpi, inks.printer().least.dpi);
    const int factor =
        picture.is_photograph
            ? static_cast<int>(std::clamp(picture.dpi_at(largest) / ample, 1.0, 256.0))
            : 1;
    const PixelSize size = reduced(whole, factor);
    const ColourModel model = inks.converter().model_for(picture, use.ground);
    // Lossy packing could carry the amounts of ink past the printer's limit.
    const bool as_jpeg =
        picture.is_photograph && (model == ColourModel::Grey || model == ColourModel::Rgb);

    const std::string extent = fmt::format("/Width {} /Height {}", size.width, size.height);
    Object object =
        image(extent + " /BitsPerComponent 8", as_jpeg ? "/DCTDecode" : "/FlateDecode",
              [=, &inks](Pipeline* file) {
                  const Pixels pixels = inks.converter().printed(
                      reduced(use.picture->pixels(whole), factor), model, use.ground);
                  as_jpeg ? write_jpeg(pixels, file) : write_deflated(pixels.samples, file);
              });
    object.getDict().replaceKey("/ColorSpace", inks.colour_space(model));
    // A mask of one bit is a clip, which PDF/X allows, and not transparency.
    if (picture.has_transparency) {
        const Object mask = image(
            extent + " /BitsPerComponent 1 /ImageMask true", "/FlateDecode",
            [=](Pipeline* file) { write_deflated(clear_bits(use.picture->pixels(whole)), file); });
        object.getDict().replaceKey("/Mask", mask);
    }
    return object;
}

Object PdfPictures::image(const std::string& entries, const char* filter,
                          std::function<void(Pipeline*)> write) {
    Object object = Object::newStream(&pdf_);
    object.replaceDict(Object::parse("<< /Type /XObject /Subtype /Image " + entries + " >>"));
    const auto provide = [this, write = std::move(write)](Pipeline* file) {
        try {
            throw_if_cancelled();
            write(file);
        } catch (...) {
            failure_ = std::current_exception();
            throw;
        }
    };
    object.replaceStreamData(std::function<void(Pipeline*)>(provide), Object::newName(filter),
                             Object::newNull());
    object.setFilterOnWrite(false);
    return object;
}

}  // namespace gridpress
