#include "layout/flow.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace gridpress {
namespace {

Length space_before(const Pieces& pieces, std::size_t index) {
    return index == 0 ? Length()
                      : std::max(pieces[index - 1].space_below, pieces[index].space_above);
}

Length own_need(const Piece& piece) {
    return std::max(piece.box.size.height, piece.room_needed);
}

/// Returns the height that each piece needs, with those that are to be kept with it. Only the first
/// of a group asks for the whole, so a group that is higher than a region is still divided.
std::vector<Length> heights_needed(const Pieces& pieces) {
    std::vector<Length> needed(pieces.size());
    Length following;
    for (std::size_t i = pieces.size(); i-- > 0;) {
        const Piece& piece = pieces[i];
        Length group = own_need(piece);
        if (piece.keeps_with_next && i + 1 < pieces.size()) {
            group =
                std::max(group, piece.box.size.height + space_before(pieces, i + 1) + following);
        }
        following = group;
        needed[i] = i > 0 && pieces[i - 1].keeps_with_next ? piece.box.size.height : group;
    }
    return needed;
}

}  // namespace

Overflow::Overflow(const content::Block& block, Length needed, Length room, const std::string& side)
    : Error(fmt::format("{} does not fit: it is {} {}, and there is room for {}",
                        content::description_of(block), length_text(needed), side,
                        length_text(std::max(Length(), room))),
            "make it smaller, or choose a larger page", block.place) {}

Box stack_pieces(Pieces pieces, Length width, std::optional<Length> height) {
    Length natural;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        natural += space_before(pieces, i) + pieces[i].box.size.height;
    }
    // A stated height that is too small is exceeded, so that the caller can tell.
    const bool fits = height && natural <= *height + kLayoutTolerance;
    Box stack(Size{width, fits ? *height : natural});
    const Length last_space = pieces.empty() ? Length() : pieces.back().space_below;
    const Length spare = std::max(Length(), stack.size.height - natural - last_space);

    Length top;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Piece& piece = pieces[i];
        top += space_before(pieces, i) + spare * piece.stretch;
        if (i == 0 || piece.gives_baseline) {
            stack.baseline = top + piece.box.baseline;
        }
        const Length own_height = piece.box.size.height;
        stack.place(std::move(piece.box), {piece.left, top});
        top += own_height;
    }
    return stack;
}

std::vector<Box> flow_pieces(Pieces pieces, Size region) {
    const std::vector<Length> needed = heights_needed(pieces);
    std::vector<Box> regions;
    Pieces current;
    Length used;
    const auto end_region = [&] {
        if (!current.empty()) {
            regions.push_back(
                stack_pieces(std::exchange(current, {}), region.width, region.height));
        }
        used = {};
    };
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Piece& piece = pieces[i];
        const Length height = piece.box.size.height;
        if (piece.ends_region) {
            end_region();
            continue;
        }
        if (height > region.height + kLayoutTolerance) {
            throw Overflow(*piece.block, height, region.height, "high");
        }
        if (used + space_before(pieces, i) + needed[i] > region.height + pt(1e-6)) {
            end_region();
        }
        used += (current.empty() ? Length() : space_before(pieces, i)) + height;
        current.push_back(std::move(piece));
    }
    end_region();
    return regions;
}

}  // namespace gridpress
