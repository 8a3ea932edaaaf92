#include "layout/engine.hpp"

#include "config/looks.hpp"
#include "layout/pagination.hpp"
#include "support/frames.hpp"
#include "support/support.hpp"

namespace gridpress::test {
namespace {

using content::Column;

content::Block slab(double width, double height) {
    return content::drawing(block_of(pt(width), pt(height)));
}

/// A grid that counts how often it is drawn.
struct CountedArt : content::GridArt {
    [[nodiscard]] Size size() const override { return {pt(20), pt(20)}; }
    [[nodiscard]] Frame draw(const content::PageNumbers& /*pages*/) const override {
        ++drawn;
        return block_of(pt(20), pt(20));
    }
    mutable int drawn = 0;
};

struct WithEngine {
    Typesetter type{load_theme("classic").fonts};
    TextStyle style{Face::Text, pt(10)};

    std::vector<Box> regions(const content::Block& block) {
        return lay_out_in_regions(type, block, {pt(100), pt(100)});
    }
    /// Returns the left and top of each slab, in points.
    static std::vector<std::array<double, 2>> corners(const Box& box) {
        std::vector<std::array<double, 2>> all;
        for (const Rect& rect : blocks_in(box.draw())) {
            all.push_back({rect.left.points(), rect.top.points()});
        }
        return all;
    }
};

using Corners = std::vector<std::array<double, 2>>;

}  // namespace

TEST_CASE_METHOD(WithEngine, "the larger of two spaces counts, and none at the top of a page") {
    const Column column{{slab(10, 30).above(pt(9)).below(pt(5)),
                         content::Block(Column()).above(pt(50)),
                         slab(10, 30).above(pt(8)).aligned(Align::Right),
                         slab(10, 30).above(pt(20)).aligned(Align::Centre)}};
    const std::vector<Box> pages = regions(column);
    REQUIRE(pages.size() == 2);
    CHECK(corners(pages[0]) == Corners{{0, 0}, {90, 38}});
    CHECK(corners(pages[1]) == Corners{{45, 0}});
    CHECK(measure(type, column, pt(100)).height == pt(118));
}

TEST_CASE_METHOD(WithEngine, "spare height is shared out, and a break starts a page") {
    const std::vector<Box> pages =
        regions(Column{{slab(10, 10).stretched(0.25), slab(10, 10).stretched(0.75),
                        content::Break(), slab(10, 10)}});
    REQUIRE(pages.size() == 2);
    CHECK(corners(pages[0]) == Corners{{0, 20}, {0, 90}});
}

TEST_CASE_METHOD(WithEngine, "blocks are kept together whenever a page can hold them") {
    const auto kept = [](std::size_t count) {
        return content::Block(Column{content::Blocks(count, slab(10, 30))}).kept_together();
    };
    CHECK(corners(regions(Column{{slab(10, 30), kept(3)}}).at(1)).size() == 3);
    CHECK(regions(Column{{slab(10, 30), kept(6)}}).size() == 3);
    CHECK(
        corners(regions(Column{{slab(10, 60), slab(10, 10).kept_with_next(), slab(10, 40)}}).at(1))
            .size() == 2);
    CHECK(regions(Column{{slab(10, 60), slab(10, 10).needing(pt(41))}}).size() == 2);
}

TEST_CASE_METHOD(WithEngine, "a paragraph loses no line, and leaves none alone on a page") {
    for (int filled = 1; filled < 100; filled += 7) {
        for (std::size_t count = 2; count <= 16; ++count) {
            INFO(count << " lines after " << filled << " pt");
            const content::Block lines =
                content::paragraph(joined(Strings(count, "x"), "\n"), style);
            std::size_t placed = 0;
            for (const Box& page : regions(Column{{content::Space{pt(filled)}, lines}})) {
                const std::vector<GlyphRun> runs = runs_in(page.draw());
                CHECK(runs.size() != 1);
                CHECK((runs.empty() || runs.back().glyphs.at(0).origin.y < pt(100)));
                placed += runs.size();
            }
            CHECK(placed == count);
        }
    }
}

TEST_CASE_METHOD(WithEngine, "rows level and spread their blocks, and a wrap starts new rows") {
    using Level = content::Row::Level;
    const content::Blocks pair{slab(40, 10), slab(20, 30)};
    CHECK(corners(lay_out(type, content::Row{pair, pt(5)}, pt(100))) == Corners{{0, 0}, {45, 0}});
    CHECK(corners(lay_out(type, content::Row{pair, pt(5), Level::Bottoms, true}, pt(100))) ==
          Corners{{0, 20}, {80, 0}});
    const content::Row with_text{{content::paragraph("text", style), slab(20, 30)}, pt(5)};
    CHECK(corners(lay_out(type, with_text, pt(100))) == Corners{{80, 0}});

    const Box wrap = lay_out(
        type, content::Wrap{{slab(40, 10), slab(55, 30), slab(1, 10)}, pt(100), {pt(5), pt(5)}},
        pt(100));
    CHECK(wrap.size == Size{pt(100), pt(45)});
    CHECK(corners(wrap) == Corners{{0, 0}, {45, 0}, {0, 35}});
}

TEST_CASE_METHOD(WithEngine, "a table keeps its words whole, and goes on to the next page") {
    const content::Blocks row{content::paragraph("one two three four five six", style),
                              content::paragraph("Extraordinary", style)};
    const std::vector<Box> pages =
        lay_out_in_regions(type, content::Table{std::vector(4, row), {}, {pt(2), pt(2)}, {pt(0.5)}},
                           {pt(130), pt(100)});
    CHECK(pages.size() == 2);
    for (const GlyphRun& run : runs_in(pages.front().draw())) {
        CHECK(run.glyphs.back().origin.x < pt(130));
        CHECK((run.text == "Extraordinary" || run.text.find("Extra") == std::string::npos));
    }
    CHECK_HAS(refusal([&] { lay_out(type, content::Table{{row}}, pt(60)); }),
              "the table does not fit");
}

TEST_CASE_METHOD(WithEngine, "a narrow table can be centred") {
    const content::Table table{{{slab(20, 10)}}, {}, {pt(2), pt(2)}, {pt(0.5)}};
    const std::vector<Box> pages = regions(content::Block(table).aligned(Align::Centre));
    CHECK(corners(pages.at(0)).at(0)[0] == Approx(40));
}

TEST_CASE_METHOD(WithEngine, "what does not fit is named, with its place") {
    content::Block tall = slab(10, 101).called("the map");
    tall.place = {"intro.md", 7};
    const std::string message = refusal([&] { regions(Column{{tall}}); });
    CHECK_HAS(message, "intro.md:7: the map does not fit: it is 35.6 mm high");
    const content::Label line{"A line that is far too long for its page", style};
    CHECK_HAS(refusal([&] { regions(line); }), "the line `A line that is");
    CHECK_HAS(refusal([&] {
                  regions(content::Row{{slab(60, 1).called("the key"), slab(60, 1)}});
              }),
              "the row that starts with the key does not fit");
}

TEST_CASE_METHOD(WithEngine, "a picture fits its room, and is never coarser than 300 dpi") {
    const auto size_of = [&](int width, int height) {
        const auto picture = std::make_shared<const Picture>(Picture{width, height});
        const Size size = measure(type, content::Picture{picture, inch(4)}, inch(2));
        return std::array{std::lround(size.width.points()), std::lround(size.height.points())};
    };
    CHECK(size_of(300, 150) == std::array{72L, 36L});
    CHECK(size_of(3000, 1500) == std::array{144L, 72L});
    CHECK(size_of(600, 2400) == std::array{72L, 288L});
}

TEST_CASE_METHOD(WithEngine, "no grid is drawn until its own page is, and numbers look ahead") {
    const auto first = std::make_shared<CountedArt>();
    const auto second = std::make_shared<CountedArt>();
    const auto slots = std::make_shared<content::Blocks>(
        content::Blocks{content::Block(content::Grid{second}).anchored("second")});
    const Printer printer = load_printer("office");
    const Pagination book(type, PageStyle(parse_size("a5"), printer, mm(10), style, {}),
                          {{.body = content::ContentsLine{"Last", "second", style}},
                           {.body = content::Grid{first}, .side = PageSide::Right},
                           {.body = content::Slots{Layout(), slots}, .side = PageSide::Left}});
    REQUIRE(book.page_count() == 4);
    CHECK(book.is_blank(2));
    CHECK(replaced(text_in(book.draw_page(1)), ".", "") == "Last4");
    CHECK(blocks_in(book.draw_page(4)).size() == 1);
    CHECK(first->drawn == 0);
    CHECK(second->drawn == 1);
}

}  // namespace gridpress::test
