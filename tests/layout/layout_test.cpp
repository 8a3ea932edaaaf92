#include "layout/booklet.hpp"
#include "layout/slots.hpp"
#include "support/frames.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

/// Whether all lie within `room`, with at least `gap` between any two.
bool lie_apart(const std::vector<Rect>& rects, Size room, Length gap) {
    const Length least = gap - pt(0.001);
    for (std::size_t i = 0; i < rects.size(); ++i) {
        const Rect& later = rects[i];
        if (!Rect{{}, {}, room.width, room.height}.grown(pt(0.001)).contains(later)) {
            return false;
        }
        for (std::size_t j = 0; j < i; ++j) {
            if (later.left - rects[j].right() < least && later.top - rects[j].bottom() < least) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

TEST_CASE("slots keep their frames in reading order, apart and on the page") {
    const Size body{mm(120), mm(190)};
    const Layout layout{.columns = GENERATE(1, 2, 3), .rows = GENERATE(1, 2, 5), .gap = mm(6)};
    const double share = GENERATE(0.4, 1.0);
    const Size slot = slot_size(layout, body);
    const Frame frame = block_of(slot.width * share, slot.height * share);
    const std::vector<Rect> full =
        blocks_in(fill_slots(layout, body, std::vector<Frame>(layout.slots(), frame)));
    REQUIRE(std::ssize(full) == layout.slots());
    CHECK(lie_apart(full, body, layout.gap));
    CHECK(full.front().left.points() ==
          Approx((body.width - full.back().right()).points()).margin(0.001));

    // On a page that is not full, the first keeps its place.
    const Rect alone = blocks_in(fill_slots(layout, body, {frame})).at(0);
    CHECK(alone.left == full.front().left);
    CHECK(alone.top == full.front().top);
}

TEST_CASE("a folded booklet reads in order") {
    // Each page is known by the height of its block.
    std::vector<Frame> pages;
    for (int number = 1; number <= 7; ++number) {
        pages.push_back(block_of(pt(50), pt(number)));
        pages.back().size.height = pt(70);
    }
    std::vector<std::array<int, 2>> sides;
    for (const Page& side : imposed(pages)) {
        auto& numbers = sides.emplace_back();
        for (const Rect& page : blocks_in(side.frame)) {
            numbers.at(page.left == Length() ? 0 : 1) = static_cast<int>(page.height.points());
        }
    }
    CHECK(sides == std::vector<std::array<int, 2>>{{0, 1}, {2, 7}, {6, 3}, {4, 5}});
}

}  // namespace gridpress::test
