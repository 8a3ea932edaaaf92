#include "art/border.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "art/shapes.hpp"

namespace gridpress {
namespace {

/// Returns the width of the strip in which the border and the ornaments lie.
Length band_width(const Theme& theme, Size page) {
    const Length shorter = std::min(page.width, page.height);
    if (theme.border.picture && theme.border.name.empty()) {
        return shorter * 0.085;
    }
    if (theme.border.picture || theme.corners.is_set()) {
        return shorter * 0.05;
    }
    return theme.border.is_set() ? shorter * 0.022 : Length();
}

Point polar(Point centre, Length radius, double turns) {
    const double angle = turns * 2 * std::numbers::pi;
    return centre + Point{radius * std::cos(angle), radius * std::sin(angle)};
}

/// Returns a pointed oval from `stalk` to `tip`.
Shape leaf(Point stalk, Point tip) {
    const Point along{tip.x - stalk.x, tip.y - stalk.y};
    const auto at = [&](double share, double side) {
        return stalk + Point{along.x * share - along.y * side, along.y * share + along.x * side};
    };
    return {.start = stalk,
            .pieces = {{tip, Segment{at(0.3, 0.24), at(0.7, 0.24)}},
                       {stalk, Segment{at(0.7, -0.24), at(0.3, -0.24)}}}};
}

class BorderPainter {
public:
    BorderPainter(const DrawContext& context, Size page, Size area)
        : context_(context),
          theme_(context.theme()),
          area_(area),
          band_(band_width(theme_, page)),
          motif_(std::min(page.width, page.height) * 0.022),
          ink_(theme_.accents.marks) {}

    [[nodiscard]] Frame draw() const {
        Frame frame{.size = area_};
        if (theme_.border.picture && theme_.border.name.empty()) {
            add_whole_frame(frame);
        } else if (theme_.border.picture) {
            add_repeated_picture(frame);
        } else if (theme_.border.is_set()) {
            add_sides(frame);
        }
        if (theme_.corners.is_set()) {
            add_corners(frame);
        }
        return frame;
    }

private:
    /// Only the band shows, so that nothing of the picture can lie under a puzzle.
    void add_whole_frame(Frame& frame) const {
        const Length side = area_.height - band_ * 2;
        for (const Rect& strip :
             {Rect{{}, {}, area_.width, band_}, Rect{{}, area_.height - band_, area_.width, band_},
              Rect{{}, band_, band_, side}, Rect{area_.width - band_, band_, band_, side}}) {
            const Rect whole{-strip.left, -strip.top, area_.width, area_.height};
            frame.place({.size = strip.size(),
                         .items = {Image{theme_.border.picture, whole}},
                         .clips = true},
                        strip.corner());
        }
    }

    [[nodiscard]] Frame picture_in_square(const std::shared_ptr<const Picture>& picture) const {
        const Size size = picture->size_within({band_, band_});
        const Rect rect{(band_ - size.width) / 2, (band_ - size.height) / 2, size.width,
                        size.height};
        return {.size = {band_, band_}, .items = {Image{picture, rect}}};
    }

    /// The pictures all stand upright, as a row of stamps would.
    void add_repeated_picture(Frame& frame) const {
        const Size span{area_.width - band_, area_.height - band_};
        const int columns = std::max(1, static_cast<int>(span.width / (band_ * 1.2)));
        const int rows = std::max(1, static_cast<int>(span.height / (band_ * 1.2)));
        for (int row = 0; row <= rows; ++row) {
            const bool is_edge_row = row == 0 || row == rows;
            for (int column = 0; column <= columns; column += is_edge_row ? 1 : columns) {
                const bool is_corner = is_edge_row && (column == 0 || column == columns);
                if (!is_corner || !theme_.corners.is_set()) {
                    frame.place(picture_in_square(theme_.border.picture),
                                {span.width * column / columns, span.height * row / rows});
                }
            }
        }
    }

    void add_sides(Frame& frame) const {
        const std::string& name = theme_.border.name;
        const bool has_corners = theme_.corners.is_set();
        if (!has_corners && (name == "line" || name == "double")) {
            add_plain_frame(frame);
            return;
        }
        // The pattern runs along the middle of the band, from corner to corner or between
        // ornaments.
        const Length inset = has_corners ? band_ + motif_ * 0.6 : band_ / 2;
        const Length across = area_.width - inset * 2;
        const Length down = area_.height - inset * 2;
        frame.place_turned(side(across), {inset, {}}, 0);
        frame.place_turned(side(down), {area_.width - band_, inset}, 1);
        frame.place_turned(side(across), {inset, area_.height - band_}, 2);
        frame.place_turned(side(down), {{}, inset}, 3);
    }

    /// Returns the weight of each line of a plain border, and its distance from the band's outside.
    [[nodiscard]] std::vector<std::pair<Length, Length>> plain_lines() const {
        const Length thin = context_.weight(motif_ * 0.05);
        if (theme_.border.name == "line") {
            return {{thin * 1.4, band_ / 2}};
        }
        return {{thin * 2.6, band_ / 2 - motif_ * 0.17}, {thin, band_ / 2 + motif_ * 0.2}};
    }

