#include "publish/cover/own_art.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "publish/cover/badges.hpp"
#include "publish/cover/lettering.hpp"
#include "publish/cover/picture_colour.hpp"

namespace gridpress {
namespace {

/// Programs round the size of a page to whole points or pixels.
constexpr Length kSizeRounding = pt(1.5);
/// A front may be this share too wide or too narrow. A wrap may be only this length out, or its
/// spine would miss the book's.
constexpr double kFrontTolerance = 0.01;
constexpr Length kWrapTolerance = inch(0.0625);

/// A part of the cover that a file of artwork may have been drawn for.
struct ArtArea {
    Rect rect;
    bool is_wrap = false;
};

Length distance(Length one, Length other) {
    return pt(std::abs((one - other).points()));
}

int pixels_in(Length length, double dpi) {
    return static_cast<int>(std::ceil(length.inches() * dpi - 0.01));
}

std::optional<ArtArea> area_of(const Picture& art, const CoverGeometry& geometry) {
    const Size natural = art.natural_size();
    const auto misfit = [&](const ArtArea& extent) {
        return distance(extent.rect.height * (natural.width / natural.height), extent.rect.width);
    };
    std::vector<ArtArea> extents{{geometry.front},
                                 {geometry.front_with_bleed()},
                                 {geometry.front.grown(geometry.bleed)},
                                 {geometry.with_bleed(), true},
                                 {geometry.trim, true}};
    for (const ArtArea& extent : extents) {
        if (distance(natural.height, extent.rect.height) < kSizeRounding &&
            misfit(extent) < kSizeRounding) {
            return extent;
        }
    }
    // By its shape alone, a wrap with no bleed cannot be told from one for a thicker book.
    extents.pop_back();
    const ArtArea closest = *std::ranges::min_element(extents, {}, misfit);
    const Length tolerance =
        closest.is_wrap ? kWrapTolerance : closest.rect.width * kFrontTolerance;
    return misfit(closest) <= tolerance ? std::optional(closest) : std::nullopt;
}

[[noreturn]] void refuse_shape(const Picture& art, const CoverGeometry& geometry, double dpi) {
    const std::string own = art.is_vector() ? size_text(art.natural_size())
                                            : fmt::format("{}x{} pixels", art.width, art.height);
    throw Error(
        fmt::format("`{}` is {}, which is the shape of neither the front nor the whole cover",
                    art.name, own),
        fmt::format("with bleed, a front is {}, and a whole cover with this book's spine of "
                    "{:.3f} in is {}; to crop it and set our titles on it, name it as `picture`",
                    artwork_size_text(geometry.front_with_bleed().size(), dpi),
                    geometry.spine.width.inches(),
                    artwork_size_text(geometry.with_bleed().size(), dpi)));
}

void require_resolution(const Picture& picture, const Rect& place, Size wanted, double least_dpi) {
    const double dpi = picture.dpi_at(place.size());
    if (dpi < least_dpi - 0.5) {
        throw Error(
            fmt::format("the cover picture `{}` would print at {:.0f} dpi, and needs {:g}",
                        picture.name, std::floor(dpi), least_dpi),
            fmt::format("use one of at least {}x{} pixels", pixels_in(wanted.width, least_dpi),
                        pixels_in(wanted.height, least_dpi)));
    }
}

/// A whole cover with enough pixels in its height, and too few in its width, has too thin a spine.
void require_spine_width(const Picture& art, const CoverGeometry& geometry, double least_dpi) {
    const Size wanted = geometry.with_bleed().size();
    const double dpi_down = art.height / wanted.height.inches();
    const double dpi_across = art.width / wanted.width.inches();
    if (!art.is_vector() && dpi_down >= least_dpi - 0.5 && dpi_across < least_dpi - 0.5) {
        throw Error(
            fmt::format("`{}` is {}x{} pixels, which is too narrow for this book's spine", art.name,
                        art.width, art.height),
            fmt::format("the paper and the number of pages give a spine of {:.3f} in, so "
                        "draw the whole cover at {}",
                        geometry.spine.width.inches(), artwork_size_text(wanted, least_dpi)));
    }
}

/// A PDF that has a trim and a bleed is taken with as much of that bleed as the cover needs.
std::shared_ptr<const Picture> with_own_bleed(const std::shared_ptr<const Picture>& art,
                                              Length bleed) {
    if (!art->supplied || art->supplied->artwork.top > kSizeRounding - bleed) {
        return art;
    }
    Picture whole = *art;
    Rect& artwork = whole.supplied->artwork;
    const Length left = artwork.left > kSizeRounding - bleed ? Length() : bleed;
    artwork.left += left;
    artwork.top += bleed;
    const Size trim = art->natural_size();
    whole.vector_size = Size{trim.width + left + bleed, trim.height + bleed * 2};
    return std::make_shared<const Picture>(std::move(whole));
}

/// Returns the bytes of a bitmap with its edges reflected outwards by `border` pixels.
std::vector<std::uint8_t> reflected(const std::vector<std::uint8_t>& bytes, PixelSize size,
                                    int border) {
    const std::size_t channels = bytes.size() / size.count();
    const auto source = [&](int at, int count) {
        const int inside = at < 0 ? -1 - at : std::min(at, 2 * count - 1 - at);
        return static_cast<std::size_t>(std::clamp(inside, 0, count - 1));
    };
    std::vector<std::uint8_t> larger;
    for (int y = -border; channels > 0 && y < size.height + border; ++y) {
        const std::uint8_t* row = &bytes[source(y, size.height) * size.width * channels];
        const auto append = [&](std::size_t first, std::size_t count) {
            larger.insert(larger.end(), row + first * channels, row + (first + count) * channels);
        };
        for (int x = -border; x < 0; ++x) {
            append(source(x, size.width), 1);
        }
        append(0, size.width);
        for (int x = size.width; x < size.width + border; ++x) {
            append(source(x, size.width), 1);
        }
    }
    return larger;
}

/// Enlarging a bitmap to fill the bleed would crop and coarsen it, so its edges are reflected.
Image with_reflected_bleed(const Image& image, Length bleed) {
    const Length pixel = image.rect.height / image.picture->height;
    const int border = static_cast<int>(std::ceil(bleed / pixel));
    Picture larger = *image.picture;
    larger.width += border * 2;
    larger.height += border * 2;
    larger.pixels = [art = image.picture, border](PixelSize wanted) {
        Pixels pixels = art->pixels(wanted);
        pixels.samples = reflected(pixels.samples, pixels.size, border);
        pixels.opacity = reflected(pixels.opacity, pixels.size, border);
        pixels.size = {pixels.size.width + border * 2, pixels.size.height + border * 2};
        return pixels;
    };
    return {std::make_shared<const Picture>(std::move(larger)), image.rect.grown(pixel * border)};
}

}  // namespace

std::string artwork_size_text(Size size, double dpi) {
    return fmt::format("{:.3f} x {:.3f} in ({:.1f} x {:.1f} mm, {}x{} pixels)", size.width.inches(),
                       size.height.inches(), size.width.millimetres(), size.height.millimetres(),
                       pixels_in(size.width, dpi), pixels_in(size.height, dpi));
}

Ink PlacedArt::colour_in(const Rect& part) const {
    return mean_colour(*image.picture, image.uncut(), part);
}

PlacedArt place_art(const std::shared_ptr<const Picture>& art, const CoverGeometry& geometry,
                    double least_dpi) {
    const std::shared_ptr<const Picture> whole = with_own_bleed(art, geometry.bleed);
    const std::optional<ArtArea> extent = area_of(*whole, geometry);
    if (!extent) {
        refuse_shape(*art, geometry, std::max(least_dpi, kPrintDpi));
    }
    PlacedArt placed{{whole, whole->rect_filling(extent->rect)},
                     extent->is_wrap ? geometry.with_bleed() : geometry.front_with_bleed(),
                     extent->is_wrap};
    // A file that is a pixel short of its size is stretched by that much, and so keeps its dpi.
    if (distance(placed.image.rect.width, extent->rect.width) < kSizeRounding &&
        distance(placed.image.rect.height, extent->rect.height) < kSizeRounding) {
        placed.image.rect = extent->rect;
    }
    if (extent->is_wrap) {
        require_spine_width(*whole, geometry, least_dpi);
    }
    require_resolution(*whole, placed.image.rect, extent->rect.size(), least_dpi);
    if (extent->rect.height < placed.area.height) {
        placed.image = whole->is_vector() ? Image{whole, whole->rect_filling(placed.area)}
                                          : with_reflected_bleed(placed.image, geometry.bleed);
    }
    return placed;
}

PlacedArt place_art_on_screen(const std::shared_ptr<const Picture>& art,
                              const CoverGeometry& geometry) {
    constexpr double kMostFrontWidth = 1.04;
    constexpr double kLeastWrapWidth = 1.85;
    const Rect area = geometry.front_with_bleed();
    Rect place = art->rect_filling(area);
    if (place.width > area.width * kLeastWrapWidth) {
        place.left = area.right() - place.width;
    } else if (place.width > area.width * kMostFrontWidth ||
               place.height > area.height * kMostFrontWidth) {
        throw Error(
            fmt::format("`{}` has the shape of neither the front nor a whole cover", art->name),
            fmt::format(
                "the front is {}; to crop it and set our titles on it, name it as `picture`",
                artwork_size_text(area.size(), kPrintDpi)));
    }
    return {{art, place}, area};
}

PlacedArt place_picture(const std::shared_ptr<const Picture>& picture,
                        const CoverGeometry& geometry, double least_dpi) {
    const Rect area = geometry.front_with_bleed();
    const Rect place = picture->rect_filling(area);
    require_resolution(*picture, place, area.size(), least_dpi);
    return {{picture, place}, area};
}

void draw_art(const PlacedArt& art, Frame& sheet) {
    sheet.place(cropped({.items = {art.image}}, art.area), art.area.corner());
}

void draw_words_on_art(const Canvas& canvas, const PlacedArt& art, const CoverSpec& cover,
                       Frame& sheet) {
    const Rect area = canvas.front_within(8);
    const Rect foot = between(area, area.bottom() - canvas.units(9), area.bottom());
    const Ink under_foot = art.colour_in(foot);
    const Frame imprint = set_imprint(canvas, under_foot,
                                      cover.words_colour.value_or(text_on(under_foot)), area.width);
    sheet.place(imprint, {area.left, area.bottom() - imprint.size.height});

    const Rect room =
        between(area, area.top, area.bottom() - imprint.size.height - canvas.units(5));
    const double share = (static_cast<int>(cover.words) - 1) / 2.0;
    const auto top_for = [&](Length height) { return room.top + (room.height - height) * share; };
    const Length usual = room.height * 0.36;
    const Ink ink = cover.words_colour.value_or(
        text_on(art.colour_in(between(room, top_for(usual), top_for(usual) + usual))));
    const Frame titles = set_titles(canvas, usual_titles(canvas, ink, ink, Align::Centre),
                                    {room.width, usual}, room.height * 0.7);
    const Length top = top_for(titles.size.height);
    sheet.place(titles, {room.left, top});
    const Length badge_level = cover.words == CoverSpec::WordsOnArt::Top ? room.bottom() : room.top;
    add_badge(canvas, sheet, canvas.copy.volume, {ink, canvas.units(15)},
              {room.right(), badge_level}, room);
}

void draw_words_on_band(const Canvas& canvas, Frame& sheet) {
    const Palette& palette = canvas.palette;
    const Rect area = canvas.front_within(7);
    const Align align = canvas.context.theme().headings;
    const Frame titles =
        set_titles(canvas, usual_titles(canvas, palette.text, palette.accent, align),
                   {area.width, area.height * 0.2}, area.height * 0.6);
    const Frame words =
        column_of({titles, set_imprint(canvas, palette.ground, palette.text, area.width, align)},
                  area.width, canvas.units(2.5));
    const Rect front = canvas.geometry.front_with_bleed();
    const Length bottom = area.top + words.size.height + canvas.units(4);
    sheet.add(Block{between(front, front.top, bottom), palette.ground});
    sheet.place(words, area.corner());
    add_badge(canvas, sheet, canvas.copy.volume, {palette.bright, canvas.units(15)},
              {area.right(), area.bottom()}, area);
}

}  // namespace gridpress
