#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scene/ink.hpp"
#include "scene/length.hpp"
#include "scene/picture.hpp"

namespace gridpress {

struct Segment {
    Point from;
    Point to;
};

/// Level and upright lines with square ends. In a bitmap all of one weight get the same whole
/// pixels.
struct Lines {
    std::vector<Segment> segments;
    Length weight;
    Ink ink;
};

struct Block {
    Rect rect;
    Ink ink;
};

/// An outline of straight and curved pieces.
struct Shape {
    /// A straight piece has no `handles`.
    struct Piece {
        Point to;
        std::optional<Segment> handles;
    };
    Point start;
    std::vector<Piece> pieces;
    std::optional<Ink> fill;
    /// Zero for no outline.
    Length weight;
    Ink stroke;
    /// A line with round ends, which does not return to its start.
    bool is_open = false;
};

struct Glyph {
    std::uint32_t index = 0;
    Point origin;
};

/// Some glyphs, and how many bytes of the text they spell, so that a PDF can be read back.
struct Cluster {
    int bytes = 0;
    int glyphs = 0;
};

struct FontFile {
    std::string path;
    /// Which face of a collection, from 0.
    int index = 0;

    auto operator<=>(const FontFile&) const = default;
};

struct GlyphRun {
    std::shared_ptr<const FontFile> font_file;
    Length size;
    Ink ink;
    std::vector<Glyph> glyphs;
    std::string text;
    std::vector<Cluster> clusters;
};

/// A picture, stretched to fill a rectangle. It is converted to the page's inks as it is written.
struct Image {
    std::shared_ptr<const Picture> picture;
    Rect rect;
    /// With this it is a whole page of a supplied PDF. That is centred on `rect` and never scaled,
    /// and shows this far beyond it.
    std::optional<Length> page_bleed;

    /// Returns where all of the picture would lie, a supplied page's own bleed included.
    [[nodiscard]] Rect uncut() const;
    [[nodiscard]] Rect shown() const { return rect.grown(page_bleed.value_or(Length())); }
};

/// Says where a grid lies, for the manifest. Nothing is painted.
struct GridTag {
    /// The grid's place among the edition's manifest entries.
    std::size_t number = 0;
    Rect cells;
    Rect panel;
};

struct Link {
    Rect rect;
    /// Pages count from 1.
    int page = 0;
    /// If this is given, the link leads there and not to a page.
    std::string address;
};

struct Frame;

/// Another frame, turned clockwise in quarter turns about its own top left corner.
struct Placed {
    Point corner;
    int turns = 0;
    std::shared_ptr<const Frame> frame;
};

using Item = std::variant<Lines, Block, Shape, GlyphRun, Image, GridTag, Link, Placed>;

/// A display list. Output formats read nothing else.
struct Frame {
    Size size;
    std::vector<Item> items;
    /// How far the baseline of its first line of text is from the top.
    Length baseline;
    /// Whether what lies outside its size is cut off. This is for cropping artwork, never text.
    bool clips = false;

    void add(Item item) { items.push_back(std::move(item)); }
    void place(Frame child, Point corner);
    /// `corner` is the top left of the child as it lies once turned.
    void place_turned(Frame child, Point corner, int turns);
};

/// Where a nested frame lies in the outermost one.
struct Placement {
    Point origin;
    int turns = 0;
    /// The part of the outermost frame in which the nested one shows, if any frame clips it.
    std::optional<Rect> clip;

    [[nodiscard]] Point of(Point point) const;
    [[nodiscard]] Rect of(const Rect& rect) const;
};

/// Visits every item in painting order, nested frames unfolded.
void each_item(const Frame& frame, const Placement& placement,
               const std::function<void(const Item&, const Placement&)>& visit);

}  // namespace gridpress
