#include "publish/cover/cover.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "art/barcode.hpp"
#include "layout/page_style.hpp"
#include "publish/book/typography.hpp"
#include "publish/cover/artist_template.hpp"
#include "publish/cover/back.hpp"
#include "publish/cover/own_art.hpp"

namespace gridpress {
namespace {

/// Shops ask for a picture of this height.
constexpr int kListingPixels = 2560;

/// A title whose letters the display face has only some of is set wholly in its first fallback.
FontSet fonts_for(const CoverSpec& cover, const Job& job) {
    FontSet fonts = cover.fonts;
    FontFile& heading = fonts.faces[static_cast<std::size_t>(Face::Heading)];
    if (is_ascii(job.title) || fonts.fallbacks == job.theme.fonts.fallbacks) {
        return fonts;
    }
    const auto is_in_fallback = [&](const Item& item) {
        return std::get<GlyphRun>(item).font_file->path == fonts.fallbacks.front().path;
    };
    const Frame title = Typesetter(fonts).line(job.title, {Face::Heading, pt(1)});
    if (std::ranges::any_of(title.items, is_in_fallback)) {
        heading = fonts.fallbacks.front();
    }
    return fonts;
}

/// The cover has faces of its own, and none of the interior's second ink.
DrawContext context_for(const CoverSpec& cover, Edition& edition) {
    const Job& job = edition.job();
    Theme theme = job.theme.in_black();
    theme.fonts = fonts_for(cover, job);
    theme.typography.hyphenation_patterns.clear();
    theme.typography.justifies = false;
    return {theme, edition.context().least(), job.printer.most_tint, job.inks.for_cover()};
}

std::optional<PlacedArt> art_of(const CoverSpec& cover, const CoverGeometry& geometry,
                                const Printer& printer) {
    const double dpi = printer.least.dpi;
    if (cover.art && printer.is_screen) {
        return place_art_on_screen(cover.art, geometry);
    }
    if (cover.art) {
        return at_place(cover.art_place, [&] { return place_art(cover.art, geometry, dpi); });
    }
    if (cover.picture) {
        return place_picture(cover.picture, geometry, dpi);
    }
    return std::nullopt;
}

class CoverPainter {
public:
    CoverPainter(const BookSpec& book, const CoverSpec& cover, const std::vector<Chapter>& chapters,
                 Length spine, Edition& edition)
        : book_(book),
          cover_(cover),
          edition_(edition),
          context_(context_for(cover, edition)),
          geometry_(book.page, spine, edition.job().printer),
          copy_(cover_copy(book, cover, chapters, edition)),
          art_(art_of(cover, geometry_, edition.job().printer)),
          canvas_{context_, geometry_, copy_, {ground_colour(), cover.accent}, cover.logo} {
        draw_ground_and_front();
    }

    [[nodiscard]] const CoverGeometry& geometry() const { return geometry_; }

    /// Returns the front as it looks once it is cut.
    [[nodiscard]] Frame front() const { return cropped(sheet_, geometry_.front); }

    /// Returns the whole cover, measured from its trim.
    Frame wrap(bool has_spine_text) {
        Frame sheet = sheet_;
        if (!is_all_art() || !cover_.back.empty()) {
            draw_back(canvas_, back_look_, back_text(), sheet);
        }
        if (!is_all_art()) {
            draw_back_foot(canvas_, back_look_, sheet);
        }
        if (has_spine_text && (!is_all_art() || has_words_on_art())) {
            draw_spine(canvas_, back_look_.spine, edition_.wording().say("cover.spine") == "up",
                       sheet);
        }
        if (cover_.barcode_face) {
            sheet.place(draw_isbn_barcode(book_.isbn, *cover_.barcode_face),
                        geometry_.own_barcode.corner());
        }
        Frame whole{.size = geometry_.trim.size()};
        const Rect window = geometry_.with_bleed();
        whole.place(cropped(std::move(sheet), window), window.corner());
        return whole;
    }

private:
    [[nodiscard]] bool is_all_art() const { return art_ && art_->is_wrap; }
    [[nodiscard]] bool has_words_on_art() const {
        return cover_.words != CoverSpec::WordsOnArt::None;
    }

    /// The back goes on in the colour that a finished front has along its spine.
    [[nodiscard]] Ink ground_colour() const {
        if (!cover_.art || cover_.states_colour) {
            return cover_.colour;
        }
        Rect edge = geometry_.front;
        edge.width = edge.width * 0.04;
        return art_->colour_in(edge);
    }