    void add_plain_frame(Frame& frame) const {
        for (const auto& [weight, inset] : plain_lines()) {
            const Point near{inset, inset};
            const Point far{area_.width - inset, area_.height - inset};
            frame.add(Lines{{{near, {far.x, near.y}},
                             {{far.x, near.y}, far},
                             {{near.x, far.y}, far},
                             {near, {near.x, far.y}}},
                            weight,
                            ink_});
        }
    }

    /// Returns one side of the border as it runs along the top.
    [[nodiscard]] Frame side(Length length) const {
        Frame frame{.size = {length, band_}};
        const std::string& name = theme_.border.name;
        if (name == "line" || name == "double") {
            for (const auto& [weight, level] : plain_lines()) {
                frame.add(Lines{{{{{}, level}, {length, level}}}, weight, ink_});
            }
            return frame;
        }
        const int count = std::max(1, static_cast<int>(std::lround(length / motif_)));
        for (int i = 0; i < count; ++i) {
            add_motif(frame, length * i / count, length / count);
        }
        if (name == "dots" && theme_.corners.is_set()) {
            add_motif(frame, length, {});
        }
        return frame;
    }

    void add_motif(Frame& frame, Length left, Length pitch) const {
        const std::string& name = theme_.border.name;
        const auto at = [&](double along, double down) {
            return Point{left + pitch * along, band_ / 2 + motif_ * down};
        };
        const Length weight = context_.weight(motif_ * 0.1);
        if (name == "dots") {
            frame.add(filled(circle(at(0, 0), motif_ * 0.19), ink_));
        } else if (name == "stitches") {
            frame.add(outlined(polyline({at(0.22, 0), at(0.78, 0)}), weight, ink_));
        } else if (name == "waves") {
            const Shape wave{.start = at(0, 0),
                             .pieces = {{at(0.5, 0), Segment{at(0.18, -0.3), at(0.32, -0.3)}},
                                        {at(1, 0), Segment{at(0.68, 0.3), at(0.82, 0.3)}}},
                             .is_open = true};
            frame.add(outlined(wave, weight, ink_));
        } else {
            const Size square{pitch / 2, motif_ / 2};
            frame.add(Block{{left, band_ / 2 - square.height, square.width, square.height}, ink_});
            frame.add(Block{{left + square.width, band_ / 2, square.width, square.height}, ink_});
        }
    }

    void add_corners(Frame& frame) const {
        const Point far{area_.width - band_, area_.height - band_};
        const std::array<Point, 4> corners{Point{}, {far.x, {}}, far, {{}, far.y}};
        const Frame ornament =
            theme_.corners.picture ? picture_in_square(theme_.corners.picture) : drawn_corner();
        for (int turns = 0; turns < 4; ++turns) {
            frame.place_turned(ornament, corners.at(turns),
                               theme_.corners.name == "stars" ? 0 : turns);
        }
    }

    /// Returns the ornament for the top left corner.
    [[nodiscard]] Frame drawn_corner() const {
        Frame frame{.size = {band_, band_}};
        const std::string& name = theme_.corners.name;
        const auto at = [&](double x, double y) { return Point{band_ * x, band_ * y}; };
        if (name == "squares") {
            for (int square = 0; square < 9; square += 2) {
                const int row = square / 3;
                const Point corner = at(0.05 + 0.3 * (square % 3), 0.05 + 0.3 * row);
                frame.add(Block{{corner.x, corner.y, band_ * 0.3, band_ * 0.3}, ink_});
            }
        } else if (name == "fans") {
            for (int ray = 0; ray < 4; ++ray) {
                const double start = ray * 0.068;
                frame.add(
                    filled(polygon({at(0.03, 0.03), polar(at(0.03, 0.03), band_ * 0.96, start),
                                    polar(at(0.03, 0.03), band_ * 0.96, start + 0.046)}),
                           ink_));
            }
        } else if (name == "leaves") {
            frame.add(filled(circle(at(0.13, 0.13), band_ * 0.08), ink_));
            frame.add(filled(leaf(at(0.23, 0.23), at(0.92, 0.92)), ink_));
            frame.add(filled(leaf(at(0.27, 0.14), at(1, 0.24)), ink_));
            frame.add(filled(leaf(at(0.14, 0.27), at(0.24, 1)), ink_));
        } else {
            std::vector<Point> points;
            points.reserve(10);
            for (int point = 0; point < 10; ++point) {
                points.push_back(polar(at(0.5, 0.54), band_ * (point % 2 == 0 ? 0.5 : 0.21),
                                       point / 10.0 - 0.25));
            }
            frame.add(filled(polygon(points), ink_));
        }
        return frame;
    }

    const DrawContext& context_;
    const Theme& theme_;
    Size area_;
    Length band_;
    /// The length of one repeat of a drawn pattern.
    Length motif_;
    Ink ink_;
};

}  // namespace

Length border_depth(const Theme& theme, Size page) {
    const Length band = band_width(theme, page);
    return band > Length() ? band + std::min(page.width, page.height) * 0.018 : band;
}

Frame draw_border(const DrawContext& context, Size page, Size area) {
    return BorderPainter(context, page, area).draw();
}

}  // namespace gridpress
