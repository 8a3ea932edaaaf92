#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "scene/length.hpp"

namespace gridpress {

/// Always opaque. Greys print from the black plate alone.
struct Ink {
    double red = 0;
    double green = 0;
    double blue = 0;

    static constexpr Ink black() { return {}; }
    static constexpr Ink white() { return {1, 1, 1}; }
    /// From 0 for bare paper to 1 for solid black.
    static constexpr Ink tint(double amount) { return {1 - amount, 1 - amount, 1 - amount}; }
    [[nodiscard]] constexpr double darkness() const {
        return 1 - (0.3 * red + 0.59 * green + 0.11 * blue);
    }
    /// `share` of the way towards another ink.
    [[nodiscard]] constexpr Ink towards(Ink other, double share) const {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share};
    }
    bool operator==(const Ink&) const = default;
};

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

/// Says where a grid lies, for the manifest. Nothing is painted.
struct GridTag {
    /// Whoever draws the page knows what the number stands for.
    std::size_t number = 0;
    Rect cells;
    Rect panel;
};

struct Link {
    Rect rect;
    /// From 1.
    int page = 0;
};

struct Frame;

/// Another frame, turned clockwise in quarter turns about its own top left corner.
struct Placed {
    Point corner;
    int turns = 0;
    std::shared_ptr<const Frame> frame;
};

using Item = std::variant<Lines, Block, Shape, GlyphRun, GridTag, Link, Placed>;

/// A display list. Output formats read nothing else.
struct Frame {
    Size size;
    std::vector<Item> items;
    /// Of its first line of text, from the top.
    Length baseline;

    void add(Item item) { items.push_back(std::move(item)); }
    void place(Frame child, Point corner);
    /// `corner` is the top left of the child as it lies once turned.
    void place_turned(Frame child, Point corner, int turns);
};

/// Where a nested frame lies in the outermost one.
struct Placement {
    Point origin;
    int turns = 0;

    [[nodiscard]] Point of(Point point) const;
    [[nodiscard]] Rect of(const Rect& rect) const;
};

/// Visits every item in painting order, nested frames unfolded.
void each_item(const Frame& frame, const Placement& placement,
               const std::function<void(const Item&, const Placement&)>& visit);

}  // namespace gridpress