    void draw_ground_and_front() {
        if (!art_) {
            const Design design = design_named(cover_.design);
            back_look_ = design.draw_ground(canvas_, sheet_);
            design.draw_front(canvas_, sheet_);
            return;
        }
        // Whatever shows through the artwork is bare paper.
        back_look_ = draw_plain_ground(canvas_, sheet_);
        sheet_.add(Block{art_->area, Ink::white()});
        draw_art(*art_, sheet_);
        if (cover_.picture) {
            draw_words_on_band(canvas_, sheet_);
        } else if (has_words_on_art()) {
            draw_words_on_art(canvas_, *art_, cover_, sheet_);
        }
        if (is_all_art() && (has_words_on_art() || !cover_.back.empty())) {
            back_look_.text =
                cover_.words_colour.value_or(text_on(art_->colour_in(back_look_.area)));
            back_look_.accent = back_look_.text;
            back_look_.spine = art_->colour_in(geometry_.spine);
        }
        if (is_all_art() && !cover_.sample) {
            copy_.sample.reset();
        }
    }

    [[nodiscard]] BackText back_text() const {
        BackText text{cover_.back, prose_style(context_, {}, back_look_.area.size())};
        if (cover_.sample) {
            text.sample_place = cover_.sample_place;
        }
        if (!text.prose.empty()) {
            return text;
        }
        text.prose = plain_prose(edition_.wording().say("cover.back"));
        Prose& items = text.prose.emplace_back(ProseBlock{.type = ProseBlock::Type::List}).children;
        for (const std::string& point : copy_.selling_points) {
            items.push_back({.type = ProseBlock::Type::ListItem,
                             .children = plain_prose(point),
                             .marker = "•"});
        }
        return text;
    }

    const BookSpec& book_;
    const CoverSpec& cover_;
    Edition& edition_;
    DrawContext context_;
    CoverGeometry geometry_;
    CoverCopy copy_;
    std::optional<PlacedArt> art_;
    Canvas canvas_;
    /// It holds the ground and the front.
    Frame sheet_;
    BackLook back_look_;
};

void add_artist_template(const CoverSpec& cover, const CoverGeometry& geometry, int pages,
                         Edition& edition) {
    const Job& job = edition.job();
    const std::string description =
        fmt::format("{}\n{}, {} on {} paper", excerpt(job.title), job.printer.name,
                    counted(pages, "page"), cover.paper);
    const Page page = draw_artist_template(edition.context(), geometry, job.printer, description,
                                           pages >= job.printer.cover.spine_text_from);
    // It is for a screen, so it is written with none of the printer's demands.
    edition.add_text_file("cover-template.pdf",
                          encode_pdf(edition.document({page}), Printer(), edition.moment()));
}

void add_listing_picture(const Frame& front, Edition& edition) {
    const int dpi = static_cast<int>(std::ceil(kListingPixels / front.size.height.inches()));
    edition.add_text_file("cover-front.png",
                          encode_png(front, dpi, edition.job().inks.for_cover()));
}

}  // namespace

Length spine_width(const CoverSpec& cover, const Printer& printer, int pages) {
    const auto paper = printer.cover.papers.find(cover.paper);
    if (paper != printer.cover.papers.end()) {
        return paper->second * pages + printer.cover.spine_extra;
    }
    if (cover.spine) {
        return *cover.spine;
    }
    throw Error(fmt::format("{} publishes no formula for the spine", printer.name),
                fmt::format("ask them for the spine of {} pages on your paper, and pass it as "
                            "--spine or add it: `cover: {{spine: 0.25in}}`",
                            pages),
                cover.place);
}

Page make_front_cover(const BookSpec& book, const CoverSpec& cover,
                      const std::vector<Chapter>& chapters, Edition& edition) {
    Page page = Page::plain(at_place(
        cover.place, [&] { return CoverPainter(book, cover, chapters, {}, edition).front(); }));
    page.is_cover = true;
    if (cover.has_listing_picture) {
        add_listing_picture(page.frame, edition);
    }
    return page;
}

Output make_cover(const BookSpec& book, const CoverSpec& cover,
                  const std::vector<Chapter>& chapters, int pages, Edition& edition) {
    const Printer& printer = edition.job().printer;
    const Length spine = spine_width(cover, printer, pages);
    return at_place(cover.place, [&] {
        CoverPainter painter(book, cover, chapters, spine, edition);
        Page sheet = on_sheet(painter.wrap(pages >= printer.cover.spine_text_from), printer,
                              printer.cover.bleed);
        sheet.is_cover = true;
        if (cover.has_template) {
            add_artist_template(cover, painter.geometry(), pages, edition);
        }
        if (cover.has_listing_picture) {
            add_listing_picture(painter.front(), edition);
        }
        return Output{"cover", Part::Cover, edition.document({sheet}), {FileFormat::Pdf}, ""};
    });
}

}  // namespace gridpress
