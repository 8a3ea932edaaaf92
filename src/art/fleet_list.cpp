#include "art/fleet_list.hpp"

#include "art/clue_art.hpp"
#include "art/shapes.hpp"

namespace gridpress {
namespace {

/// How far a bow reaches beyond the ship's last cell, in beams.
constexpr double kBow = 0.42;
constexpr double kRowGap = 0.28;

}  // namespace

FleetList::FleetList(const DrawContext& context, const Figure& figure, Length cell, Length width)
    : ships_(figure.fleet_list),
      width_(width),
      is_answer_(!ships_.empty() && ships_.front().front() != 0),
      has_digits_(figure.has_digits) {
    type_size_ = context.size(cell * (is_answer_ ? 0.46 : 0.34));
    beam_ = has_digits_ ? std::max(cell * 0.62, type_size_ * 1.25) : cell * 0.48;
    pitch_ = is_answer_ ? beam_ * 0.62 : beam_;
    gap_ = beam_ * (!has_digits_ ? 0.7 : is_answer_ ? 0.22 : 0.3);
    row_ends_ = row_ends(true);
    if (const auto packed = row_ends(false); packed.size() < row_ends_.size()) {
        row_ends_ = packed;
    }
    const auto rows = static_cast<double>(row_ends_.size());
    if (!ships_.empty()) {
        height_ = beam_ * (rows + (rows - 1) * kRowGap);
    }
}

Length FleetList::width_of(const ListedShip& ship) const {
    if (ship.size() == 1 || !has_digits_) {
        return beam_ * static_cast<double>(ship.size());
    }
    return pitch_ * static_cast<double>(ship.size()) + (beam_ - pitch_) / 2 + beam_ * kBow;
}

Length FleetList::width_of(std::size_t first, std::size_t end) const {
    Length width = -gap_;
    for (std::size_t i = first; i < end; ++i) {
        width += width_of(ships_[i]) + gap_;
    }
    return width;
}

std::vector<std::size_t> FleetList::row_ends(bool keep_sizes_together) const {
    std::vector<std::size_t> ends;
    for (std::size_t first = 0; first < ships_.size(); first = ends.back()) {
        std::size_t end = first + 1;
        while (end < ships_.size() && width_of(first, end + 1) <= width_) {
            ++end;
        }
        std::size_t whole = end;
        while (whole > first && whole < ships_.size() &&
               ships_[whole].size() == ships_[whole - 1].size()) {
            --whole;
        }
        ends.push_back(keep_sizes_together && whole > first ? whole : end);
    }
    return ends;
}

void FleetList::draw_ship(DrawContext& context, Frame& frame, const Symbols& symbols,
                          const ListedShip& ship, Point corner) const {
    for (std::size_t i = 0; !has_digits_ && i < ship.size(); ++i) {
        const ShipMark whole{0, static_cast<int>(ship.size()), true};
        const Rect place{corner.x + beam_ * static_cast<double>(i), corner.y, beam_, beam_};
        frame.add(
            filled(ship_part(place.grown(-beam_ * 0.04), shape_at(whole, static_cast<int>(i))),
                   Ink::black()));
    }
    if (!has_digits_) {
        return;
    }
    const Length weight = context.weight(beam_ * 0.045);
    const Rect bounds = Rect{corner.x, corner.y, width_of(ship), beam_}.grown(-weight / 2);
    const Shape outline =
        ship.size() == 1 ? circle(bounds.centre(), bounds.height / 2) : hull(bounds, true);
    frame.add(outlined(outline, weight));

    const Length first_centre = corner.x + beam_ / 2;
    Lines bulkheads{.weight = context.weight(beam_ * 0.022)};
    for (std::size_t i = 0; i < ship.size(); ++i) {
        const Point centre{first_centre + pitch_ * static_cast<double>(i), corner.y + beam_ / 2};
        if (is_answer_) {
            // Pictures are wider than digits, and are not held to the least type.
            const Length size =
                symbols.pictures.empty() ? type_size_ : pitch_ / widest_symbol(context, symbols);
            draw_symbol(context, frame, symbols, ship[i], {Face::EdgeClue, size}, centre);
            continue;
        }
        context.type().centre(frame, "?", {Face::Solved, type_size_}, centre);
        const Length x = centre.x - pitch_ / 2;
        const Length inset = bulkheads.weight / 2;
        if (i > 0) {
            bulkheads.segments.push_back({{x, bounds.top + inset}, {x, bounds.bottom() - inset}});
        }
    }
    if (!bulkheads.segments.empty()) {
        frame.add(bulkheads);
    }
}

Frame FleetList::draw(DrawContext& context, const Symbols& symbols) const {
    Frame frame{.size = {width_, height_}};
    std::size_t first = 0;
    Length top;
    for (const std::size_t end : row_ends_) {
        Length left = (width_ - width_of(first, end)) / 2;
        for (; first < end; ++first) {
            draw_ship(context, frame, symbols, ships_[first], {left, top});
            left += width_of(ships_[first]) + gap_;
        }
        top += beam_ * (1 + kRowGap);
    }
    return frame;
}

}  // namespace gridpress
