#pragma once

#include "art/symbols.hpp"
#include "model/figure.hpp"

namespace gridpress {

/// The ships listed under a grid, by size, in as many rows as its width needs.
class FleetList {
public:
    FleetList(const DrawContext& context, const Figure& figure, Length cell, Length width);

    [[nodiscard]] Length height() const { return height_; }
    [[nodiscard]] Frame draw(DrawContext& context, const Symbols& symbols) const;

private:
    [[nodiscard]] Length width_of(const ListedShip& ship) const;
    [[nodiscard]] Length width_of(std::size_t first, std::size_t end) const;
    [[nodiscard]] std::vector<std::size_t> row_ends(bool keep_sizes_together) const;
    void draw_ship(DrawContext& context, Frame& frame, const Symbols& symbols,
                   const ListedShip& ship, Point corner) const;

    const std::vector<ListedShip>& ships_;
    Length width_;
    /// The digits are known, so nobody needs room to write them.
    bool is_answer_ = false;
    bool has_digits_ = true;
    Length type_size_;
    Length beam_;
    Length pitch_;
    Length gap_;
    Length height_;
    std::vector<std::size_t> row_ends_;
};

}  // namespace gridpress
