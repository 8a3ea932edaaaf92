#include "layout/booklet.hpp"
#include "layout/flow.hpp"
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

TEST_CASE("a row wraps when the next frame would not fit") {
    const Frame rows =
        in_rows({block_of(pt(40), pt(10)), block_of(pt(55), pt(30)), block_of(pt(1), pt(10))},
                pt(100), {pt(5), pt(5)});
    CHECK(rows.size == Size{pt(100), pt(45)});
    CHECK(lie_apart(blocks_in(rows), rows.size, pt(5)));
}

TEST_CASE("a flow loses no line, and leaves none alone at the head or the foot of a page") {
    const Size body{pt(50), pt(100)};
    for (int filled = 1; filled < 100; filled += 3) {
        for (std::size_t count = 2; count <= 16; ++count) {
            INFO(count << " lines after " << filled << " pt");
            Flow flow(body);
            flow.add({.size = {body.width, pt(filled)}});
            flow.add_lines(std::vector<Frame>(count, block_of(body.width, pt(10))));
            std::size_t placed = 0;
            for (const Frame& page : flow.take_pages()) {
                const std::vector<Rect> lines = blocks_in(page);
                CHECK(lines.size() != 1);
                CHECK(lie_apart(lines, body, {}));
                placed += lines.size();
            }
            CHECK(placed == count);
        }
    }
}

TEST_CASE("space vanishes at the top of a page, and a frame higher than a page is refused") {
    Flow flow({pt(50), pt(100)});
    flow.add(block_of(pt(50), pt(60)));
    flow.space(pt(20));
    flow.add(block_of(pt(50), pt(30)));
    CHECK_HAS(refusal([&] { flow.add(block_of(pt(50), pt(101))); }), "does not fit");
    CHECK(blocks_in(flow.take_pages().at(1)).at(0).top == Length());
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
