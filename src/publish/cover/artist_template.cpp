#include "publish/cover/artist_template.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "publish/cover/lettering.hpp"
#include "publish/cover/own_art.hpp"
#include "text/setting.hpp"

namespace gridpress {
namespace {

constexpr unsigned kBleedColour = 0xf4b6b6;
constexpr unsigned kMarginColour = 0xfde9d9;
constexpr unsigned kHingeColour = 0xd6e6f7;
constexpr unsigned kBarcodeColour = 0xffe866;
constexpr unsigned kFoldColour = 0x1463c4;

Lines outline_of(const Rect& rect, const Ink& ink) {
    const Point far{rect.right(), rect.bottom()};
    return {{{rect.corner(), {far.x, rect.top}},
             {{rect.left, far.y}, far},
             {rect.corner(), {rect.left, far.y}},
             {{far.x, rect.top}, far}},
            pt(0.5),
            ink};
}

Lines folds_of(const CoverGeometry& geometry) {
    const Rect sheet = geometry.with_bleed();
    Lines folds{.weight = pt(0.5), .ink = colour_of(kFoldColour)};
    for (const Length x : {geometry.spine.left, geometry.spine.right()}) {
        for (Length y = sheet.top; y < sheet.bottom(); y += pt(9)) {
            folds.segments.push_back({{x, y}, {x, std::min(y + pt(5), sheet.bottom())}});
        }
    }
    return folds;
}

std::string length_in_both(Length length) {
    return fmt::format("{:.3f} in ({:.2f} mm)", length.inches(), length.millimetres());
}

class TemplatePainter {
public:
    TemplatePainter(DrawContext& context, const CoverGeometry& geometry, const Printer& printer)
        : context_(context),
          geometry_(geometry),
          printer_(printer),
          width_(geometry.front_safe.width * 0.88),
          size_(width_ / 34) {}

    void add_areas(bool has_spine_text) {
        sheet_.add(Block{geometry_.with_bleed(), colour_of(kBleedColour)});
        sheet_.add(Block{geometry_.trim, colour_of(kMarginColour)});
        const Rect& spine = geometry_.spine;
        const Length hinge = printer_.cover.hinge;
        for (const Length left : {spine.left - hinge, spine.right()}) {
            sheet_.add(Block{{left, spine.top, hinge, spine.height}, colour_of(kHingeColour)});
        }
        for (const Rect& safe : {geometry_.back_safe, geometry_.front_safe,
                                 has_spine_text ? geometry_.spine_safe : Rect()}) {
            sheet_.add(Block{safe, Ink::white()});
        }
        const Rect barcode =
            printer_.cover.adds_barcode ? geometry_.barcode_space : geometry_.own_barcode;
        sheet_.add(Block{barcode, colour_of(kBarcodeColour)});
        place_in(sheet_,
                 words(fmt::format("Barcode\n{:.2f} x {:.2f} in", barcode.width.inches(),
                                   barcode.height.inches()),
                       Face::Text, pt(9), barcode.width, Align::Centre),
                 barcode);
        sheet_.add(outline_of(geometry_.trim, Ink::black()));
        sheet_.add(folds_of(geometry_));
    }

    void add_sizes(const std::string& description) {
        const double dpi = std::max(printer_.least.dpi, kPrintDpi);
        const Strings notes{
            description,
            "Whole cover, with bleed:\n" + artwork_size_text(geometry_.with_bleed().size(), dpi),
            "Front alone, with bleed on three sides:\n" +
                artwork_size_text(geometry_.front_with_bleed().size(), dpi),
            "Spine:\n" + length_in_both(geometry_.spine.width),
            "The spine changes with the number of pages, so finish the interior first."};
        std::vector<Frame> rows{words("Front", Face::Bold, size_ * 2.4, width_)};
        for (const std::string& note : notes) {
            rows.push_back(words(note, Face::Text, size_, width_));
        }
        place_in(sheet_, column_of(rows, width_, size_), geometry_.front_safe);
    }

    void add_key(bool has_spine_text) {
        const bool is_hard = printer_.cover.hinge > Length();
        const std::string bleed = length_in_both(geometry_.bleed);
        std::vector<Frame> rows{
            words("Back", Face::Bold, size_ * 2.4, width_),
            key(kBleedColour, is_hard ? "Wrap, " + bleed + ". Fill it; it goes round the boards."
                                      : "Bleed, " + bleed + ". Fill it; it is cut off."),
            key(kMarginColour, "Margin. Keep words and logos out of it."),
            key(0xffffff, has_spine_text ? "Safe areas, for words and logos."
                                         : "Safe areas. The spine is too thin for words."),
            key(kFoldColour, "Folds. Let no edge in the artwork depend on them."),
            key(kBarcodeColour, "The barcode will hide what lies here.")};
        if (is_hard) {
            rows.push_back(key(kHingeColour, "Hinges, " + length_in_both(printer_.cover.hinge) +
                                                 ". The cover bends here."));
        }
        const Rect& safe = geometry_.back_safe;
        place_in(sheet_, column_of(rows, width_, size_),
                 between(safe, safe.top, geometry_.own_barcode.top));
    }

    [[nodiscard]] const Frame& sheet() const { return sheet_; }

private:
    Frame words(const std::string& text, Face face, Length size, Length width,
                Align align = Align::Left) {
        return stacked(context_.type().lines({{text, face}}, size, Ink::black(), width), width,
                       align, 1.3);
    }

    Frame key(unsigned colour, const std::string& meaning) {
        const Frame text = words(meaning, Face::Text, size_, width_ - size_ * 2);
        Frame row{.size = {width_, text.size.height}};
        const Rect swatch{{}, {}, size_ * 1.1, size_ * 1.1};
        row.add(Block{swatch, colour_of(colour)});
        row.add(outline_of(swatch, Ink::tint(0.6)));
        row.place(text, {size_ * 2, {}});
        return row;
    }

    DrawContext& context_;
    const CoverGeometry& geometry_;
    const Printer& printer_;
    Length width_;
    Length size_;
    Frame sheet_;
};

}  // namespace

Page draw_artist_template(DrawContext& context, const CoverGeometry& geometry,
                          const Printer& printer, const std::string& description,
                          bool has_spine_text) {
    TemplatePainter painter(context, geometry, printer);
    painter.add_areas(has_spine_text);
    painter.add_sizes(description);
    painter.add_key(has_spine_text);
    Page page = Page::plain(cropped(painter.sheet(), geometry.with_bleed()));
    page.trim = page.bleed.grown(-geometry.bleed);
    page.is_cover = true;
    return page;
}

}  // namespace gridpress
