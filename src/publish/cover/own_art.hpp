#pragma once

#include "config/cover_job.hpp"
#include "publish/cover/canvas.hpp"

/// A user's own artwork on a cover.
namespace gridpress {

struct PlacedArt {
    Image image;
    /// The part of the cover that it fills.
    Rect area;
    bool is_wrap = false;

    [[nodiscard]] Ink colour_in(const Rect& part) const;
};

/// Tells by its shape whether artwork is a front or a whole wrap, with bleed or without. Throws an
/// Error with the sizes that would do if it is neither, or is too coarse.
PlacedArt place_art(const std::shared_ptr<const Picture>& art, const CoverGeometry& geometry,
                    double least_dpi);

/// A screen has no spine and no bleed, so it shows the front of artwork that was made for any
/// printer.
PlacedArt place_art_on_screen(const std::shared_ptr<const Picture>& art,
                              const CoverGeometry& geometry);

/// Crops a picture of any shape about its centre so that it fills the front.
PlacedArt place_picture(const std::shared_ptr<const Picture>& picture,
                        const CoverGeometry& geometry, double least_dpi);

void draw_art(const PlacedArt& art, Frame& sheet);

/// Sets the titles straight on the artwork, in an ink that shows against it.
void draw_words_on_art(const Canvas& canvas, const PlacedArt& art, const CoverSpec& cover,
                       Frame& sheet);

/// Sets the titles on a band of the cover's colour, across the top of a picture.
void draw_words_on_band(const Canvas& canvas, Frame& sheet);

/// Returns a size in inches, in millimetres, and in the pixels that it needs.
std::string artwork_size_text(Size size, double dpi);

}  // namespace gridpress
